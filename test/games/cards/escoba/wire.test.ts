import { expect, it } from 'vitest';
import { escoba } from '../../../../src/games/cards/escoba/index.js';
import { SPANISH } from '../../../../src/games/kit/cards/spanish.js';
import { stackedDeck } from '../../../support/games/decks.js';
import { transcripts } from '../../../support/games/wire.js';

const holding = (cards: string) =>
  transcripts({
    game: escoba,
    seats: 2,
    rng: stackedDeck(SPANISH, `3o 5c 12e 4b 7o ${cards} 1c 2c 6e`),
    script: [
      [0, '7o 3 5'],
      [1, 'a'],
      [1, 'marcador'],
      [1, 'tablero'],
    ],
  });

it('nothing that the rival or a watcher receives depends on a hidden hand', async () => {
  const [one, other] = [await holding('11b 10b'), await holding('1e 7e')];
  expect(other.seats[1]).toBe(one.seats[1]);
  expect(other.watcher).toBe(one.watcher);
  expect(other.seats[0]).not.toBe(one.seats[0]);
});
