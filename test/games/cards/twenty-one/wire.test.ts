import { expect, it } from 'vitest';
import { twentyOne } from '../../../../src/games/cards/twenty-one/index.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { stackedDeck } from '../../../support/games/decks.js';
import { transcripts } from '../../../support/games/wire.js';

const match = (secret: string) =>
  transcripts({
    game: twentyOne,
    seats: 2,
    rng: stackedDeck(FRENCH, `${secret} 3s 9h 8h 4c`),
    script: [
      [0, 'pedir'],
      [1, 'plantarse'],
      [0, 'plantarse'],
    ],
  });

it('a private card reaches nobody else before the cards are turned', async () => {
  const [one, other] = [await match('As'), await match('Tc')];
  expect([one.seats[1], one.watcher]).toEqual([other.seats[1], other.watcher]);
  expect(one.seats[0]).not.toBe(other.seats[0]);
});
