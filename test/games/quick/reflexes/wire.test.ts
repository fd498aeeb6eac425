import { expect, it } from 'vitest';
import { reflexes } from '../../../../src/games/quick/reflexes/index.js';
import { stackedRng } from '../../../support/games/rng.js';
import { transcripts } from '../../../support/games/wire.js';

const match = (wait: number, ...script: (number | [number, string])[]) =>
  transcripts({
    game: reflexes,
    seats: 2,
    rng: stackedRng(wait - 1500),
    script: [1000, [0, 'turno'], [0, 'jugadas'], [1, 'tablero'], ...script],
  });

it('sends everybody the same bytes in the dark, whenever the targets will light', async () => {
  const soon = await match(2000, 999);
  expect(await match(4500, 999)).toEqual(soon);
  expect(soon.watcher).not.toContain('dispara');
});

it('takes Enter alone as a shot, timed from the tick that lights both targets', async () => {
  const { seats } = await match(2000, 1243, [1, '']);
  expect(seats[0]).toMatch(/¡YA!.*Bruno dispara en \S*243\S* milisegundos/s);
});
