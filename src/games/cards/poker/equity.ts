import { itemAt } from '../../../base/lists.js';
import { type Rng, between } from '../../engine/rng.js';
import { sameCard } from '../../kit/cards/deck.js';
import { FRENCH, type FrenchCard } from '../../kit/cards/french.js';
import { strengthOf } from '../../kit/poker-hands.js';
import { BOARD_CARDS, type Cards, HOLE_CARDS } from './hand.js';

/** Fitted to the known equities of the starting hands, which a few imagined deals would blur. */
const PAIRED = { base: 0.45, rank: 0.029 };
const UNPAIRED = { base: 0.29, highSquared: 0.00115, low: 0.0105, suited: 0.025 };

function startingEquity(one: FrenchCard, other: FrenchCard): number {
  if (one.rank === other.rank) return PAIRED.base + PAIRED.rank * one.rank;
  const [high, low] = [Math.max(one.rank, other.rank), Math.min(one.rank, other.rank)];
  const suited = one.suit === other.suit ? UNPAIRED.suited : 0;
  return UNPAIRED.base + UNPAIRED.highSquared * high ** 2 + UNPAIRED.low * low + suited;
}

/** The share of showdowns that `own` wins against one unknown hand, over `trials` imagined deals. */
export function equity(own: Cards, board: Cards, trials: number, rng: Rng): number {
  if (board.length === 0) return startingEquity(itemAt(own, 0), itemAt(own, 1));
  const known = [...own, ...board];
  const unseen = FRENCH.cards.filter((card) => !known.some((each) => sameCard(each, card)));
  const needed = HOLE_CARDS + BOARD_CARDS - board.length;
  let won = 0;
  for (let trial = 0; trial < trials; trial++) {
    // Only the cards that are dealt need shuffling.
    for (let place = 0; place < needed; place++) {
      const other = between(rng, place, unseen.length - 1);
      [unseen[place], unseen[other]] = [itemAt(unseen, other), itemAt(unseen, place)];
    }
    const ours = strengthOf(known.concat(unseen.slice(HOLE_CARDS, needed)));
    const theirs = strengthOf(board.concat(unseen.slice(0, needed)));
    won += (Math.sign(ours - theirs) + 1) / 2;
  }
  return won / trials;
}
