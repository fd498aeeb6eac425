import { Refusal, refuse } from '../../base/refusal.js';
import { fold, parseWholeNumber } from '../../base/words.js';
import { type Reading, asMove } from '../engine/notation.js';
import { type Grid, type Square, columnOf, rowOf, squareAt, squaresOf } from './grid.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const LETTER_FIRST = /^(?<letter>[a-z])(?<gap>[\s,-]*)(?<digits>\d{1,2})$/;
const NUMBER_FIRST = /^(?<digits>\d{1,2})(?<gap>[\s,-]*)(?<letter>[a-z])$/;

export function columnName(column: number): string {
  return LETTERS.charAt(column);
}

export function rowName(row: number): string {
  return String(row + 1);
}

export function squareName(grid: Grid, square: Square): string {
  return columnName(columnOf(grid, square)) + rowName(rowOf(grid, square));
}

export function squareNames(grid: Grid, squares: readonly Square[]): string[] {
  return squares.map((square) => squareName(grid, square));
}

/** By its letter or by its number. */
export function parseColumn(grid: Grid, text: string): number | null {
  const word = fold(text.trim());
  const number = parseWholeNumber(word) ?? (word.length === 1 ? LETTERS.indexOf(word) + 1 : 0);
  return number >= 1 && number <= grid.columns ? number - 1 : null;
}

export function parseRow(grid: Grid, text: string): number | null {
  const number = parseWholeNumber(text.trim()) ?? 0;
  return number >= 1 && number <= grid.rows ? number - 1 : null;
}

export function lastSquareName(grid: Grid): string {
  return squareName(grid, squaresOf(grid).length - 1);
}

/** Reads `b2`, `B 2` or `2b`. Null for what does not look like a square. */
export function parseSquare(grid: Grid, text: string): Square | Refusal | null {
  const typed = fold(text.trim());
  const parts = (LETTER_FIRST.exec(typed) ?? NUMBER_FIRST.exec(typed))?.groups;
  if (!parts) return null;
  const { letter = '', gap, digits } = parts;
  const square = squareAt(grid, LETTERS.indexOf(letter), Number(digits) - 1);
  // `v 12` is more likely a shortened command than a square far off the board.
  if (square !== null || gap !== '') return square;
  return refuse('illegal-move', 'board.off-board', { typed, last: lastSquareName(grid) });
}

/** What `Notation.parse` gives for a square that was read, in a game whose move is one square. */
export function squareMove(square: Square | Refusal | null): Reading<Square> | Refusal | null {
  return square === null || square instanceof Refusal ? square : asMove(square);
}
