// Times that are left to chance: a wait, a fuse, or how long a bot takes to react.
import type { z } from 'zod';
import { positiveDuration, section } from '../../base/schema.js';
import { type Rng, between } from '../engine/rng.js';
import type { BotLevel } from '../engine/rules.js';

/** In milliseconds, both included. */
export interface TimeSpan {
  readonly shortest: number;
  readonly longest: number;
}

const LONGEST_SPAN = 600_000;

export const timeSpan: z.ZodType<TimeSpan> = section({
  shortest: positiveDuration,
  longest: positiveDuration.refine((ms) => ms <= LONGEST_SPAN, { error: 'expected at most 10m' }),
}).refine(({ shortest, longest }) => shortest <= longest, {
  error: 'expected a time no shorter than "shortest"',
  path: ['longest'],
});

export function timeWithin(rng: Rng, { shortest, longest }: TimeSpan): number {
  return between(rng, shortest, longest);
}

export type Reactions = Readonly<Record<BotLevel, TimeSpan>>;

/** How long people take over a move that needs no hurry. */
export const UNHURRIED: Reactions = {
  facil: { shortest: 1200, longest: 2400 },
  normal: { shortest: 800, longest: 1600 },
  dificil: { shortest: 500, longest: 1000 },
};
