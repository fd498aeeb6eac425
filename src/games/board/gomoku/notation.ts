import type { Notation, TableWords } from '../../engine/notation.js';
import { parseSquare, squareMove, squareName } from '../../kit/coordinates.js';
import { squareCues } from '../../kit/cues.js';
import type { Square } from '../../kit/grid.js';
import { boardFillers } from '../../kit/table-words.js';
import type { View } from './rules.js';

const tableWords: TableWords<Square, View> = {
  fillers: boardFillers('una piedra bloqueo tapo stone take block'),
  cues: (square, { board }) => squareCues(board.grid, square),
};

export const notation: Notation<Square, View> = {
  tableWords,
  parse: (line, { board }) => squareMove(parseSquare(board.grid, line)),
  print: (square, { board }) => squareName(board.grid, square),
};
