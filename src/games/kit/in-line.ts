// The rules of games that are won by lining up discs.
import { range } from '../../base/lists.js';
import { drawn, wonBy } from '../engine/outcome.js';
import type { Outcome, Seat, Viewer } from '../engine/rules.js';
import { type DiscBoard, emptyBoard, type Placing, squaresHeld } from './discs.js';
import { DUEL_SEATS, rivalOf } from './duel.js';
import { AXES, type Direction, type Grid, neighbour, type Square } from './grid.js';
import type { Played } from './turns.js';

export interface LinePlacing extends Placing {
  /** The winning line that it made, from end to end, or else empty. */
  readonly line: readonly Square[];
}

export type LineBoard = DiscBoard<LinePlacing>;
export type LineEvent = { readonly kind: 'opened' } | ({ readonly kind: 'placed' } & LinePlacing);

/** How many of the seat's discs follow the square, without a break. */
function runFrom(board: DiscBoard, { seat, square }: Placing, direction: Direction): number {
  let count = 0;
  let next = neighbour(board.grid, square, direction);
  for (; next !== null && board.cells[next] === seat; count++)
    next = neighbour(board.grid, next, direction);
  return count;
}

/** The longest unbroken line that a disc is, or would be, part of. */
export function lineThrough(board: DiscBoard, placing: Placing): Square[] {
  let longest = { length: 0, first: 0, step: 0 };
  for (const axis of AXES) {
    const [columns, rows] = axis;
    const behind = runFrom(board, placing, [-columns, -rows]);
    const length = behind + 1 + runFrom(board, placing, axis);
    const step = rows * board.grid.columns + columns;
    if (length > longest.length) longest = { length, first: placing.square - behind * step, step };
  }
  return range(longest.length).map((index) => longest.first + index * longest.step);
}

/** How a seat stands at a time cap. */
export function longestLine(board: DiscBoard, seat: Seat): number {
  const lines = squaresHeld(board, seat).map((square) => lineThrough(board, { seat, square }));
  return Math.max(0, ...lines.map(({ length }) => length));
}

export function openLineGame(grid: Grid, first: Seat): Played<LineBoard, LineEvent> {
  return { board: emptyBoard(grid, first), events: [{ kind: 'opened' }] };
}

/** The seat to move takes a free square, and wins with a line of `length` or more. */
export function placeDisc(
  board: LineBoard,
  square: Square,
  length: number,
): Played<LineBoard, LineEvent> {
  const { grid, cells, first, toMove: seat } = board;
  const longest = lineThrough(board, { seat, square });
  const line = longest.length >= length ? longest : [];
  const last = { seat, square, line };
  return {
    board: { grid, cells: cells.with(square, seat), first, toMove: rivalOf(seat), last },
    events: [{ kind: 'placed', seat, square, line }],
  };
}

/** A line wins for `reason`, and a full board without one is a draw. */
export function lineOutcome({ cells, last }: LineBoard, reason: string): Outcome | null {
  if (last && last.line.length > 0) return wonBy(last.seat, DUEL_SEATS, reason);
  return cells.includes(null) ? null : drawn(DUEL_SEATS, 'full-board');
}

export function lineSound(event: LineEvent, viewer: Viewer): string {
  if (event.kind === 'opened') return 'start';
  if (event.line.length === 0) return 'place';
  return viewer === rivalOf(event.seat) ? 'lose' : 'win';
}
