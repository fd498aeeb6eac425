import type { z } from 'zod';
import { refuse } from '../../../base/refusal.js';
import { positiveDuration, section, wholeNumber } from '../../../base/schema.js';
import { type Rng, pick } from '../../engine/rng.js';
import type { Seat } from '../../engine/rules.js';
import { squareName } from '../../kit/coordinates.js';
import { ownerAt, squaresHeld } from '../../kit/discs.js';
import { rivalOf } from '../../kit/duel.js';
import { DIRECTIONS, type Grid, type Square, neighbour } from '../../kit/grid.js';
import {
  type LineBoard,
  type LineEvent,
  lineOutcome,
  lineThrough,
  longestLine,
  openLineGame,
  placeDisc,
} from '../../kit/in-line.js';
import { type TurnState, type TurnView, takingTurns } from '../../kit/turns.js';

export const ID = 'gomoku';
export const WINNING_LENGTH = 5;
const SMALLEST = 9;
const LARGEST = 19;

export const options = section({
  turnTime: positiveDuration,
  size: wholeNumber(SMALLEST, LARGEST),
});

export type Options = z.output<typeof options>;
export type State = TurnState<LineBoard>;
export type View = TurnView<LineBoard>;

export function centreOf({ columns, rows }: Grid): Square {
  return Math.floor(rows / 2) * columns + Math.floor(columns / 2);
}

function touchesStone(board: LineBoard, square: Square): boolean {
  return DIRECTIONS.some((direction) => {
    const next = neighbour(board.grid, square, direction);
    return next !== null && ownerAt(board, next) !== null;
  });
}

export function squaresNearStones(board: LineBoard): Square[] {
  return squaresHeld(board, null).filter((square) => touchesStone(board, square));
}

/** A win, else a block, else a square next to a stone. The first stone goes in the centre. */
export function obviousMove(board: LineBoard, rng: Rng): Square {
  const near = squaresNearStones(board);
  const winsFor = (seat: Seat): Square[] =>
    near.filter((square) => lineThrough(board, { seat, square }).length >= WINNING_LENGTH);
  const choices = [winsFor(board.toMove), winsFor(rivalOf(board.toMove)), near];
  return pick(rng, choices.find(({ length }) => length > 0) ?? [centreOf(board.grid)]);
}

export const rules = takingTurns<Options, LineBoard, Square, LineEvent>({
  setUp: ({ size }, first) =>
    openLineGame({ columns: size, rows: size, firstRow: 'bottom' }, first),
  moves: (board) => squaresHeld(board, null),
  play: (board, square) =>
    ownerAt(board, square) === null
      ? placeDisc(board, square, WINNING_LENGTH)
      : refuse('illegal-move', 'gomoku.taken', { square: squareName(board.grid, square) }),
  outcome: (board) => lineOutcome(board, 'five-in-a-row'),
  standing: longestLine,
  auto: obviousMove,
});
