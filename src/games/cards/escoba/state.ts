import type { z } from 'zod';
import { positiveDuration, section, wholeNumber } from '../../../base/schema.js';
import type { Outcome, Seat, Viewer } from '../../engine/rules.js';
import type { Card, Move } from './captures.js';
import type { Count, Pile } from './count.js';

const MOST_POINTS = 100;
const MOST_DEALS = 200;

export const options = section({
  turnTime: positiveDuration,
  points: wholeNumber(1, MOST_POINTS),
  maxDeals: wholeNumber(1, MOST_DEALS),
});

export type Options = z.output<typeof options>;

export interface Play extends Move {
  readonly seat: Seat;
  readonly isEscoba: boolean;
}

interface Board {
  readonly table: readonly Card[];
  /** What each seat has captured in this deal, in full view. */
  readonly piles: readonly Pile[];
  /** The points of the deals that are over. */
  readonly scores: readonly number[];
  readonly dealer: Seat;
  readonly toMove: Seat;
  readonly last: Play | null;
}

export interface State extends Board {
  readonly options: Options;
  readonly stock: readonly Card[];
  readonly hands: readonly (readonly Card[])[];
  readonly lastCapturer: Seat | null;
  readonly deals: number;
  readonly turn: number;
  readonly outcome: Outcome | null;
}

export interface View extends Board {
  readonly viewer: Viewer;
  readonly hand: readonly Card[];
  readonly handSizes: readonly number[];
  readonly stockSize: number;
  readonly target: number;
  readonly over: boolean;
}

export type Event =
  | {
      readonly kind: 'opened';
      readonly seat: Seat;
      readonly cards: readonly Card[];
      readonly escobas: number;
    }
  | { readonly kind: 'dealt' }
  | ({ readonly kind: 'played' } & Play)
  | { readonly kind: 'leftovers'; readonly seat: Seat; readonly cards: readonly Card[] }
  | { readonly kind: 'counted'; readonly counts: readonly Count[] };
