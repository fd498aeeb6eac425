import { reversi } from '../../../../src/games/board/reversi/index.js';
import { stackedRng } from '../../../support/games/rng.js';
import { Table } from '../../../support/games/table.js';

export const [ANA, BRUNO] = [0, 1];

/** Ana plays black, and moves first. */
export function newTable() {
  return new Table(reversi, { rng: stackedRng(ANA) });
}

/** The last move leaves Ana without one. */
export const ANA_PASSES = 'd3 c3 b3 b2 f5 a3 a1 c1';
/** Ana flips Bruno's last disc. */
export const WIPE_OUT = 'e6 f4 e3 f6 g5 d6 e7 f5 c5';
