export interface Timer {
  cancel(): void;
}

/** The only source of time, so that tests can drive it. */
export interface Clock {
  /** Whole milliseconds since the Unix epoch. Never goes backwards. */
  now(): number;
  after(ms: number, task: () => void): Timer;
}

/** `setTimeout` fires at once when asked to wait longer than this. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Math.floor(performance.timeOrigin + performance.now()),
  after(ms, task) {
    let timeout: NodeJS.Timeout;
    const wait = (left: number): void => {
      timeout =
        left > LONGEST_TIMEOUT
          ? setTimeout(wait, LONGEST_TIMEOUT, left - LONGEST_TIMEOUT)
          : setTimeout(task, Math.max(0, Math.ceil(left)));
    };
    wait(ms);
    return { cancel: () => clearTimeout(timeout) };
  },
};
