import { itemAt } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import { type Grid, type Square, squaresOf } from '../../kit/grid.js';

/** A table uses as many as it has pairs, from the first. */
export const FACES = [
  'heart',
  'star',
  'club',
  'moon',
  'diamond',
  'knight',
  'spade',
  'triangle',
  'rook',
  'square',
  'queen',
  'arrow',
  'bishop',
  'circle',
  'pawn',
] as const;
export type Face = (typeof FACES)[number];

export const PAIR = 2;

/** A card as it was turned over. */
export interface Flip {
  readonly seat: Seat;
  readonly square: Square;
  readonly face: Face;
}

/** What everybody at the table has seen. */
export interface Layout {
  readonly grid: Grid;
  /** In order, so each try is two in a row. */
  readonly flips: readonly Flip[];
  /** The cards of the pairs that were found. */
  readonly taken: readonly Flip[];
  /** Face up and not taken: the first card of a try, or a miss on show. */
  readonly open: readonly Flip[];
}

export function flipAt(flips: readonly Flip[], square: Square): Flip | undefined {
  return flips.find((flip) => flip.square === square);
}

export function faceDown({ grid, taken, open }: Layout): Square[] {
  const faceUp = new Set([...taken, ...open].map(({ square }) => square));
  return squaresOf(grid).filter((square) => !faceUp.has(square));
}

export function pairsOf({ taken }: Layout, seat: Seat): number {
  return taken.filter((flip) => flip.seat === seat).length / PAIR;
}

export function triesMade({ flips }: Layout): number {
  return Math.floor(flips.length / PAIR);
}

/** The one or two cards of the try in hand, or else of the one before. */
export function lastTry({ flips }: Layout): readonly Flip[] {
  return flips.slice(flips.length % PAIR === 0 ? -PAIR : -1);
}

export function isPair(flips: readonly Flip[]): boolean {
  return flips.length === PAIR && itemAt(flips, 0).face === itemAt(flips, 1).face;
}
