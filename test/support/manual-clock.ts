import type { Clock, Timer } from '../../src/base/clock.js';

/** A clock that moves only when a test says so. */
export class ManualClock implements Clock {
  private time = Date.UTC(2027, 0, 1, 12);
  private readonly pending = new Set<{ due: number; task: () => void }>();

  now() {
    return this.time;
  }

  after(ms: number, task: () => void): Timer {
    const entry = { due: this.time + Math.max(0, Math.ceil(ms)), task };
    this.pending.add(entry);
    return { cancel: () => void this.pending.delete(entry) };
  }

  /** Runs the earliest timer that is due by `limit`, and says whether there was one. */
  runNext(limit: number) {
    let next;
    for (const entry of this.pending) if (!next || entry.due < next.due) next = entry;
    if (!next || next.due > limit) return false;
    this.pending.delete(next);
    this.time = Math.max(this.time, next.due);
    next.task();
    return true;
  }

  advance(ms: number) {
    const end = this.time + ms;
    while (this.runNext(end));
    this.time = end;
  }

  /** Moves the time without running timers, as when the process is stalled. */
  stall(ms: number) {
    this.time += ms;
  }
}
