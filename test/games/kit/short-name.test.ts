import { expect, it } from 'vitest';
import { shortName } from '../../../src/games/kit/short-name.js';

it('leaves a name that fits, and marks one that is cut', () => {
  expect([7, 6].map((width) => shortName('Duende2', width))).toEqual(['Duende2', 'Duend.']);
});
