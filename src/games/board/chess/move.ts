import type { Square } from '../../kit/grid.js';
import { nameOf } from './geometry.js';
import { type Kind, NONE, letterOf } from './pieces.js';

/** Two squares and a promotion in one number. Castling is the king's move. */
export type Move = number;
/** From a1 to a1, which no piece can play. */
export const NO_MOVE: Move = 0;

const SQUARE_BITS = 6;
const SQUARE_MASK = (1 << SQUARE_BITS) - 1;

export function moveOf(from: Square, to: Square, promotion: Kind = NONE): Move {
  return from | (to << SQUARE_BITS) | (promotion << (2 * SQUARE_BITS));
}

export function originOf(move: Move): Square {
  return move & SQUARE_MASK;
}

export function targetOf(move: Move): Square {
  return (move >> SQUARE_BITS) & SQUARE_MASK;
}

export function promotionOf(move: Move): Kind {
  return move >> (2 * SQUARE_BITS);
}

/** `e2e4`, `e1g1`, `e7e8q`. */
export function formatUci(move: Move): string {
  const promotion = letterOf(promotionOf(move)).toLowerCase();
  return nameOf(originOf(move)) + nameOf(targetOf(move)) + promotion;
}
