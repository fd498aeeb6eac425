// What the player may do with a hand, and what each move does to it.
import { itemAt } from '../../../base/lists.js';
import { ACE, type FrenchCard } from '../../kit/cards/french.js';
import type { Shoe } from '../../kit/cards/shoe.js';
import { CARDS_DEALT, TARGET, totalOf } from '../../kit/cards/totals.js';
import { type Hand, isPair } from './hands.js';

export const MOVES = ['hit', 'stand', 'double', 'split', 'stand-both'] as const;
export type Move = (typeof MOVES)[number];

/** The place of the hand being played, or -1 once all are closed. */
export function openPlace(hands: readonly Hand[]): number {
  return hands.findIndex(({ isClosed }) => !isClosed);
}

/** Why `move` cannot be played on the open hand, as a key under `blackjack.refusals`. */
export function obstacleTo(move: Move, hands: readonly Hand[]): string | null {
  const { cards } = itemAt(hands, openPlace(hands));
  switch (move) {
    case 'double':
      return cards.length === CARDS_DEALT ? null : 'late-double';
    case 'split':
      if (hands.length > 1) return 'second-split';
      return isPair(cards) ? null : 'no-pair';
    case 'stand-both':
      return hands.filter(({ isClosed }) => !isClosed).length > 1 ? null : 'one-hand';
    default:
      return null;
  }
}

/** A hand closes by itself at 21 or over. */
export function handOf(cards: readonly FrenchCard[], isClosed: boolean = false): Hand {
  return { cards, stakes: 1, isClosed: isClosed || totalOf(cards) >= TARGET };
}

export function allClosed(hands: readonly Hand[]): Hand[] {
  return hands.map((hand) => ({ ...hand, isClosed: true }));
}

export function afterMove(move: Move, hands: readonly Hand[], shoe: Shoe<FrenchCard>): Hand[] {
  const place = openPlace(hands);
  const { cards } = itemAt(hands, place);
  switch (move) {
    case 'hit':
      return hands.with(place, handOf([...cards, shoe()]));
    case 'stand':
      return hands.with(place, handOf(cards, true));
    case 'double':
      return hands.with(place, { cards: [...cards, shoe()], stakes: 2, isClosed: true });
    case 'split':
      return cards.map((card) => handOf([card, shoe()], card.rank === ACE));
    case 'stand-both':
      return allClosed(hands);
  }
}
