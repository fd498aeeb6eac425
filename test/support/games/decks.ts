import { range } from '../../../src/base/lists.js';
import { splitWords } from '../../../src/base/words.js';
import { type Deck, type PlayingCard, withoutCard } from '../../../src/games/kit/cards/deck.js';
import type { Rng } from '../../../src/games/engine/rng.js';

/** Cards by their codes, between spaces: `As Td`. */
export function cardsOf<Card>(deck: Deck<Card>, codes: string): Card[] {
  return splitWords(codes).map((code) => {
    const card = deck.parse(code);
    if (card === null) throw new Error(`"${code}" is not a card of this deck`);
    return card;
  });
}

/** The draws with which `shuffled` leaves `top` first, and the rest in the deck's own order. */
function drawsFor<Card extends PlayingCard>(deck: Deck<Card>, top: readonly Card[]): number[] {
  const wanted = [...top, ...top.reduce(withoutCard, deck.cards)].map(deck.code);
  if (wanted.length > deck.cards.length) throw new Error('A card is stacked too many times');
  const order = deck.cards.map(deck.code);
  return range(order.length - 1).map((step) => {
    const last = order.length - 1 - step;
    const other = order.lastIndexOf(wanted[last]!, last);
    order[other] = order[last]!;
    return other;
  });
}

/**
 * Each `shuffled(rng, deck.cards)` puts the next of `deals` on top, from index 0; after the last it
 * leaves the deck in order. Every other draw gives 0, so a drawn first seat is seat 0.
 */
export function stackedDeck<Card extends PlayingCard>(deck: Deck<Card>, ...deals: string[]): Rng {
  let draws: number[] = [];
  return {
    below(bound) {
      if (draws.length === 0 && bound === deck.cards.length) {
        draws = drawsFor(deck, cardsOf(deck, deals.shift() ?? ''));
      }
      return draws.shift() ?? 0;
    },
  };
}

/** A `shoeOf` deals these cards in order. One draw too many throws. */
export function stackedShoe<Card>(deck: Deck<Card>, codes: string): Rng {
  const order = deck.cards.map(deck.code);
  const places = cardsOf(deck, codes).map((card) => order.indexOf(deck.code(card)));
  return {
    below(bound) {
      const place = places.shift();
      if (place === undefined) throw new Error('No card is left in the stacked shoe');
      // From the last deck of the shoe, whose copy is the last to go.
      return bound - order.length + place;
    },
  };
}
