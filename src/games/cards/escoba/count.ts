// What the captured cards are worth at the end of a deal.
import { itemAt } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import { rivalOf } from '../../kit/duel.js';
import type { Card } from './captures.js';

export const SEVEN = 7;

/** Each is a point for whoever has more. */
const MAJORITIES = ['cards', 'oros', 'sevens', 'sevenOfOros'] as const;

export type Count = Readonly<Record<(typeof MAJORITIES)[number] | 'escobas', number>>;

export interface Pile {
  readonly cards: readonly Card[];
  readonly escobas: number;
}

export function countOf({ cards, escobas }: Pile): Count {
  const oros = cards.filter(({ suit }) => suit === 'oros');
  const sevensIn = (some: readonly Card[]): number =>
    some.filter(({ rank }) => rank === SEVEN).length;
  return {
    cards: cards.length,
    oros: oros.length,
    sevens: sevensIn(cards),
    sevenOfOros: sevensIn(oros),
    escobas,
  };
}

export function majoritiesOf(counts: readonly Count[], seat: Seat): (typeof MAJORITIES)[number][] {
  return MAJORITIES.filter(
    (what) => itemAt(counts, seat)[what] > itemAt(counts, rivalOf(seat))[what],
  );
}

export function pointsOf(counts: readonly Count[], seat: Seat): number {
  return majoritiesOf(counts, seat).length + itemAt(counts, seat).escobas;
}
