import { expect, it } from 'vitest';
import { pickACard } from '../../../../src/games/cards/pick-a-card/index.js';
import { COLOUR } from '../../../../src/games/kit/cards/colour.js';
import { stackedDeck } from '../../../support/games/decks.js';
import { transcripts } from '../../../support/games/wire.js';

const match = (cards: string) =>
  transcripts({
    game: pickACard,
    seats: 2,
    options: { handSize: 2 },
    rng: stackedDeck(COLOUR, cards),
    script: [[0, 'robar'], 1000, [0, 'pasar'], [1, 'robar'], [1, 'pasar'], [0, '1 rojo']],
  });

it('neither a hand nor whether a drawn card fits reaches anybody else', async () => {
  const [one, other] = [
    await match('green-1 red-1 blue-1 blue-2 red-5 red-9'),
    await match('wild red-1 blue-1 blue-2 red-5 green-9'),
  ];
  expect([one.seats[1], one.watcher]).toEqual([other.seats[1], other.watcher]);
  expect(one.seats[0]).not.toBe(other.seats[0]);
});
