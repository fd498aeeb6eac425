// The rules of games that are won by lining up discs.
import { drawn, wonBy } from '../engine/outcome.js';
import type { Outcome, Seat, Viewer } from '../engine/rules.js';
import { type DiscBoard, type Placing, emptyBoard, squaresHeld } from './discs.js';
import { DUEL_SEATS, rivalOf } from './duel.js';
import { AXES, type Direction, type Grid, type Square, neighbour } from './grid.js';
import type { Played } from './turns.js';

export interface LinePlacing extends Placing {
  /** The winning line that it made, from end to end, or else empty. */
  readonly line: readonly Square[];
}

export type LineBoard = DiscBoard<LinePlacing>;
export type LineEvent = { readonly kind: 'opened' } | ({ readonly kind: 'placed' } & LinePlacing);

function runFrom(board: DiscBoard, { seat, square }: Placing, direction: Direction): Square[] {
  const run: Square[] = [];
  let next = neighbour(board.grid, square, direction);
  while (next !== null && board.cells[next] === seat) {
    run.push(next);
    next = neighbour(board.grid, next, direction);
  }
  return run;
}

/** The longest unbroken line that a disc is, or would be, part of. */
export function lineThrough(board: DiscBoard, placing: Placing): Square[] {
  let longest: Square[] = [];
  for (const [columns, rows] of AXES) {
    const behind = runFrom(board, placing, [-columns, -rows]);
    const ahead = runFrom(board, placing, [columns, rows]);
    if (behind.length + ahead.length < longest.length) continue;
    longest = [...behind.reverse(), placing.square, ...ahead];
  }
  return longest;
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
