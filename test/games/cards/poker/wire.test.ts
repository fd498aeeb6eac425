import { expect, it } from 'vitest';
import { poker } from '../../../../src/games/cards/poker/index.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { stackedDeck } from '../../../support/games/decks.js';
import { transcripts } from '../../../support/games/wire.js';

const holding = (own: string) =>
  transcripts({
    game: poker,
    seats: 3,
    rng: stackedDeck(FRENCH, `${own} Ks Kh Qs Qh 2c 7d 9c Jd 3s`, '2s 3s 4s 5s 6s 7s'),
    script: [
      [0, 'subir a 60'],
      [1, 'igualar'],
      [2, 'retirarse'],
      [1, 'pasar'],
      [0, 'abrir con 100'],
      [1, 'tablero'],
      [1, 'retirarse'],
      2000,
      [1, 'historia anterior'],
    ],
  });

it('sends nobody else a trace of cards that are never shown', async () => {
  const [aces, rags] = [await holding('As Ah'), await holding('8s 4h')];
  expect(aces.seats.slice(1)).toEqual(rags.seats.slice(1));
  expect(aces.watcher).toBe(rags.watcher);
  expect(aces.seats[0]).not.toBe(rags.seats[0]);
});
