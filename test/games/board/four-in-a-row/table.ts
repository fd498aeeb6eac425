import { fourInARow } from '../../../../src/games/board/four-in-a-row/index.js';
import { stackedRng } from '../../../support/games/rng.js';
import { Table } from '../../../support/games/table.js';

export const [ANA, BRUNO] = [0, 1];

/** Ana plays red, and moves first. */
export function newTable() {
  return new Table(fourInARow, { rng: stackedRng(ANA) });
}
