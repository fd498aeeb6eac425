import { gomoku } from '../../../../src/games/board/gomoku/index.js';
import type { Options } from '../../../../src/games/board/gomoku/rules.js';
import { stackedRng } from '../../../support/games/rng.js';
import { Table } from '../../../support/games/table.js';

export const [ANA, BRUNO] = [0, 1];

/** Ana plays black, and moves first. */
export function newTable(options: Partial<Options> = {}) {
  return new Table(gomoku, { options, rng: stackedRng(ANA) });
}
