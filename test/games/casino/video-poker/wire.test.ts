import { expect, it } from 'vitest';
import { videoPoker } from '../../../../src/games/casino/video-poker/index.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { casinoModule } from '../../../support/games/casino.js';
import { stackedShoe } from '../../../support/games/decks.js';
import { transcripts } from '../../../support/games/wire.js';

it('a new card is in no byte before it is turned', async () => {
  const module = casinoModule(videoPoker);
  const round = (draws: string) =>
    transcripts({
      game: videoPoker,
      module,
      seats: 1,
      rng: stackedShoe(FRENCH, `As Ks Qs 2d 3c ${draws}`),
      script: [[0, 'guardar picas'], 2 * module.options.stepTime - 1],
    });
  const royal = await round('Js Ts');
  expect(await round('Js 4h')).toEqual(royal);
  expect(royal.seats[0]).toContain('"Js"');
});
