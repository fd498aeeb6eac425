// What the games played with discs of two colours have in common.
import type { Seat } from '../engine/rules.js';
import { type Grid, type Square, squaresOf } from './grid.js';
import type { TurnBoard } from './turns.js';

/** Who has a disc on each square. */
export type Cells = readonly (Seat | null)[];

export interface Placing {
  readonly seat: Seat;
  readonly square: Square;
}

export interface DiscBoard<Last extends Placing = Placing> extends TurnBoard {
  readonly grid: Grid;
  readonly cells: Cells;
  /** The seat that moved first, which decides the colours. */
  readonly first: Seat;
  readonly last: Last | null;
}

export type Side = 'first' | 'second';

export function emptyBoard(grid: Grid, first: Seat): DiscBoard<never> {
  return { grid, cells: squaresOf(grid).map(() => null), first, toMove: first, last: null };
}

export function sideOf({ first }: DiscBoard, seat: Seat): Side {
  return seat === first ? 'first' : 'second';
}

export function ownerAt({ cells }: DiscBoard, square: Square): Seat | null {
  return cells[square] ?? null;
}

/** The squares that hold a disc of `owner` or, for null, none. */
export function squaresHeld({ grid, cells }: DiscBoard, owner: Seat | null): Square[] {
  return squaresOf(grid).filter((square) => cells[square] === owner);
}
