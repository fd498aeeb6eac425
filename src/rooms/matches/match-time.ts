import type { Timer } from '../../base/clock.js';
import type { Units } from '../../mud/store/units.js';

/** A match's own time: milliseconds of play since its start, at the speed that it started with. */
export class MatchTime {
  readonly startedAt: number;

  constructor(
    private readonly units: Units,
    private readonly speed: number,
  ) {
    this.startedAt = units.now();
  }

  get now(): number {
    return Math.floor((this.units.now() - this.startedAt) * this.speed);
  }

  /** Real milliseconds until `moment`. */
  until(moment: number): number {
    return Math.max(0, Math.ceil((moment - this.now) / this.speed));
  }

  at(moment: number, label: string, work: () => void): Timer {
    return this.units.after(this.until(moment), label, work);
  }
}
