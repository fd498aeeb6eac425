import { describe, expect, it } from 'vitest';
import { envidoOf, florOf, powerOf } from '../../../../src/games/cards/truco/cards.js';
import { SPANISH } from '../../../../src/games/kit/cards/spanish.js';
import { cardsOf } from '../../../support/games/decks.js';

describe('the cards of truco', () => {
  it('rank from the ace of espadas down to the fours', () => {
    const powers = [...new Set(SPANISH.cards.map(powerOf))].sort((one, other) => other - one);
    const tiers = powers.map((power) =>
      SPANISH.cards
        .filter((card) => powerOf(card) === power)
        .map(SPANISH.code)
        .join(' '),
    );
    const all = (rank: number) => `${rank}o ${rank}c ${rank}e ${rank}b`;
    expect(tiers).toEqual([
      ...['1e', '1b', '7e', '7o', all(3), all(2), '1o 1c', all(12), all(11), all(10), '7c 7b'],
      ...[all(6), all(5), all(4)],
    ]);
  });

  it.each([
    ['7o 6o 1e', 33],
    ['12b 11b 7c', 20],
    ['10e 5e 7o', 25],
    ['4e 7o 12c', 7],
    ['10e 11o 12c', 0],
    ['2c 5c 6c', 31],
  ])('%s make %i of envido', (codes, tantos) => {
    expect(envidoOf(cardsOf(SPANISH, codes))).toBe(tantos);
  });

  it('make 9,880 hands: 480 with flor, 152 with 33 of envido and 108 with none', () => {
    const { cards } = SPANISH;
    const hands = cards.flatMap((first, one) =>
      cards
        .slice(0, one)
        .flatMap((second, two) => cards.slice(0, two).map((third) => [first, second, third])),
    );
    const withEnvido = (tantos: number) => hands.filter((hand) => envidoOf(hand) === tantos).length;
    const flors = hands.filter((hand) => florOf(hand) !== null).length;
    expect([hands.length, flors, withEnvido(33), withEnvido(0)]).toEqual([9880, 480, 152, 108]);
  });
});
