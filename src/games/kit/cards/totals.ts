// What a hand adds up to in the games that aim at 21.
import { sum } from '../../../base/lists.js';
import { ACE, type FrenchCard } from './french.js';

export const TARGET = 21;
export const CARDS_DEALT = 2;
export const HIGHEST_VALUE = 10;
/** What an ace adds by counting 11. */
const ACE_BONUS = 10;

/** A hand as far as its total goes. */
export interface Count {
  /** With every ace as 1. */
  readonly hard: number;
  readonly hasAce: boolean;
}

export function valueOf({ rank }: FrenchCard): number {
  return rank === ACE ? 1 : Math.min(rank, HIGHEST_VALUE);
}

export function countOf(cards: readonly FrenchCard[]): Count {
  return { hard: sum(cards.map(valueOf)), hasAce: cards.some(({ rank }) => rank === ACE) };
}

export function bestTotal({ hard, hasAce }: Count): number {
  return hasAce && hard + ACE_BONUS <= TARGET ? hard + ACE_BONUS : hard;
}

export function totalOf(cards: readonly FrenchCard[]): number {
  return bestTotal(countOf(cards));
}

/** The higher hand wins: a two-card 21 is above any other. */
export function strengthOf(cards: readonly FrenchCard[]): number {
  const total = totalOf(cards);
  return total === TARGET && cards.length === CARDS_DEALT ? TARGET + 1 : total;
}
