import { range } from '../../base/lists.js';
import type { Outcome, Seat } from './rules.js';

/** Seats placed by their scores, highest first. If all score the same, it is a draw. */
export function rankedBy(scores: readonly number[], reason: string): Outcome {
  const seats = range(scores.length);
  const places = [...new Set(scores)]
    .sort((one, other) => other - one)
    .map((score) => seats.filter((seat) => scores[seat] === score));
  const [best = [], ...rest] = places;
  return { places, winners: rest.length > 0 ? best : [], reason };
}

export function wonBy(winner: Seat, seats: number, reason: string): Outcome {
  const scores = range(seats).map((seat) => Number(seat === winner));
  return rankedBy(scores, reason);
}

export function drawn(seats: number, reason: string): Outcome {
  return { places: [range(seats)], winners: [], reason };
}
