import type { z } from 'zod';
import { refuse } from '../../../base/refusal.js';
import { flag, positiveDuration, section, wholeNumber } from '../../../base/schema.js';
import { drawn, wonBy } from '../../engine/outcome.js';
import type { Seat } from '../../engine/rules.js';
import { squareName, squareNames } from '../../kit/coordinates.js';
import { DUEL_SEATS } from '../../kit/duel.js';
import type { Square } from '../../kit/grid.js';
import { type TurnState, type TurnView, takingTurns } from '../../kit/turns.js';
import {
  type Board,
  GRID,
  type Marking,
  SQUARES,
  freeSquares,
  isFinished,
  mark,
  nextToGo,
  winnerOf,
} from './board.js';

const LONGEST_GAME = 1000;

export const options = section({
  turnTime: positiveDuration,
  infinite: flag,
  drawAfter: wholeNumber(SQUARES.length, LONGEST_GAME),
});

export type Options = z.output<typeof options>;
export type State = TurnState<Board>;
export type View = TurnView<Board>;
export type Event =
  { readonly kind: 'opened'; readonly crosses: Seat } | ({ readonly kind: 'marked' } & Marking);

export function mostMoves({ infinite, drawAfter }: Options): number {
  return infinite ? drawAfter : SQUARES.length;
}

export const rules = takingTurns<Options, Board, Square, Event>({
  setUp: (chosen, first) => ({
    board: {
      infinite: chosen.infinite,
      crosses: first,
      toMove: first,
      marks: [[], []],
      movesLeft: mostMoves(chosen),
      last: null,
    },
    events: [{ kind: 'opened', crosses: first }],
  }),

  moves: (board) => freeSquares(board),

  play(board, square) {
    const free = freeSquares(board);
    if (!free.includes(square)) {
      const key = square === nextToGo(board) ? 'tic-tac-toe.not-gone-yet' : 'tic-tac-toe.taken';
      const params = { square: squareName(GRID, square), free: squareNames(GRID, free) };
      return refuse('illegal-move', key, params);
    }
    const marked = mark(board, square);
    return { board: marked, events: [{ kind: 'marked', ...marked.last }] };
  },

  outcome(board) {
    if (!isFinished(board)) return null;
    const winner = winnerOf(board);
    if (winner !== null) return wonBy(winner, DUEL_SEATS, 'three-in-a-row');
    return drawn(DUEL_SEATS, board.infinite ? 'move-limit' : 'full-board');
  },
});
