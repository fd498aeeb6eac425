import { setImmediate as nextTurn } from 'node:timers/promises';
import { TrackedMap } from '../../../mud/store/journal.js';
import type { Units } from '../../../mud/store/units.js';
import type { Follower } from './follower.js';

/** How many followers are told of one input in one turn of the event loop. */
export const TOLD_AT_ONCE = 25;

/**
 * Telling a crowd costs far more than the rules do, so it is spread over several turns of the event
 * loop, and other players are served in between. Each follower still hears everything in order.
 */
export class Backlog {
  private readonly owed: TrackedMap<Follower, () => void>;

  constructor(private readonly units: Units) {
    this.owed = new TrackedMap(units);
  }

  defer(follower: Follower, tell: () => void): void {
    if (this.owed.size === 0) this.drainSoon();
    this.owed.set(follower, tell);
  }

  /**
   * Runs the wakes that are due by `now`, each once everyone has been told of the last. Sooner, it
   * would have to tell them all at once.
   */
  pace(alarm: { readonly due: number }, now: number, wake: (due: number) => void): void {
    while (alarm.due <= now) {
      if (this.owed.size > 0) return this.afterwards(() => this.pace(alarm, now, wake));
      wake(alarm.due);
    }
  }

  /** Says what the follower is owed now, before something newer. */
  settle(follower: Follower): void {
    const tell = this.owed.get(follower);
    if (!tell) return;
    this.owed.delete(follower);
    tell();
  }

  /** Gives `work` a turn of its own, after the last slice. */
  private afterwards(work: () => void): void {
    const next = this.owed.size === 0 ? work : (): void => this.afterwards(work);
    this.units.when(nextTurn(), 'after the backlog', next);
  }

  private drainSoon(): void {
    this.units.when(nextTurn(), 'backlog', () => {
      for (const [follower, tell] of [...this.owed].slice(0, TOLD_AT_ONCE)) {
        this.owed.delete(follower);
        this.units.run('telling', tell);
      }
      if (this.owed.size > 0) this.drainSoon();
    });
  }
}
