import { expect, it } from 'vitest';
import { rules } from '../../../../src/games/board/checkers/rules.js';
import { perft } from '../../../support/games/perft.js';
import { newTable } from './table.js';

it('checkers has the known number of move sequences, eight moves deep', () => {
  const counts = [7, 49, 302, 1469, 7361, 36768, 179740, 845931];
  expect(perft(rules, newTable().state, counts.length)).toEqual(counts);
});
