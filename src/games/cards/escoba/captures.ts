import { itemAt, sum } from '../../../base/lists.js';
import { SPANISH_RANKS, type SpanishCard } from '../../kit/cards/spanish.js';

export type Card = SpanishCard;

export const FIFTEEN = 15;
/** What the cards of a hand are called, by their place. */
export const LABELS = ['a', 'b', 'c'];

/** A card from the hand, and the table cards that it takes: none if it is laid down. */
export interface Move {
  readonly card: Card;
  readonly taken: readonly Card[];
}

/** Sota, caballo and rey follow the seven: 8, 9 and 10. */
export function valueOf({ rank }: Card): number {
  return SPANISH_RANKS.indexOf(rank) + 1;
}

export function totalOf(cards: readonly Card[]): number {
  return sum(cards.map(valueOf));
}

/** Every group of `cards` that adds up to `total`, each in the order of `cards`. */
function groupsMaking(total: number, cards: readonly Card[]): Card[][] {
  const values = cards.map(valueOf);
  const groups: Card[][] = [];
  const extend = (group: Card[], from: number, missing: number): void => {
    if (missing === 0) groups.push(group);
    for (let place = from; place < cards.length; place++) {
      const value = itemAt(values, place);
      if (value <= missing) extend([...group, itemAt(cards, place)], place + 1, missing - value);
    }
  };
  extend([], 0, total);
  return groups;
}

/** Biggest first. */
export function capturesOf(hand: readonly Card[], table: readonly Card[]): Move[] {
  return hand
    .flatMap((card) =>
      groupsMaking(FIFTEEN - valueOf(card), table).map((taken) => ({ card, taken })),
    )
    .sort((one, other) => other.taken.length - one.taken.length);
}

export function layDown(card: Card): Move {
  return { card, taken: [] };
}

/** The dealer's escobas in the four opening cards: one for each group of fifteen that clears them. */
export function openingEscobas(table: readonly Card[]): number {
  const groups = totalOf(table) / FIFTEEN;
  return Number.isInteger(groups) && groupsMaking(FIFTEEN, table).length > 0 ? groups : 0;
}
