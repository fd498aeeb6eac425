import { itemAt } from '../../../base/lists.js';
import { type Rng, between } from '../../engine/rng.js';
import { sameCard } from '../../kit/cards/deck.js';
import { FRENCH } from '../../kit/cards/french.js';
import { strengthOf } from '../../kit/poker-hands.js';
import { BOARD_CARDS, type Cards, HOLE_CARDS } from './hand.js';

/** The share of showdowns that `own` wins against one unknown hand, over `trials` imagined deals. */
export function equity(own: Cards, board: Cards, trials: number, rng: Rng): number {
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
