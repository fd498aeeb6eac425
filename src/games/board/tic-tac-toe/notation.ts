import { type Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { parseWholeNumber } from '../../../base/words.js';
import {
  asMove,
  type Choice,
  type Notation,
  type Reading,
  type TableWords,
} from '../../engine/notation.js';
import { vocabulary } from '../../kit/cards/words.js';
import { parseSquare, squareMove, squareName } from '../../kit/coordinates.js';
import { squareCues } from '../../kit/cues.js';
import type { Square } from '../../kit/grid.js';
import { boardFillers } from '../../kit/table-words.js';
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

const ROW_WORDS = vocabulary([
  [0, 'arriba superior top upper'],
  [2, 'abajo inferior bottom lower'],
]);
const COLUMN_WORDS = vocabulary([
  [0, 'izquierda izquierdo izq left'],
  [2, 'derecha derecho der right'],
]);
const MIDDLE_WORDS = ['centro', 'medio', 'central', 'center', 'centre', 'middle'];
const MIDDLE = 1;

function cellAt(row: number, column: number): Square {
  return row * GRID.columns + column;
}

/** `centro` or `arriba izquierda`. A side alone is three cells, so it is none. */
function readPlace(phrase: string): Reading<Square> | null {
  const words = phrase.split(/[ -]/);
  const [row, column] = [ROW_WORDS, COLUMN_WORDS].map((sides) =>
    words.map((word) => sides.get(word)).find((side) => side !== undefined),
  );
  const sides = [row, column].filter((side) => side !== undefined).length;
  const middles = words.filter((word) => MIDDLE_WORDS.includes(word)).length;
  const isWhole =
    sides + middles === words.length &&
    (words.length === 2 || (phrase === words[0] && middles === 1));
  return isWhole ? asMove(cellAt(row ?? MIDDLE, column ?? MIDDLE)) : null;
}

/** `2,2`. Some put the row first and some the column, so where that matters they are asked. */
function readPair(phrase: string): Reading<Square> | null {
  const [one, other] = /^([1-3])[ ,-]+([1-3])$/.exec(phrase)?.slice(1).map(Number) ?? [];
  if (one === undefined || other === undefined) return null;
  if (one === other) return asMove(cellAt(one - 1, one - 1));
  const choice = (row: number, column: number): Choice<Square> => {
    const move = cellAt(row - 1, column - 1);
    return { move, label: msg('typed.cell', { row, column, square: squareName(GRID, move) }) };
  };
  return {
    kind: 'choice',
    question: msg('typed.which-cell'),
    choices: [choice(one, other), choice(other, one)],
  };
}

const tableWords: TableWords<Square, View> = {
  fillers: boardFillers('a to una bloqueo tapo tomo cojo take block esquina corner cruz circulo x'),
  read: (phrase) => readPlace(phrase) ?? readPair(phrase),
  cues: (square) => `${cellNumber(square)} ${squareCues(GRID, square)}`,
};

export const notation: Notation<Square, View> = {
  tableWords,
  parse: (line) => squareMove(parseCell(line)),
  print: (square) => squareName(GRID, square),
};
