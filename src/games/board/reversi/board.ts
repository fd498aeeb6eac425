import { itemAt } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import { squareName } from '../../kit/coordinates.js';
import { type Cells, type DiscBoard, type Placing, squaresHeld } from '../../kit/discs.js';
import { rivalOf } from '../../kit/duel.js';
import { DIRECTIONS, type Grid, type Square, ray, squaresOf } from '../../kit/grid.js';

export const GRID: Grid = { columns: 8, rows: 8, firstRow: 'top' };
export const SQUARES: readonly Square[] = squaresOf(GRID);

const OPENING = { black: ['e4', 'd5'], white: ['d4', 'e5'] };
export const MOST_MOVES = SQUARES.length - OPENING.black.length - OPENING.white.length;

/** From each square, the ways out that have room for a disc to flip and one to close on it. */
export const RAYS = SQUARES.map((square) =>
  DIRECTIONS.map((direction) => ray(GRID, square, direction)).filter(({ length }) => length > 1),
);

export interface Flipping extends Placing {
  readonly flipped: readonly Square[];
}

export interface Board extends DiscBoard<Flipping> {
  /** The moves of the seat to move. None means that neither seat has one. */
  readonly moves: readonly Square[];
}

/** How many rival discs `seat` would close in at the start of a ray. */
function enclosed(cells: Cells, squares: readonly Square[], seat: Seat): number {
  let count = 0;
  for (const square of squares) {
    const owner = cells[square];
    if (owner === seat) return count;
    if (owner === null) break;
    count++;
  }
  return 0;
}

function canFlip(cells: Cells, square: Square, seat: Seat): boolean {
  const rival = rivalOf(seat);
  for (const squares of itemAt(RAYS, square)) {
    // Most rays fail at their first square, and a bot tries millions.
    if (cells[squares[0] ?? square] === rival && enclosed(cells, squares, seat) > 0) return true;
  }
  return false;
}

export function movesOf(cells: Cells, seat: Seat): Square[] {
  return SQUARES.filter((square) => cells[square] === null && canFlip(cells, square, seat));
}

/** The discs that the seat to move would flip from a free square. */
export function flipsFrom({ cells, toMove }: Board, square: Square): Square[] {
  const flipped: Square[] = [];
  for (const squares of itemAt(RAYS, square)) {
    const count = enclosed(cells, squares, toMove);
    for (let step = 0; step < count; step++) flipped.push(itemAt(squares, step));
  }
  return flipped;
}

export function discsOf(board: Board, seat: Seat): number {
  return squaresHeld(board, seat).length;
}

export function openingBoard(first: Seat): Board {
  const cells = SQUARES.map((square) => {
    const name = squareName(GRID, square);
    if (OPENING.black.includes(name)) return first;
    return OPENING.white.includes(name) ? rivalOf(first) : null;
  });
  return { grid: GRID, cells, first, toMove: first, last: null, moves: movesOf(cells, first) };
}

/** The board after a legal move. A rival who then has none is passed over. */
export function place(board: Board, square: Square): Board & { readonly last: Flipping } {
  const { first, toMove: seat } = board;
  const flipped = flipsFrom(board, square);
  const cells = board.cells.slice();
  cells[square] = seat;
  for (const each of flipped) cells[each] = seat;
  const replies = movesOf(cells, rivalOf(seat));
  const toMove = replies.length > 0 ? rivalOf(seat) : seat;
  const moves = replies.length > 0 ? replies : movesOf(cells, seat);
  return { grid: GRID, cells, first, toMove, last: { seat, square, flipped }, moves };
}

/** The seat that the last move left without one, while the game goes on. */
export function passedOver({ last, toMove, moves }: Board): Seat | null {
  return last?.seat === toMove && moves.length > 0 ? rivalOf(toMove) : null;
}
