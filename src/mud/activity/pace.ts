import { z } from 'zod';
import type { Timer } from '../../base/clock.js';
import { section } from '../../base/schema.js';
import { type Setting, configSection } from '../config/part.js';
import type { Units } from '../store/units.js';

export const clockConfig = configSection(
  'clock',
  section({ speed: z.number().min(0.01).max(10_000) }),
);

/** Durations of play, which `clock.speed` shortens for bots and benchmarks. Limits never use it. */
export class Pace {
  constructor(
    private readonly units: Units,
    private readonly config: Setting<{ readonly speed: number }>,
  ) {}

  get speed(): number {
    return this.config().speed;
  }

  /** How long `ms` of play really last. */
  real(ms: number): number {
    return ms / this.speed;
  }

  after(ms: number, label: string, work: () => void): Timer {
    return this.units.after(this.real(ms), label, work);
  }
}
