import type { z } from 'zod';
import { range } from '../../../base/lists.js';
import { refuse } from '../../../base/refusal.js';
import { positiveDuration, section } from '../../../base/schema.js';
import type { Cells } from '../../kit/discs.js';
import type { Grid, Square } from '../../kit/grid.js';
import {
  type LineBoard,
  type LineEvent,
  lineOutcome,
  longestLine,
  openLineGame,
  placeDisc,
} from '../../kit/in-line.js';
import { type TurnState, type TurnView, takingTurns } from '../../kit/turns.js';

export const ID = 'four-in-a-row';
export const GRID: Grid = { columns: 7, rows: 6, firstRow: 'bottom' };
export const COLUMNS: readonly Column[] = range(GRID.columns);
export const WINNING_LENGTH = 4;

export const options = section({ turnTime: positiveDuration });

/** From 0, on the left. */
export type Column = number;
export type Options = z.output<typeof options>;
export type State = TurnState<LineBoard>;
export type View = TurnView<LineBoard>;

/** What players call a column. */
export function columnNumber(column: Column): number {
  return column + 1;
}

/** Where a disc dropped in `column` comes to rest, or null if the column is full. */
export function landing(cells: Cells, column: Column): Square | null {
  for (let square = column; square < cells.length; square += GRID.columns) {
    if (cells[square] === null) return square;
  }
  return null;
}

function openColumns({ cells }: LineBoard): Column[] {
  return COLUMNS.filter((column) => landing(cells, column) !== null);
}

export const rules = takingTurns<Options, LineBoard, Column, LineEvent>({
  setUp: (_options, first) => openLineGame(GRID, first),
  moves: openColumns,
  play(board, column) {
    const square = landing(board.cells, column);
    if (square !== null) return placeDisc(board, square, WINNING_LENGTH);
    const open = openColumns(board).map(columnNumber);
    return refuse('illegal-move', 'four-in-a-row.full', { column: columnNumber(column), open });
  },
  outcome: (board) => lineOutcome(board, 'four-in-a-row'),
  standing: longestLine,
});
