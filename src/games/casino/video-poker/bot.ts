// The strategy for Jacks or Better: the kinds of hold, best first. The first that a hand has is kept.
import { itemAt } from '../../../base/lists.js';
import type { Bot } from '../../engine/game.js';
import { ACE, type FrenchCard, JACK, KING, QUEEN, TEN } from '../../kit/cards/french.js';
import { HAND_SIZE } from '../../kit/poker-hands.js';
import { HOLDS, type Move, type View, wholeHand } from './rules.js';

/** What the strategy asks about some cards. */
interface Shape {
  /** One bit for each rank. */
  readonly ranks: number;
  readonly distinct: number;
  readonly isSuited: boolean;
  /** Jacks or better. */
  readonly high: number;
  /** The ranks missing between its ends, or Infinity if it fits in no straight. */
  readonly gaps: number;
}

type Test = (shape: Shape) => boolean;

function bitsOf(...ranks: number[]): number {
  return ranks.reduce((bits, rank) => bits | (1 << rank), 0);
}

const ACE_BIT = bitsOf(ACE);
const ROYAL = bitsOf(TEN, JACK, QUEEN, KING, ACE);
const LOWEST_RUN = bitsOf(2, 3, 4);

function spanOf(ranks: number): number {
  return Math.clz32(ranks & -ranks) - Math.clz32(ranks) + 1;
}

function shapeOf(hold: Move, cards: readonly FrenchCard[]): Shape {
  let [ranks, distinct, high] = [0, 0, 0];
  let isSuited = true;
  for (const place of hold) {
    const { rank, suit } = itemAt(cards, place);
    if (!(ranks & (1 << rank))) distinct++;
    if (rank >= JACK) high++;
    ranks |= 1 << rank;
    isSuited &&= suit === itemAt(cards, itemAt(hold, 0)).suit;
  }
  const aceLow = ranks & ACE_BIT ? (ranks ^ ACE_BIT) | (1 << 1) : ranks;
  const span = Math.min(spanOf(ranks), spanOf(aceLow));
  const gaps = distinct === hold.length && span <= HAND_SIZE ? span - distinct : Infinity;
  return { ranks, distinct, isSuited, high, gaps };
}

const alike: Test = ({ distinct }) => distinct === 1;
const flush: Test = ({ isSuited }) => isSuited;
const straight: Test = ({ gaps }) => gaps < Infinity;
const straightFlush: Test = (shape) => flush(shape) && straight(shape);
const royal: Test = ({ isSuited, ranks }) => isSuited && (ranks & ~ROYAL) === 0;
/** After three and four alike are ruled out: a full house, or two pair. */
const twoRanks: Test = ({ distinct }) => distinct === 2;
const allHigh =
  (count: number): Test =>
  (shape) =>
    shape.high === count && straight(shape);

function exactly(...ranks: number[]): Test {
  const wanted = bitsOf(...ranks);
  return (shape) => shape.ranks === wanted;
}

function suited(test: Test): Test {
  return (shape) => shape.isSuited && test(shape);
}

/** Three to a straight flush, by its high cards less its gaps. At the deck's low end it has fewer outs. */
function flushRun(worth: number): Test {
  return suited(({ ranks, high, gaps }) => {
    const isAtEnd = gaps < Infinity && (ranks === LOWEST_RUN || (ranks & ACE_BIT) !== 0);
    return (isAtEnd ? -1 : high - gaps) >= worth;
  });
}

const STRATEGY: readonly (readonly [size: number, test: Test])[] = [
  [5, straightFlush],
  [4, alike],
  [4, royal],
  [5, twoRanks],
  [5, flush],
  [3, alike],
  [5, straight],
  [4, straightFlush],
  [4, twoRanks],
  [2, (shape) => alike(shape) && shape.high > 0],
  [3, royal],
  [4, flush],
  [4, exactly(TEN, JACK, QUEEN, KING)],
  [2, alike],
  [4, ({ gaps, ranks }) => gaps === 0 && (ranks & ACE_BIT) === 0],
  [3, flushRun(0)],
  [2, suited(exactly(JACK, QUEEN))],
  [4, allHigh(4)],
  [2, suited(allHigh(2))],
  [4, allHigh(3)],
  [3, flushRun(-1)],
  [3, exactly(JACK, QUEEN, KING)],
  [2, exactly(JACK, QUEEN)],
  [2, suited(exactly(TEN, JACK))],
  [2, (shape) => shape.high === 2 && (shape.ranks & ACE_BIT) === 0],
  [2, suited(exactly(TEN, QUEEN))],
  [2, allHigh(2)],
  [2, suited(exactly(TEN, KING))],
  [1, allHigh(1)],
  [3, flushRun(-2)],
];

const CANDIDATES = STRATEGY.map(([size, test]) => ({
  test,
  indexes: HOLDS.flatMap((hold, index) => (hold.length === size ? index : [])),
}));

function choose(view: View): Move {
  const cards = wholeHand(view) ?? [];
  const shapes = HOLDS.map((hold) => shapeOf(hold, cards));
  for (const { test, indexes } of CANDIDATES) {
    for (const index of indexes) if (test(itemAt(shapes, index))) return itemAt(HOLDS, index);
  }
  return [];
}

export const bot: Bot<Move, View> = { choose };
