// Searches to the end of the game, which is affordable once about a third of the board is full.
import { itemAt, range } from '../../../base/lists.js';
import { Bitboard, SQUARES } from './bitboard.js';
import { COLUMNS } from './rules.js';

/** For the seat to move, with best play: 1 is a win, 0 a draw and -1 a loss. */
export type Result = number;

const TABLE_BITS = 16;
/** An entry is two words of key, then the least and the most that the result may be. */
const ENTRY = 4;

export class Solver {
  private readonly table = new Int32Array(ENTRY << TABLE_BITS);
  /** By the number of discs, room for the boards that follow one. */
  private readonly boards = range(SQUARES).map(() => COLUMNS.map(() => new Bitboard()));

  constructor(private nodesLeft: number) {}

  /** Null if the nodes run out first. The seat to move must have no win at once. */
  solve(board: Bitboard): Result | null {
    const result = this.reaches(board, 0) ? Number(this.reaches(board, 1)) : -1;
    return this.nodesLeft < 0 ? null : result;
  }

  /** Whether the seat to move can get `goal` or better. */
  private reaches(board: Bitboard, goal: Result): boolean {
    if (--this.nodesLeft < 0) return false;
    if (board.discs === SQUARES) return goal <= 0;
    const { safe, keyLow, keyHigh } = board;
    if (safe.length === 0) return false;

    const { table } = this;
    const hash = Math.imul(keyLow ^ Math.imul(keyHigh, 0x85ebca6b), 0x9e3779b1);
    const at = ENTRY * (hash >>> (32 - TABLE_BITS));
    const isKnown = table[at] === keyLow && table[at + 1] === keyHigh;
    const least = isKnown ? (table[at + 2] ?? -1) : -1;
    const most = isKnown ? (table[at + 3] ?? 1) : 1;
    if (least >= goal || most < goal) return least >= goal;

    const next = this.mostThreatsFirst(board, safe);
    let isReached = false;
    for (let tried = 0; tried < safe.length && !isReached; tried++)
      isReached = !this.reaches(next[tried] ?? board, 1 - goal);
    table[at] = keyLow;
    table[at + 1] = keyHigh;
    table[at + 2] = isReached ? goal : least;
    table[at + 3] = isReached ? most : goal - 1;
    return isReached;
  }

  private mostThreatsFirst(board: Bitboard, columns: readonly number[]): readonly Bitboard[] {
    const next = itemAt(this.boards, board.discs);
    for (let made = 0; made < columns.length; made++) {
      const child = (next[made] ?? board).drop(board, columns[made] ?? 0);
      const threats = child.rivalThreats;
      let at = made;
      for (; at > 0 && (next[at - 1] ?? child).rivalThreats < threats; at--)
        next[at] = next[at - 1] ?? child;
      next[at] = child;
    }
    return next;
  }
}
