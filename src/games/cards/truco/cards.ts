// What cards are worth: in a trick, for envido and for flor.
import { sum } from '../../../base/lists.js';
import { sameCard } from '../../kit/cards/deck.js';
import type { SpanishCard } from '../../kit/cards/spanish.js';

export const HAND_SIZE = 3;
/** What two or three cards of one suit add to their pips. */
const SUIT_BONUS = 20;
const LOWEST_FIGURE = 10;

/** The four cards that stand above their rank, strongest first. */
export const BRAVAS: readonly SpanishCard[] = [
  { rank: 1, suit: 'espadas' },
  { rank: 1, suit: 'bastos' },
  { rank: 7, suit: 'espadas' },
  { rank: 7, suit: 'oros' },
];
/** All the others, strongest first. */
export const RANK_ORDER: readonly number[] = [3, 2, 1, 12, 11, 10, 7, 6, 5, 4];

export function holds(cards: readonly SpanishCard[], card: SpanishCard): boolean {
  return cards.some((each) => sameCard(each, card));
}

/** From 1 for a four to 14 for the ace of espadas. */
export function powerOf(card: SpanishCard): number {
  const brava = BRAVAS.findIndex((each) => sameCard(each, card));
  return RANK_ORDER.length + (brava < 0 ? -RANK_ORDER.indexOf(card.rank) : BRAVAS.length - brava);
}

export function weakestFirst(cards: readonly SpanishCard[]): SpanishCard[] {
  return cards.toSorted((one, other) => powerOf(one) - powerOf(other));
}

function pipsOf({ rank }: SpanishCard): number {
  return rank < LOWEST_FIGURE ? rank : 0;
}

export function envidoOf(cards: readonly SpanishCard[]): number {
  let best = 0;
  for (const card of cards) {
    best = Math.max(best, pipsOf(card));
    for (const other of cards) {
      if (other === card || other.suit !== card.suit) continue;
      best = Math.max(best, SUIT_BONUS + pipsOf(card) + pipsOf(other));
    }
  }
  return best;
}

/** Null unless all three cards are of one suit. */
export function florOf(cards: readonly SpanishCard[]): number | null {
  const isFlor = cards.length === HAND_SIZE && cards.every(({ suit }) => suit === cards[0]?.suit);
  return isFlor ? SUIT_BONUS + sum(cards.map(pipsOf)) : null;
}
