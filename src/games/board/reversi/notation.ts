import { refuse } from '../../../base/refusal.js';
import { fold } from '../../../base/words.js';
import type { Notation, TableWords } from '../../engine/notation.js';
import { parseSquare, squareMove, squareName } from '../../kit/coordinates.js';
import { squareCues } from '../../kit/cues.js';
import type { Square } from '../../kit/grid.js';
import { boardFillers } from '../../kit/table-words.js';
import { GRID } from './board.js';
import type { View } from './rules.js';

const PASS_WORDS = ['pasar', 'paso', 'pass'];

const tableWords: TableWords<Square, View> = {
  fillers: boardFillers('una con disco volteo capturo como encierro disc disk take flip with'),
  cues: (square) => squareCues(GRID, square),
};

export const notation: Notation<Square, View> = {
  tableWords,
  parse: (line) =>
    PASS_WORDS.includes(fold(line.trim()))
      ? refuse('illegal-move', 'reversi.no-passing')
      : squareMove(parseSquare(GRID, line)),
  print: (square) => squareName(GRID, square),
};
