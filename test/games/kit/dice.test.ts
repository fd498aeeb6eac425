import { expect, it } from 'vitest';
import { plainText } from '../../../src/base/text/line.js';
import { drawDiceInLine, drawDie, rollDie } from '../../../src/games/kit/dice.js';
import { stackedRng } from '../../support/games/rng.js';
import { displayFor } from '../../support/languages.js';

it('a roll goes from one to six', () => {
  expect([rollDie(stackedRng(0)), rollDie(stackedRng(5))]).toEqual([1, 6]);
  expect(() => rollDie(stackedRng(6))).toThrow('not below 6');
});

it.each([1, 2, 3, 4, 5, 6])('a large %i has that many pips, in Unicode and in ASCII', (die) => {
  const drawn = (unicode: boolean) =>
    drawDie(die, {}, displayFor({ unicode })).map(plainText).join('');
  expect(drawn(true).match(/●/g)).toHaveLength(die);
  expect(drawn(false).match(/O/g)).toHaveLength(die);
});

it('dice in one line show their number, or that they are hidden', () => {
  expect(plainText(drawDiceInLine([3, 5, null], {}))).toBe('[3] [5] [?]');
});
