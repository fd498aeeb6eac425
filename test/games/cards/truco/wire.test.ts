import { expect, it } from 'vitest';
import { truco } from '../../../../src/games/cards/truco/index.js';
import { SPANISH } from '../../../../src/games/kit/cards/spanish.js';
import { stackedDeck } from '../../../support/games/decks.js';
import { transcripts } from '../../../support/games/wire.js';
import { FOUR } from './dealt.js';

const SCRIPT = [
  [0, 'truco'],
  [1, 'envido'],
  [2, 'quiero'],
  [3, 'quiero'],
  [0, 'c'],
  [1, 'a'],
  [1, 'tantos'],
  [2, 'mazo'],
  3000,
] as const;

it('tells nobody else, not even the partner, of cards unplayed or tantos that lost', async () => {
  const holding = (cards: string) => {
    const rng = stackedDeck(SPANISH, FOUR.with(1, cards).join(' '));
    return transcripts({ game: truco, seats: 4, options: { flor: true }, rng, script: SCRIPT });
  };
  const [one, other] = [await holding('3o 12b 5b'), await holding('3o 1b 7c')];
  expect(one.seats.toSpliced(1, 1)).toEqual(other.seats.toSpliced(1, 1));
  expect(one.watcher).toBe(other.watcher);
  expect(one.seats[1]).not.toBe(other.seats[1]);
});
