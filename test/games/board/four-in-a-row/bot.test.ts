import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/lists.js';
import { Bitboard, listed, SQUARES } from '../../../../src/games/board/four-in-a-row/bitboard.js';
import {
  COLUMNS,
  GRID,
  landing,
  WINNING_LENGTH,
} from '../../../../src/games/board/four-in-a-row/rules.js';
import { Solver } from '../../../../src/games/board/four-in-a-row/solver.js';
import { strongMove } from '../../../../src/games/board/four-in-a-row/strong-move.js';
import { pick } from '../../../../src/games/engine/rng.js';
import { type LineBoard, openLineGame, placeDisc } from '../../../../src/games/kit/in-line.js';
import { seededRng } from '../../../support/games/rng.js';

const open = ({ cells }: LineBoard) => COLUMNS.filter((each) => landing(cells, each) !== null);
const after = (board: LineBoard, column: number) =>
  placeDisc(board, landing(board.cells, column)!, WINNING_LENGTH).board;
const winning = (board: LineBoard) =>
  open(board).filter((column) => after(board, column).last!.line.length > 0);
const safe = (board: LineBoard) =>
  open(board).filter((column) => winning(after(board, column)).length === 0);

/** For the seat to move, by the rules alone. */
function resultOf(board: LineBoard): number {
  if (winning(board).length > 0) return 1;
  if (open(board).length === 0) return 0;
  return Math.max(-1, ...safe(board).map((column) => 0 - resultOf(after(board, column))));
}

/** The boards of a game in which nobody gives away a win, for as long as they can help it. */
function gameOf(seed: number): LineBoard[] {
  const rng = seededRng(seed);
  const boards = [openLineGame(GRID, seed % 2).board];
  for (let board = boards[0]!; safe(board).length > 0;) {
    board = after(board, pick(rng, safe(board)));
    boards.push(board);
  }
  return boards;
}

const GAMES = range(30).map(gameOf);
const ENDINGS = GAMES.flatMap((boards) => boards.slice(SQUARES - 8, SQUARES - 5));

describe('the hard bot at Four in a Row', () => {
  it('sees wins and dangers as the rules do, and gives each board a key of its own', () => {
    const seen = new Map<string, string>();
    for (const board of GAMES.flat()) {
      const bits = Bitboard.of(board);
      expect(bits.open.toSorted()).toEqual(open(board));
      expect(bits.safe.toSorted()).toEqual(safe(board));
      const landings = open(board).map((column) => landing(board.cells, column)!);
      expect(new Set(range(SQUARES + 1).filter((square) => bits.reaching(square) !== 0))).toEqual(
        new Set(landings),
      );
      expect(listed(bits.even).toSorted()).toEqual(
        open(board).filter((_, at) => Math.floor(landings[at]! / GRID.columns) % 2 === 1),
      );
      for (const column of open(board)) {
        const next = new Bitboard().drop(bits, column);
        expect(next.last).toBe(landing(board.cells, column));
        expect(next.winning.toSorted()).toEqual(winning(after(board, column)));
      }
      const key = `${bits.keyLow} ${bits.keyHigh}`;
      const cells = board.cells.map((each) => (each === null ? '' : each === board.toMove)).join();
      expect(seen.get(key) ?? cells).toBe(cells);
      seen.set(key, cells);
    }
  });

  it('solves endings as a search of every line does, and gives up no result in them', () => {
    const results = ENDINGS.map((board) => {
      const result = resultOf(board);
      expect(new Solver(100_000).solve(Bitboard.of(board))).toBe(result);
      if (open(board).length > 0)
        expect(0 - resultOf(after(board, strongMove(board, seededRng(1), 0.1)))).toBe(result);
      return result;
    });
    expect(new Set(results)).toEqual(new Set([-1, 0, 1]));
  });

  it('claims no result when its nodes run out', () => {
    expect(new Solver(1000).solve(new Bitboard())).toBeNull();
  });

  it('opens in the centre, the only move that wins', () => {
    expect(strongMove(openLineGame(GRID, 0).board, seededRng(1))).toBe(3);
  });

  it('answers an opening in the second column or the sixth beside it', () => {
    const reply = (column: number) =>
      strongMove(after(openLineGame(GRID, 0).board, column), seededRng(1));
    expect([1, 5].map(reply)).toEqual([2, 4]);
  });

  it('makes a double threat, and stops one, on the least share of its nodes', () => {
    const played = (columns: number[]) => columns.reduce(after, openLineGame(GRID, 0).board);
    for (const columns of [
      [2, 2, 3, 3],
      [2, 2, 3],
    ])
      expect([1, 4]).toContain(strongMove(played(columns), seededRng(1), 0.001));
  });
});
