import { expect, it } from 'vitest';
import { diceDuel } from '../../../../src/games/dice/dice-duel/index.js';
import { stackedRng } from '../../../support/games/rng.js';
import { transcripts } from '../../../support/games/wire.js';

const match = (secondDie: number, ms: number) =>
  transcripts({
    game: diceDuel,
    seats: 2,
    rng: stackedRng(0, 3, secondDie),
    script: [[0, 'tirar'], 900, [0, 'mano'], [1, 'tablero'], ms - 900],
  });

it('sends nobody anything about a die until it stops', async () => {
  const rolling = await match(0, 1599);
  expect(await match(5, 1599)).toEqual(rolling);
  expect((await match(5, 1600)).watcher).toContain('4 y 6');
});
