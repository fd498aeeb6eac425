import { DAY } from '../../base/duration.js';
import type { RankingRules } from './config.js';

import rate from 'glicko2-lite';

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

export interface Encounter {
  readonly rival: Rating;
  /** 1 for a win, 0.5 for a tie and 0 for a loss. */
  readonly score: number;
}

/** Glicko-2, with one match as the rating period. `tau` limits how fast volatility changes. */
export function rated(own: Rating, encounters: readonly Encounter[], tau: number): Rating {
  if (encounters.length === 0) return own;
  const results = encounters.map(({ rival, score }): [number, number, number] => [
    rival.rating,
    rival.deviation,
    score,
  ]);
  const { rating, rd, vol } = rate(own.rating, own.deviation, own.volatility, results, { tau });
  return { rating, deviation: rd, volatility: vol };
}

export type DeviationRules = RankingRules['deviation'];

const YEAR = 365 * DAY;

/** The deviation after `absence` ms without a match. Nobody is less known than a newcomer. */
export function drifted(
  deviation: number,
  absence: number,
  { yearlyDrift }: DeviationRules,
): number {
  const drift = yearlyDrift * Math.sqrt(Math.max(0, absence) / YEAR);
  return Math.min(UNRATED.deviation, Math.hypot(deviation, drift));
}

/** The absence that makes a rating provisional. Zero if it is already. */
export function settledFor(
  deviation: number,
  { provisional, yearlyDrift }: DeviationRules,
): number {
  return Math.max(0, (YEAR * (provisional ** 2 - deviation ** 2)) / yearlyDrift ** 2);
}

/** A rating as players read it. */
/** A rating as players read it. */
export interface ShownRating {
  readonly value: number;
  readonly isProvisional: boolean;
}
