import type { Square } from '../../kit/grid.js';
import { SQUARES, squareNamed } from './geometry.js';
import { type Move, moveOf } from './move.js';
import { BLACK, type Side, WHITE } from './pieces.js';

export type Wing = 'short' | 'long';

export interface Castling {
  readonly side: Side;
  readonly wing: Wing;
  /** Its bit in a position's rights, and its letter in FEN. */
  readonly right: number;
  readonly letter: string;
  readonly move: Move;
  readonly king: Square;
  readonly rook: Square;
  /** The square that the king crosses, on which the rook lands. */
  readonly crossed: Square;
  /** The squares between king and rook. */
  readonly between: readonly Square[];
}

const LETTERS = 'KQkq';

function castling(side: Side, wing: Wing, letter: string, rookName: string): Castling {
  const [king, rook] = [squareNamed(side === WHITE ? 'e1' : 'e8'), squareNamed(rookName)];
  const step = Math.sign(rook - king);
  return {
    side,
    wing,
    right: 1 << LETTERS.indexOf(letter),
    letter,
    move: moveOf(king, king + 2 * step),
    king,
    rook,
    crossed: king + step,
    between: SQUARES.slice(Math.min(king, rook) + 1, Math.max(king, rook)),
  };
}

export const CASTLINGS: readonly Castling[] = [
  castling(WHITE, 'short', 'K', 'h1'),
  castling(WHITE, 'long', 'Q', 'a1'),
  castling(BLACK, 'short', 'k', 'h8'),
  castling(BLACK, 'long', 'q', 'a8'),
];

export function rightsOf(castlings: readonly Castling[]): number {
  return castlings.reduce((rights, { right }) => rights | right, 0);
}

const RIGHTS_AT = SQUARES.map((square) =>
  rightsOf(CASTLINGS.filter(({ king, rook }) => square === king || square === rook)),
);

/** The rights that go when a piece leaves `square`, or is captured on it. */
export function rightsAt(square: Square): number {
  return RIGHTS_AT[square] ?? 0;
}
