import { expect, it } from 'vitest';
import { ALL_GAMES } from '../../../src/games/catalogue.js';
import { SUBJECTS, describeFamilies } from './suite.js';

it('every game of the catalogue has a subject, and no other has', () => {
  const tested = SUBJECTS.map(({ subject }) => subject.game.id);
  expect(new Set(tested)).toEqual(new Set(ALL_GAMES.map(({ id }) => id)));
});

describeFamilies((family) => family !== 'board');
