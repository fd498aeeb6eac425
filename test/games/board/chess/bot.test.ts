import { expect, it } from 'vitest';
import { BOT_LEVELS } from '../../../../src/games/engine/rules.js';
import { choice, newTable } from './table.js';

it.each(BOT_LEVELS)('%s gives a mate in one', (level) => {
  expect(choice(newTable('6k1/5ppp/8/8/8/8/8/R3K3 w - -'), level)).toBe('a1a8');
});

it('gives up its queen for a mate in two', () => {
  expect(choice(newTable('r4r1k/6pp/7N/3Q4/8/8/8/6K1 w - -'))).toBe('d5g8');
});

it('leaves a defended pawn alone', () => {
  expect(choice(newTable('7k/8/4p3/3p4/8/8/8/K2Q4 w - -'), 'normal')).not.toBe('d1d5');
});
