import { expect, it } from 'vitest';
import { rules } from '../../../../src/games/board/four-in-a-row/rules.js';
import { perft } from '../../../support/games/perft.js';
import { newTable } from './table.js';

it('has the known number of move sequences, seven moves deep', () => {
  const counts = [7, 49, 343, 2401, 16807, 117649, 823536];
  expect(perft(rules, newTable().state, counts.length)).toEqual(counts);
});
