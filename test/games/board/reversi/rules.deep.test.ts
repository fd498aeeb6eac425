import { expect, it } from 'vitest';
import { rules } from '../../../../src/games/board/reversi/rules.js';
import { perft } from '../../../support/games/perft.js';
import { newTable } from './table.js';

it('has the known number of move sequences, eight moves deep', () => {
  const counts = [4, 12, 56, 244, 1396, 8200, 55092, 390216];
  expect(perft(rules, newTable().state, counts.length)).toEqual(counts);
});
