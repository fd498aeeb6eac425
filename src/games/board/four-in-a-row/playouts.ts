// Monte Carlo tree search. Its games are played to the end by two seats that block, and that wait
// rather than play under a threat. So they show whose threat comes due as the board fills, which
// is what decides most games, and which lines leave the rival the most ways to go wrong.
// Each seat repeats a reply for as long as it wins, and so learns to answer a disc with its pair.
import { sum } from '../../../base/lists.js';
import type { Rng } from '../../engine/rng.js';
import { Bitboard, type ColumnSet, listed, SQUARES } from './bitboard.js';
import type { Column } from './rules.js';

const EXPLORATION = 0.45;
/** How often, in 256, a seat with no reply to repeat plays on an even row if it can. */
const EVEN_FIRST = 100;
/** No disc lands here. */
const NO_REPLY = SQUARES;
/** A branch is split into its replies once it has had this many games. */
const GAMES_TO_SPLIT = 3;

/** A move, and how it has gone for the seat that makes it. */
export class Branch {
  games = 0;
  points = 0;
  /** 1 once it is shown to win by force, and -1 to lose. */
  proof = 0;
  /** Added to its share of the points, for what games do not show. */
  bonus = 0;
  replies: readonly Branch[] | null = null;

  constructor(
    readonly column: Column,
    readonly board: Bitboard,
  ) {}
}

/** The safe moves. The seat to move must have no win at once. */
export function branchesOf(board: Bitboard): Branch[] {
  return board.safe.map((column) => new Branch(column, new Bitboard().drop(board, column)));
}

function mostPromising(branches: readonly Branch[], games: number): Branch | undefined {
  const curiosity = EXPLORATION * Math.sqrt(Math.log(games + 1));
  let best: Branch | undefined;
  let most = -1;
  for (const branch of branches) {
    if (branch.proof < 0) continue;
    if (branch.games === 0 || branch.proof > 0) return branch;
    const promise =
      branch.points / branch.games + branch.bonus + curiosity / Math.sqrt(branch.games);
    if (promise <= most) continue;
    best = branch;
    most = promise;
  }
  return best;
}

export class Playouts {
  private readonly scratch = new Bitboard();
  /** By the number of discs, the square of the last in the game under way. */
  private readonly squares = new Int8Array(SQUARES + 1);
  private discs = 0;
  /** By seat and the rival's last square, the square that last won. */
  private readonly replies = new Int8Array(2 * SQUARES).fill(NO_REPLY);
  /** A xorshift generator: the match's own would cost more than the games. */
  private noise: number;

  constructor(rng: Rng) {
    this.noise = 1 + rng.below(2 ** 30);
  }

  /** Plays more games after `branches`, and puts the best first. */
  rank(branches: Branch[], games: number): void {
    const before = sum(branches.map((branch) => branch.games));
    for (let played = before; played < before + games; played++) {
      const branch = mostPromising(branches, played);
      if (!branch || branch.proof > 0) break;
      this.learn(branch.board.discs, this.explore(branch));
    }
    branches.sort((one, other) => other.proof - one.proof || other.games - one.games);
  }

  /** The points of one game, for the seat that has just moved. */
  playOut(start: Bitboard): number {
    let board = start;
    for (let points = 1; board.discs < SQUARES; points = 1 - points) {
      const { patient } = board;
      if (patient === 0) return points;
      board = this.scratch.drop(board, this.choose(board, patient));
      this.note(board);
    }
    return 0.5;
  }

  private choose(board: Bitboard, patient: ColumnSet): Column {
    const reply = this.replies[2 * board.last + (board.discs & 1)] ?? NO_REPLY;
    const repeated = patient & board.reaching(reply);
    if (repeated !== 0) return 31 - Math.clz32(repeated);
    this.noise ^= this.noise << 13;
    this.noise ^= this.noise >>> 17;
    this.noise ^= this.noise << 5;
    const columns = listed(((this.noise & 255) < EVEN_FIRST && patient & board.even) || patient);
    return columns[((this.noise >>> 16) * columns.length) >> 16] ?? 0;
  }

  private note({ discs, last }: Bitboard): void {
    this.discs = discs;
    this.squares[discs] = last;
  }

  /** Keeps the winner's replies and forgets the loser's. `points` are for whoever played disc `from`. */
  private learn(from: number, points: number): void {
    if (points === 0.5) return;
    const { squares, replies } = this;
    for (let discs = from; discs < this.discs; discs++) {
      const at = 2 * (squares[discs] ?? 0) + (discs & 1);
      const reply = squares[discs + 1] ?? NO_REPLY;
      if (((discs - from) & 1) === points) replies[at] = reply;
      else if (replies[at] === reply) replies[at] = NO_REPLY;
    }
  }

  private explore(branch: Branch): number {
    this.note(branch.board);
    const isLeaf = branch.games < GAMES_TO_SPLIT || branch.board.discs === SQUARES;
    const points = isLeaf ? this.playOut(branch.board) : this.exploreReply(branch);
    branch.games++;
    branch.points += points;
    return points;
  }

  private exploreReply(branch: Branch): number {
    branch.replies ??= branchesOf(branch.board);
    const reply = mostPromising(branch.replies, branch.games);
    if (!reply) return (branch.proof = 1);
    const points = 1 - this.explore(reply);
    if (reply.proof > 0) branch.proof = -1;
    return points;
  }
}
