import type { Timer } from '../../base/clock.js';
import { type Journal, Tracked } from '../../mud/store/journal.js';
import type { MatchTime } from './match-time.js';

/** One timer, for one moment of a match's time. */
export class Alarm {
  private readonly armed: Tracked<{ due: number; timer: Timer } | null>;

  constructor(
    journal: Journal,
    private readonly time: MatchTime,
    private readonly ring: (now: number) => void,
  ) {
    this.armed = new Tracked<{ due: number; timer: Timer } | null>(journal, null);
  }

  /** Infinity when it is not set. */
  get due(): number {
    return this.armed.value?.due ?? Infinity;
  }

  set(due: number | null): void {
    if ((due ?? Infinity) === this.due) return;
    this.armed.value?.timer.cancel();
    const arm = (moment: number): Timer =>
      this.time.at(moment, 'wake', () => this.ring(Math.max(moment, this.time.now)));
    this.armed.value = due === null ? null : { due, timer: arm(due) };
  }
}
