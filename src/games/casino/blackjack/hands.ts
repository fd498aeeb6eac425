import { fraction } from '../../../base/fraction.js';
import { itemAt, sum } from '../../../base/lists.js';
import type { Outcome } from '../../engine/rules.js';
import type { FrenchCard } from '../../kit/cards/french.js';
import { CARDS_DEALT, TARGET, countOf, totalOf, valueOf } from '../../kit/cards/totals.js';
import { paying } from '../casino-game.js';
import { type Ratio, multiplierOf } from './odds.js';

export interface Hand {
  readonly cards: readonly FrenchCard[];
  /** In first stakes: two once doubled. */
  readonly stakes: number;
  /** It takes no more cards. */
  readonly isClosed: boolean;
}

export type Result = 'blackjack' | 'win' | 'push' | 'lose' | 'bust';

/** What comes back for each stake on a hand. A blackjack has its own odds. */
const RETURNED: Readonly<Record<Result, number>> = {
  blackjack: 0,
  win: 2,
  push: 1,
  lose: 0,
  bust: 0,
};

export function isBust(cards: readonly FrenchCard[]): boolean {
  return totalOf(cards) > TARGET;
}

/** An ace is counting 11. */
export function isSoft(cards: readonly FrenchCard[]): boolean {
  return totalOf(cards) > countOf(cards).hard;
}

export function isPair(cards: readonly FrenchCard[]): boolean {
  return cards.length === CARDS_DEALT && valueOf(itemAt(cards, 0)) === valueOf(itemAt(cards, 1));
}

export function isBlackjack(cards: readonly FrenchCard[]): boolean {
  return cards.length === CARDS_DEALT && totalOf(cards) === TARGET;
}

/** After a split, two cards that make 21 are only 21. */
export function holdsBlackjack(hands: readonly Hand[]): boolean {
  return hands.length === 1 && isBlackjack(itemAt(hands, 0).cards);
}

export function resultsOf(hands: readonly Hand[], dealer: readonly FrenchCard[]): Result[] {
  if (holdsBlackjack(hands)) return [isBlackjack(dealer) ? 'push' : 'blackjack'];
  return hands.map(({ cards }) => {
    if (isBust(cards)) return 'bust';
    const lead = totalOf(cards) - totalOf(dealer);
    if (lead > 0 || isBust(dealer)) return 'win';
    return lead === 0 ? 'push' : 'lose';
  });
}

function reasonFor(results: readonly Result[], dealer: readonly FrenchCard[]): string {
  const [result = 'push', ...others] = new Set(results);
  if (others.length > 0) return 'both-hands';
  if (result === 'win' && isBust(dealer)) return 'dealer-bust';
  return result === 'lose' && isBlackjack(dealer) ? 'dealer-blackjack' : result;
}

export function outcomeOf(
  hands: readonly Hand[],
  dealer: readonly FrenchCard[],
  blackjackPays: Ratio,
): Outcome {
  const results = resultsOf(hands, dealer);
  if (results.includes('blackjack')) return paying(multiplierOf(blackjackPays), 'blackjack');
  const returned = hands.map(({ stakes }, place) => stakes * RETURNED[itemAt(results, place)]);
  const staked = sum(hands.map(({ stakes }) => stakes));
  return paying(fraction(sum(returned)), reasonFor(results, dealer), staked);
}
