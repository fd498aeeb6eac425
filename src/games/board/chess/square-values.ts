// What each piece is worth on each square, in hundredths of a pawn.
import { itemAt, range } from '../../../base/lists.js';
import type { Square } from '../../kit/grid.js';
import { LAST_RANK, SQUARES, WIDTH, fileOf, rankFor, rankOf } from './geometry.js';
import { KING, type Kind, NONE, PAWN, PIECE_CODES, ROOK, kindOf, sideOf } from './pieces.js';

/** By kind. */
const WORTH = [0, 100, 320, 330, 510, 950, 0];

/** By kind, pawn first: the left half of the board as its owner sees it. The right mirrors it. */
const MIDDLEGAME = [
  `  0   0   0   0
    30  35  40  45
    10  14  22  30
     2   6  12  24
     0   0  10  22
     3   2   0   6
     4   8   8 -14
     0   0   0   0`,
  `-60 -30 -20 -20
   -24  -8  10  10
   -12  10  22  26
   -12   8  20  24
   -16   2  16  18
   -22   0  12  12
   -30 -16  -4   2
   -50 -20 -24 -22`,
  `-16 -10 -10 -10
   -10   0   0   0
    -2   4   6   8
    -6   8   6  12
    -2   2  12  12
     0   8   8   6
     0  14   4   5
   -14  -8 -14 -10`,
  `  6   6   8   8
    16  20  22  22
     0   4   6   6
    -4   0   2   2
    -8  -4  -2   0
   -10  -4  -2   0
   -12  -6  -2   0
    -4  -4   4   8`,
  ` -8  -4  -2  -2
    -6  -6   0   0
    -4   0   2   2
    -6  -2   0   2
    -6  -2   0   0
    -8   0   2   0
   -10  -2   4   4
   -16 -10  -6   4`,
  `-70 -70 -80 -80
   -70 -70 -80 -80
   -60 -70 -70 -80
   -50 -60 -70 -70
   -40 -50 -60 -60
   -20 -30 -40 -45
    10   8 -18 -28
    22  36   4  -8`,
].map((table) => table.trim().split(/\s+/).map(Number));

const USUAL_CENTRALITY = 3;
const PAWN_ADVANCE = 5;
const CENTRAL_KING = 10;
const CENTRAL_PIECE = 5;

export function worthOf(kind: Kind): number {
  return WORTH[kind] ?? 0;
}

function fromEdge(line: number): number {
  return Math.min(line, LAST_RANK - line);
}

/** From 0 in a corner to 6 in the centre. */
export function centrality(square: Square): number {
  return fromEdge(fileOf(square)) + fromEdge(rankOf(square));
}

function tabulate(bonus: (kind: Kind, square: Square, rank: number) => number): Int16Array {
  const values = range(PIECE_CODES).flatMap((piece) =>
    SQUARES.map((square) => {
      const kind = kindOf(piece);
      if (kind === NONE || kind > KING) return 0;
      return worthOf(kind) + bonus(kind, square, rankFor(sideOf(piece), square));
    }),
  );
  return Int16Array.from(values);
}

/** Indexed by `piece * SQUARE_COUNT + square`, like `LATE_VALUES`. */
export const EARLY_VALUES = tabulate((kind, square, rank) => {
  const index = ((LAST_RANK - rank) * WIDTH) / 2 + fromEdge(fileOf(square));
  return itemAt(itemAt(MIDDLEGAME, kind - PAWN), index);
});

/** In an ending pawns run, and all but the rooks belong in the centre. */
export const LATE_VALUES = tabulate((kind, square, rank) => {
  if (kind === PAWN) return rank * PAWN_ADVANCE;
  if (kind === ROOK) return 0;
  return (centrality(square) - USUAL_CENTRALITY) * (kind === KING ? CENTRAL_KING : CENTRAL_PIECE);
});
