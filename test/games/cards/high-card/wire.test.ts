import { expect, it } from 'vitest';
import { highCard } from '../../../../src/games/cards/high-card/index.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { stackedDeck } from '../../../support/games/decks.js';
import { transcripts } from '../../../support/games/wire.js';

const match = (secret: string) =>
  transcripts({
    game: highCard,
    seats: 2,
    rng: stackedDeck(FRENCH, `${secret} 9h`),
    script: [3000],
  });

it('a card that its player has seen reaches nobody else', async () => {
  const [one, other] = [await match('As'), await match('2c')];
  expect([one.seats[1], one.watcher]).toEqual([other.seats[1], other.watcher]);
  expect(one.seats[0]).not.toBe(other.seats[0]);
});
