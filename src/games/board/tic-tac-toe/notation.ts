import { type Refusal, refuse } from '../../../base/refusal.js';
import { parseWholeNumber } from '../../../base/words.js';
import type { Notation } from '../../engine/notation.js';
import { parseSquare, squareMove, squareName } from '../../kit/coordinates.js';
import type { Square } from '../../kit/grid.js';
import { GRID, SQUARES } from './board.js';
import type { View } from './rules.js';

/** Squares are numbered like a telephone's keys: 1 is a1, at the top left. */
export function cellNumber(square: Square): number {
  return square + 1;
}

/** A square by its coordinates or by its number. */
export function parseCell(text: string): Square | Refusal | null {
  const typed = parseWholeNumber(text.trim());
  if (typed === null) return parseSquare(GRID, text);
  const square = SQUARES.find((each) => cellNumber(each) === typed);
  return square ?? refuse('illegal-move', 'tic-tac-toe.no-such-cell', { typed });
}

export const notation: Notation<Square, View> = {
  parse: (line) => squareMove(parseCell(line)),
  print: (square) => squareName(GRID, square),
};
