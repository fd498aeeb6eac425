import { range } from '../../base/lists.js';

/** The shape of a rectangular board. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** Where row 1 is: at the top as in reversi, or at the bottom as in chess. */
  readonly firstRow: 'top' | 'bottom';
}

/** An index into a board: 0 is a1, 1 is b1, and so on row by row. */
export type Square = number;

/** One step, in columns and rows. */
export type Direction = readonly [columns: number, rows: number];

/** One direction for each way that a straight line can lie. */
export const AXES: readonly Direction[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

/** Both ways along each axis. */
export const DIRECTIONS: readonly Direction[] = AXES.flatMap(([columns, rows]): Direction[] => [
  [columns, rows],
  [-columns, -rows],
]);

export function squaresOf(grid: Grid): Square[] {
  return range(grid.columns * grid.rows);
}

export function columnOf(grid: Grid, square: Square): number {
  return square % grid.columns;
}

export function rowOf(grid: Grid, square: Square): number {
  return Math.floor(square / grid.columns);
}

/** Null off the board. Columns and rows count from 0. */
export function squareAt(grid: Grid, column: number, row: number): Square | null {
  const inside = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
  return inside ? row * grid.columns + column : null;
}

export function squaresInRow(grid: Grid, row: number): Square[] {
  return range(grid.columns).map((column) => row * grid.columns + column);
}

export function squaresInColumn(grid: Grid, column: number): Square[] {
  return range(grid.rows).map((row) => row * grid.columns + column);
}

export function neighbour(grid: Grid, square: Square, [columns, rows]: Direction): Square | null {
  return squareAt(grid, columnOf(grid, square) + columns, rowOf(grid, square) + rows);
}

/** The squares from `square` to the edge, nearest first and without `square` itself. */
export function ray(grid: Grid, square: Square, direction: Direction): Square[] {
  const next = neighbour(grid, square, direction);
  return next === null ? [] : [next, ...ray(grid, next, direction)];
}

/** Every run of `length` squares along a row, a column or a diagonal. */
export function linesOf(grid: Grid, length: number): Square[][] {
  const steps = range(length);
  return squaresOf(grid).flatMap((square) =>
    AXES.filter(
      ([columns, rows]) =>
        neighbour(grid, square, [columns * (length - 1), rows * (length - 1)]) !== null,
    ).map(([columns, rows]) =>
      steps.map((step) => square + step * (rows * grid.columns + columns)),
    ),
  );
}
