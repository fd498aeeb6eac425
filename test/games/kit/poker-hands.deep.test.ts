import { expect, it } from 'vitest';
import { FRENCH, type FrenchCard } from '../../../src/games/kit/cards/french.js';
import { rankHand, strengthOf } from '../../../src/games/kit/poker-hands.js';

it('sorts the 2,598,960 five-card hands into the known counts', () => {
  const categories = new Map<number, string>();
  const counts: Record<string, number> = {};
  const deal = (hand: FrenchCard[], from: number) => {
    if (hand.length < 5) {
      for (let next = from; next < 52; next++) deal([...hand, FRENCH.cards[next]!], next + 1);
      return;
    }
    const strength = strengthOf(hand);
    const category = categories.get(strength) ?? rankHand(hand).category;
    categories.set(strength, category);
    counts[category] = (counts[category] ?? 0) + 1;
  };
  deal([], 0);
  expect(counts).toEqual({
    'royal-flush': 4,
    'straight-flush': 36,
    'four-of-a-kind': 624,
    'full-house': 3744,
    flush: 5108,
    straight: 10_200,
    'three-of-a-kind': 54_912,
    'two-pair': 123_552,
    pair: 1_098_240,
    'high-card': 1_302_540,
  });
});
