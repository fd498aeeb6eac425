import { itemAt } from '../../../base/lists.js';
import type { Rng } from '../../engine/rng.js';
import { type Deck, type PlayingCard, sameCard } from './deck.js';

/** Gives the next card. */
export type Shoe<Card> = () => Card;

/**
 * Deals from `copies` decks, less the cards that are `gone`, without shuffling them all: it picks
 * any place in the full shoe, and picks again if that place is already empty. For a deck with no
 * repeated cards, of which few are dealt.
 */
export function shoeOf<Card extends PlayingCard>(
  { cards }: Deck<Card>,
  copies: number,
  gone: readonly Card[],
  rng: Rng,
): Shoe<Card> {
  const dealt = [...gone];
  return () => {
    for (;;) {
      const place = rng.below(cards.length * copies);
      const card = itemAt(cards, place % cards.length);
      const copy = Math.floor(place / cards.length);
      if (copy < dealt.filter((each) => sameCard(each, card)).length) continue;
      dealt.push(card);
      return card;
    }
  };
}
