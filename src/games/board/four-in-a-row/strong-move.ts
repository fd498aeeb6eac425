// The hard bot's move: a proven win if it finds one, and otherwise its best chance of one.
import { itemAt, range, sum } from '../../../base/lists.js';
import { pick, type Rng } from '../../engine/rng.js';
import { scaled } from '../../engine/search.js';
import type { LineBoard } from '../../kit/in-line.js';
import { Bitboard, SQUARES } from './bitboard.js';
import { type Branch, Playouts } from './playouts.js';
import type { Column } from './rules.js';
import { type Result, Solver } from './solver.js';

const GAMES = 6000;
const SOLVER_NODES = 100_000;
/** With fewer discs on the board, the solver would only run out of nodes. */
const SOLVABLE_DISCS = 12;
/** The share of its games that go to telling apart moves that come to the same with best play. */
const TIE_SHARE = 0.03;

/**
 * By the column of the first disc, the replies to choose from. Playouts tell little so early, and
 * favour the centre even against the second column and the sixth, where it does badly.
 */
const FIRST_REPLIES: readonly (readonly Column[])[] = [[3], [2], [2, 3], [3], [3, 4], [4], [3]];

/** What a move gets from a rival who picks any safe reply. */
function againstAnyReply({ board }: Branch, solver: Solver, result: Result): number {
  const results = board.patient.map(
    (column) => solver.solve(new Bitboard().drop(board, column)) ?? result,
  );
  return results.length === 0 ? result : sum(results) / results.length;
}

export function strongMove(position: LineBoard, rng: Rng, share?: number): Column {
  const board = Bitboard.of(position);
  if (board.discs === 1) {
    const opened = position.cells.findIndex((owner) => owner !== null);
    return pick(rng, itemAt(FIRST_REPLIES, opened));
  }
  const { winning, safe, open } = board;
  if (winning.length > 0) return pick(rng, winning);
  if (safe.length <= 1) return pick(rng, safe.length === 1 ? safe : open);

  const afforded = (nodes: number): number => scaled({ depth: SQUARES, nodes }, share).nodes;
  const playouts = new Playouts(rng);
  const ranked = playouts.rank(board, afforded(GAMES));
  const first = itemAt(ranked, 0);
  if (first.proof > 0 || board.discs < SOLVABLE_DISCS) return first.column;

  const solver = new Solver(afforded(SOLVER_NODES));
  const results: Result[] = [];
  for (const branch of ranked) {
    const rivals = branch.proof < 0 ? 1 : solver.solve(branch.board);
    if (rivals === -1) return branch.column;
    if (rivals === null) return (ranked[results.indexOf(0)] ?? branch).column;
    results.push(-rivals);
  }

  const best = Math.max(...results);
  const games = afforded(GAMES * TIE_SHARE);
  const equals = ranked.filter((_, at) => results[at] === best);
  const hopes = equals.map(
    (branch) =>
      againstAnyReply(branch, solver, best) +
      sum(range(games).map(() => playouts.playOut(branch.board))) / games,
  );
  return itemAt(equals, hopes.indexOf(Math.max(...hopes))).column;
}
