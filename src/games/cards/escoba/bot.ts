import { itemAt, sum } from '../../../base/lists.js';
import type { Bot } from '../../engine/game.js';
import { pick } from '../../engine/rng.js';
import { withoutCard } from '../../kit/cards/deck.js';
import { SPANISH } from '../../kit/cards/spanish.js';
import { rivalOf } from '../../kit/duel.js';
import { type Card, LABELS, type Move, capturesOf, layDown } from './captures.js';
import { SEVEN } from './count.js';
import { rules } from './rules.js';
import type { View } from './state.js';

/** Roughly the share of a point that each thing brings. */
const WORTH = { card: 0.07, oro: 0.15, seven: 0.3, sevenOfOros: 1, escoba: 1 };

function worthOf({ rank, suit }: Card): number {
  const ofSuit = suit === 'oros' ? WORTH.oro : 0;
  if (rank !== SEVEN) return WORTH.card + ofSuit;
  return WORTH.card + ofSuit + WORTH.seven + (suit === 'oros' ? WORTH.sevenOfOros : 0);
}

function gainOf({ card, taken }: Move, table: readonly Card[]): number {
  if (taken.length === 0) return 0;
  return sum([card, ...taken].map(worthOf)) + (taken.length === table.length ? WORTH.escoba : 0);
}

/** The mean gain of the best capture of a rival who holds `held` of the unseen cards. */
function threatOn(table: readonly Card[], unseen: readonly Card[], held: number): number {
  const gains = unseen
    .map((card) => Math.max(0, ...capturesOf([card], table).map((move) => gainOf(move, table))))
    .sort((one, other) => other - one);
  let lacksBetter = 1;
  let threat = 0;
  for (const [place, gain] of gains.entries()) {
    const holds = Math.min(1, held / (gains.length - place));
    threat += lacksBetter * holds * gain;
    lacksBetter *= 1 - holds;
  }
  return threat;
}

/** Counts the cards that have gone, and takes off what each move leaves for the rival. */
function foresight(view: View): (move: Move) => number {
  const { hand, table, piles, handSizes, toMove, stockSize } = view;
  const seen = [...hand, ...table, ...piles.flatMap(({ cards }) => cards)];
  const unseen = seen.reduce(withoutCard, SPANISH.cards);
  const held = itemAt(handSizes, rivalOf(toMove)) || Math.min(stockSize, LABELS.length);
  return (move) => {
    const left =
      move.taken.length > 0 ? move.taken.reduce(withoutCard, table) : [...table, move.card];
    return gainOf(move, table) - threatOn(left, unseen, held);
  };
}

export const bot: Bot<Move, View> = {
  choose(view, level, rng) {
    const { hand, table } = view;
    if (level === 'facil') {
      const card = pick(rng, hand);
      return capturesOf([card], table)[0] ?? layDown(card);
    }
    const greed = (move: Move): number => gainOf(move, table) || -worthOf(move.card);
    const moves = rules.legal(view);
    const worths = moves.map(level === 'normal' ? greed : foresight(view));
    return itemAt(moves, worths.indexOf(Math.max(...worths)));
  },
};
