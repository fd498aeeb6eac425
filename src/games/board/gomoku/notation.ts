import type { Notation } from '../../engine/notation.js';
import { parseSquare, squareMove, squareName } from '../../kit/coordinates.js';
import type { Square } from '../../kit/grid.js';
import type { View } from './rules.js';

export const notation: Notation<Square, View> = {
  parse: (line, { board }) => squareMove(parseSquare(board.grid, line)),
  print: (square, { board }) => squareName(board.grid, square),
};
