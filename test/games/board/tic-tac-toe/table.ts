import { ticTacToe } from '../../../../src/games/board/tic-tac-toe/index.js';
import type { Options } from '../../../../src/games/board/tic-tac-toe/rules.js';
import { stackedRng } from '../../../support/games/rng.js';
import { Table } from '../../../support/games/table.js';

export const [ANA, BRUNO] = [0, 1];

/** Ana plays X, and moves first. */
export function newTable(options: Partial<Options> = {}) {
  return new Table(ticTacToe, { options, rng: stackedRng(ANA) });
}

/** From a drawn board: `X1` is Ana's oldest mark, `O2` Bruno's second, and `.` a free square. */
export function tableWith(board: string, options: Partial<Options> = {}) {
  const turnOf = (cell: string) => Number(cell[1]) * 2 + (cell.startsWith('O') ? 1 : 0);
  const moves = board
    .trim()
    .split(/\s+/)
    .map((cell, index) => ({ cell, number: String(index + 1) }))
    .filter(({ cell }) => cell !== '.')
    .sort((one, other) => turnOf(one.cell) - turnOf(other.cell));
  return newTable(options).play(moves.map(({ number }) => number));
}

/** Each has three marks, and Ana is to move: c1 wins with her oldest, and b3 erases it. */
export const FULL_HANDS = `
  X1 X2 .
  O1 O2 X3
  .  .  O3`;
