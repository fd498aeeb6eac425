import type { Bot } from '../../engine/game.js';
import { pick } from '../../engine/rng.js';
import type { BotLevel } from '../../engine/rules.js';
import { type Effort, type SearchSpace, WIN, analyse, bestMove } from '../../engine/search.js';
import type { Square } from '../../kit/grid.js';
import {
  type Board,
  SQUARES,
  freeSquares,
  isFinished,
  linesThrough,
  mark,
  winnerOf,
} from './board.js';
import type { View } from './rules.js';

const EFFORT: Readonly<Record<BotLevel, Effort>> = {
  /** Takes a win that is in front of it. */
  facil: { depth: 1, nodes: 10 },
  /** Also blocks the rival's. */
  normal: { depth: 2, nodes: 100 },
  /** Sees a fork coming, which in the classic game is perfect play. */
  dificil: { depth: 6, nodes: 10_000 },
};
/** Enough to find a fork. */
const TRAP_EFFORT: Effort = { depth: 3, nodes: 500 };

/** The centre, the corners, the edges: the more lines cross a square, the sooner it is tried. */
const BEST_FIRST = SQUARES.toSorted(
  (one, other) => linesThrough(other).length - linesThrough(one).length,
);

const space: SearchSpace<Board, Square> = {
  toMove: (board) => board.toMove,
  moves: (board) => (isFinished(board) ? [] : freeSquares(board, BEST_FIRST)),
  play: mark,
  score(board, seat) {
    const winner = winnerOf(board);
    if (winner === null) return 0;
    return winner === seat ? WIN : -WIN;
  },
};

/** How many of the rival's replies to a move would lose. */
function trapsSetBy(board: Board, square: Square): number {
  const after = mark(board, square);
  const loses = (reply: Square): boolean =>
    analyse(space, mark(after, reply), TRAP_EFFORT).score >= WIN;
  return space.moves(after).filter(loses).length;
}

function strongestMoves(board: Board): readonly Square[] {
  // Any opening will do, and it is the dearest move to search.
  if (board.last === null) return freeSquares(board);
  const { moves, score } = analyse(space, board, EFFORT.dificil);
  if (board.infinite || score >= WIN) return moves;
  // A classic game is soon drawn, so leave the rival the most ways to go wrong.
  const traps = moves.map((square) => trapsSetBy(board, square));
  return moves.filter((_square, index) => traps[index] === Math.max(...traps));
}

export const bot: Bot<Square, View> = {
  choose: ({ board }, level, rng) =>
    level === 'dificil'
      ? pick(rng, strongestMoves(board))
      : bestMove(space, board, EFFORT[level], rng),
};
