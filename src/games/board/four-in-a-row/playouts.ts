// Monte Carlo tree search. Its games are played to the end by two seats that block, and that wait
// rather than play under a threat. So they show whose threat comes due as the board fills, which
// is what decides most games, and which lines leave the rival the most ways to go wrong.
import type { Rng } from '../../engine/rng.js';
import { Bitboard, SQUARES } from './bitboard.js';
import type { Column } from './rules.js';

const EXPLORATION = 0.7;
/** A branch is split into its replies once it has had this many games. */
const GAMES_TO_SPLIT = 3;

/** A move, and how it has gone for the seat that makes it. */
export class Branch {
  games = 0;
  points = 0;
  /** 1 once it is shown to win by force, and -1 to lose. */
  proof = 0;
  replies: readonly Branch[] | null = null;

  constructor(
    readonly column: Column,
    readonly board: Bitboard,
  ) {}
}

function branchesOf(board: Bitboard): Branch[] {
  return board.safe.map((column) => new Branch(column, new Bitboard().drop(board, column)));
}

function mostPromising(branches: readonly Branch[], games: number): Branch | undefined {
  const curiosity = EXPLORATION * Math.sqrt(Math.log(games + 1));
  let best: Branch | undefined;
  let most = -1;
  for (const branch of branches) {
    if (branch.proof < 0) continue;
    if (branch.games === 0 || branch.proof > 0) return branch;
    const promise = branch.points / branch.games + curiosity / Math.sqrt(branch.games);
    if (promise <= most) continue;
    best = branch;
    most = promise;
  }
  return best;
}

export class Playouts {
  private readonly scratch = new Bitboard();
  /** A xorshift generator: the match's own would cost more than the games. */
  private noise: number;

  constructor(rng: Rng) {
    this.noise = 1 + rng.below(2 ** 30);
  }

  /** The safe moves, the best first. The seat to move must have no win at once. */
  rank(board: Bitboard, games: number): Branch[] {
    const branches = branchesOf(board);
    for (let played = 0; played < games; played++) {
      const branch = mostPromising(branches, played);
      if (!branch || branch.proof > 0) break;
      this.explore(branch);
    }
    return branches.sort((one, other) => other.proof - one.proof || other.games - one.games);
  }

  /** The points of one game, for the seat that has just moved. */
  playOut(start: Bitboard): number {
    let board = start;
    for (let points = 1; board.discs < SQUARES; points = 1 - points) {
      const columns = board.patient;
      if (columns.length === 0) return points;
      this.noise ^= this.noise << 13;
      this.noise ^= this.noise >>> 17;
      this.noise ^= this.noise << 5;
      board = this.scratch.drop(board, columns[((this.noise >>> 16) * columns.length) >> 16] ?? 0);
    }
    return 0.5;
  }

  private explore(branch: Branch): number {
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
