// The shape of a board with `dots` dots a side. Dots and boxes are squares of two grids, and a box
// has the name of its top left dot.
import { range } from '../../../base/lists.js';
import { squareNames } from '../../kit/coordinates.js';
import { type Grid, type Square, columnOf, rowOf } from '../../kit/grid.js';

/** A place for a line, counted from 0 in reading order: a row of level ones, then one of upright. */
export type Edge = number;
export type Box = Square;
export type Dot = Square;

export const SIDES = ['top', 'bottom', 'left', 'right'] as const;

export function dotGrid(dots: number): Grid {
  return { columns: dots, rows: dots, firstRow: 'top' };
}

export function boxGrid(dots: number): Grid {
  return dotGrid(dots - 1);
}

export function edgesOf(dots: number): Edge[] {
  return range(2 * dots * (dots - 1));
}

function edgesInRow(dots: number): number {
  return 2 * dots - 1;
}

export function edgeRightOf(dots: number, column: number, row: number): Edge {
  return row * edgesInRow(dots) + column;
}

export function edgeBelow(dots: number, column: number, row: number): Edge {
  return edgeRightOf(dots, column, row) + dots - 1;
}

/** In the order of `SIDES`. */
export function edgesAround(dots: number, box: Box): Edge[] {
  const [column, row] = [columnOf(boxGrid(dots), box), rowOf(boxGrid(dots), box)];
  return [
    edgeRightOf(dots, column, row),
    edgeRightOf(dots, column, row + 1),
    edgeBelow(dots, column, row),
    edgeBelow(dots, column + 1, row),
  ];
}

/** The left or upper dot first. */
export function endsOf(dots: number, edge: Edge): [Dot, Dot] {
  const row = Math.floor(edge / edgesInRow(dots));
  const place = edge % edgesInRow(dots);
  const isLevel = place < dots - 1;
  const first = row * dots + (isLevel ? place : place - (dots - 1));
  return [first, first + (isLevel ? 1 : dots)];
}

/** `a1-b1`. */
export function edgeName(dots: number, edge: Edge): string {
  return squareNames(dotGrid(dots), endsOf(dots, edge)).join('-');
}

export function edgeNames(dots: number, edges: readonly Edge[]): string[] {
  return edges.map((edge) => edgeName(dots, edge));
}

/** What the board shows on a free edge. */
export function edgeNumber(edge: Edge): number {
  return edge + 1;
}
