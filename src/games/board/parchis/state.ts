import { z } from 'zod';
import { flag, section, wholeNumber } from '../../../base/schema.js';
import type { Seat } from '../../engine/rules.js';
import { type Advance, PAWNS_EACH } from '../../kit/race/pawns.js';
import { raceFields, type RaceState, type SeenRace } from '../../kit/race/turns.js';
import { allowedBy, type Count, type Layout } from './course.js';

export const options = section({
  ...raceFields,
  pawnsToWin: wholeNumber(1, PAWNS_EACH),
  startOut: flag,
});

export type Options = z.output<typeof options>;

/** What came of a count. `played` is its only move, made at once, and `chosen` follows a `choice`. */
export interface Spent {
  readonly kind: 'stuck' | 'choice' | 'played' | 'chosen';
  readonly seat: Seat;
  readonly count: Count;
  readonly advance: Advance | null;
}

export interface ThirdSix {
  readonly kind: 'third-six';
  readonly seat: Seat;
  /** The pawn that went home. */
  readonly pawn: number | null;
}

export type Event =
  | Spent
  | ThirdSix
  | { readonly kind: 'opened' }
  | { readonly kind: 'again' | 'left'; readonly seat: Seat };

export interface Board extends Layout {
  readonly toMove: Seat;
  /** The count that the seat to move must choose a pawn for. Null when it must roll. */
  readonly pending: Count | null;
  /** The sixes in a row that the seat to move has just rolled. */
  readonly sixes: number;
  /** The pawn that it moved last in this turn. */
  readonly moved: number | null;
  readonly last: Spent | ThirdSix | null;
  readonly rollsLeft: number;
  readonly pawnsToWin: number;
}

export type State = RaceState<Board>;
export type View = SeenRace<Board>;

/** What the seat to move can do with the count that it has. */
export function choices(view: View): Advance[] {
  return view.pending === null || view.over ? [] : allowedBy(view, view.toMove, view.pending);
}
