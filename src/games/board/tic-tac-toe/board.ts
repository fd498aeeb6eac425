import { itemAt } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import { rivalOf } from '../../kit/duel.js';
import { type Grid, type Square, linesOf, squaresOf } from '../../kit/grid.js';

const SIDE = 3;
/** How many marks a player keeps in the infinite game. */
const MARKS_KEPT = 3;

export const GRID: Grid = { columns: SIDE, rows: SIDE, firstRow: 'top' };
export const SQUARES: readonly Square[] = squaresOf(GRID);
const LINES = linesOf(GRID, SIDE);
const LINES_THROUGH = SQUARES.map((square) => LINES.filter((line) => line.includes(square)));

export interface Marking {
  readonly seat: Seat;
  readonly square: Square;
  /** The seat's oldest mark, if this one removed it. */
  readonly erased: Square | null;
  /** The three in a row that it made, if any. */
  readonly line: readonly Square[] | null;
}

export interface Board {
  readonly infinite: boolean;
  /** The seat that plays X, and moves first. */
  readonly crosses: Seat;
  readonly toMove: Seat;
  /** By seat, oldest first. */
  readonly marks: readonly (readonly Square[])[];
  /** Until the game is drawn. */
  readonly movesLeft: number;
  readonly last: Marking | null;
}

export function ownerOf({ marks }: Board, square: Square): Seat | null {
  const seat = marks.findIndex((squares) => squares.includes(square));
  return seat < 0 ? null : seat;
}

export function linesThrough(square: Square): readonly (readonly Square[])[] {
  return itemAt(LINES_THROUGH, square);
}

export function freeSquares({ marks }: Board, among: readonly Square[] = SQUARES): Square[] {
  // One bit a square, since a bot asks this thousands of times for each move.
  let taken = 0;
  for (const squares of marks) for (const square of squares) taken |= 1 << square;
  return among.filter((square) => (taken & (1 << square)) === 0);
}

export function winnerOf({ last }: Board): Seat | null {
  return last?.line ? last.seat : null;
}

export function isFinished(board: Board): boolean {
  return board.movesLeft === 0 || winnerOf(board) !== null;
}

/** The mark that the next move removes, unless that move wins. */
export function nextToGo({ infinite, marks, toMove }: Board): Square | null {
  const own = itemAt(marks, toMove);
  return infinite && own.length === MARKS_KEPT ? itemAt(own, 0) : null;
}

/** The board after the seat to move takes a free square. */
export function mark(board: Board, square: Square): Board & { readonly last: Marking } {
  const seat = board.toMove;
  const own = [...itemAt(board.marks, seat), square];
  // The oldest mark still counts, and stays if it helps to win.
  const isMade = (line: readonly Square[]): boolean => line.every((each) => own.includes(each));
  const line = own.length < SIDE ? null : (linesThrough(square).find(isMade) ?? null);
  const erased = line ? null : nextToGo(board);
  const kept = erased === null ? own : own.slice(1);
  return {
    infinite: board.infinite,
    crosses: board.crosses,
    toMove: rivalOf(seat),
    marks: board.marks.map((squares, owner) => (owner === seat ? kept : squares)),
    movesLeft: board.movesLeft - 1,
    last: { seat, square, erased, line },
  };
}
