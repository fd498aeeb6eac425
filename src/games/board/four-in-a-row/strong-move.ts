// The hard bot's move: a proven win if it finds one, and otherwise its best chance of one.
import { itemAt, range, sum } from '../../../base/lists.js';
import { pick, type Rng } from '../../engine/rng.js';
import { scaled } from '../../engine/search.js';
import type { LineBoard } from '../../kit/in-line.js';
import { Bitboard, CENTRE_FIRST, listed, SQUARES } from './bitboard.js';
import { type Branch, branchesOf, Playouts } from './playouts.js';
import { rootOf } from '../../kit/in-line-search.js';
import { space } from './open-lines.js';
import type { Column } from './rules.js';
import { type Result, Solver } from './solver.js';

const OPENING_GAMES = 8000;
/** Enough to choose which move the solver tries first. */
const GAMES_BEFORE_SOLVING = 1500;
const SOLVER_NODES = 60_000;
const GAMES_IF_UNSOLVED = 6000;
/** With fewer discs on the board, the solver would only run out of nodes. */
const SOLVABLE_DISCS = 12;
/** For each of the moves that come to the same with best play. */
const GAMES_FOR_TIES = 180;
/** For the move that does most for its lines, as a share of the points. */
const LINES_BONUS = 0.08;

/**
 * By the column of the first disc, the replies to choose from. Playouts tell little so early, and
 * favour the centre even against the second column and the sixth, where it does badly.
 */
const FIRST_REPLIES: readonly (readonly Column[])[] = [[3], [2], [2, 3], [3], [3, 4], [4], [3]];

/** Games alone favour waiting on an edge, so the lines that a move builds and blocks count too. */
function creditLines(position: LineBoard, branches: readonly Branch[]): void {
  const root = rootOf(position);
  const gains = branches.map(({ board }) => -space.play(root, board.last).lead);
  const most = Math.max(1, ...gains);
  for (const [at, branch] of branches.entries())
    branch.bonus = (LINES_BONUS * itemAt(gains, at)) / most;
}

/** What a move gets from a rival who picks any safe reply. */
function againstAnyReply({ board }: Branch, solver: Solver, result: Result): number {
  const results = listed(board.patient).map(
    (column) => solver.solve(new Bitboard().drop(board, column)) ?? result,
  );
  return results.length === 0 ? result : sum(results) / results.length;
}

export function strongMove(position: LineBoard, rng: Rng, share?: number): Column {
  const board = Bitboard.of(position);
  if (board.discs === 0) return itemAt(CENTRE_FIRST, 0);
  if (board.discs === 1) {
    const opened = position.cells.findIndex((owner) => owner !== null);
    return pick(rng, itemAt(FIRST_REPLIES, opened));
  }
  const { winning, safe, open } = board;
  if (winning.length > 0) return pick(rng, winning);
  if (safe.length <= 1) return pick(rng, safe.length === 1 ? safe : open);

  const afforded = (nodes: number): number => scaled({ depth: SQUARES, nodes }, share).nodes;
  const playouts = new Playouts(rng);
  const ranked = branchesOf(board);
  creditLines(position, ranked);
  const bestAfter = (games: number): Branch => {
    playouts.rank(ranked, afforded(games));
    return itemAt(ranked, 0);
  };
  if (board.discs < SOLVABLE_DISCS) return bestAfter(OPENING_GAMES).column;
  const first = bestAfter(GAMES_BEFORE_SOLVING);
  if (first.proof > 0) return first.column;

  const solver = new Solver(afforded(SOLVER_NODES));
  const results: Result[] = [];
  for (const branch of ranked) {
    const rivals = branch.proof < 0 ? 1 : solver.solve(branch.board);
    if (rivals === -1) return branch.column;
    if (rivals === null) return (ranked[results.indexOf(0)] ?? bestAfter(GAMES_IF_UNSOLVED)).column;
    if (rivals === 1) branch.proof = -1;
    results.push(-rivals);
  }

  const best = Math.max(...results);
  const games = afforded(GAMES_FOR_TIES);
  const equals = ranked.filter((_, at) => results[at] === best);
  const hopes = equals.map(
    (branch) =>
      againstAnyReply(branch, solver, best) +
      sum(range(games).map(() => playouts.playOut(branch.board))) / games,
  );
  return itemAt(equals, hopes.indexOf(Math.max(...hopes))).column;
}
