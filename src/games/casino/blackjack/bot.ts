// Basic strategy for six decks, a dealer who stands on soft 17, and doubling after a split.
import { itemAt } from '../../../base/lists.js';
import type { Bot } from '../../engine/game.js';
import { totalOf, valueOf } from '../../kit/cards/totals.js';
import { isSoft } from './hands.js';
import { type Move, obstacleTo, openPlace } from './moves.js';
import type { View } from './rules.js';

/** For each hand, the least and the most that the dealer may show. The ace is 11. */
type Chart = Readonly<Record<number, readonly [least: number, most: number]>>;

/** By the value of each card, where an ace is 1. */
const SPLIT: Chart = {
  1: [2, 11],
  2: [2, 7],
  3: [2, 7],
  4: [5, 6],
  6: [2, 6],
  7: [2, 7],
  8: [2, 11],
  9: [2, 9],
};
/** Nines are the exception: 18 already beats the 17 that a seven promises. */
const UNSPLIT = { pair: 9, against: 7 };

interface Charts {
  readonly double: Chart;
  readonly stand: Chart;
  readonly alwaysStandsOn: number;
}

const HARD: Charts = {
  double: { 9: [3, 6], 10: [2, 9], 11: [2, 10] },
  stand: { 12: [4, 6], 13: [2, 6], 14: [2, 6], 15: [2, 6], 16: [2, 6] },
  alwaysStandsOn: 17,
};
const SOFT: Charts = {
  double: { 13: [5, 6], 14: [5, 6], 15: [4, 6], 16: [4, 6], 17: [3, 6], 18: [3, 6] },
  stand: { 18: [2, 8] },
  alwaysStandsOn: 19,
};

function choose({ hands, dealer }: View): Move {
  const { cards } = itemAt(hands, openPlace(hands));
  const [total, first, faceUp] = [totalOf(cards), valueOf(itemAt(cards, 0)), totalOf(dealer)];
  const says = (chart: Chart, hand: number): boolean => {
    const span = chart[hand];
    return span !== undefined && faceUp >= span[0] && faceUp <= span[1];
  };
  const may = (move: Move): boolean => obstacleTo(move, hands) === null;

  const isException = first === UNSPLIT.pair && faceUp === UNSPLIT.against;
  if (may('split') && says(SPLIT, first) && !isException) return 'split';
  const { double, stand, alwaysStandsOn } = isSoft(cards) ? SOFT : HARD;
  if (may('double') && says(double, total)) return 'double';
  return total >= alwaysStandsOn || says(stand, total) ? 'stand' : 'hit';
}

export const bot: Bot<Move, View> = { choose };
