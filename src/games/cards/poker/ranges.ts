// The hands that a rival may hold, narrowed by what they have done in this hand and in those before.
import { itemAt } from '../../../base/lists.js';
import type { Rng } from '../../engine/rng.js';
import type { Seat } from '../../engine/rules.js';
import { FRENCH_RANKS, FRENCH_SUITS } from '../../kit/cards/french.js';
import { strengthOf } from '../../kit/poker-hands.js';
import { imaginedDeals, matchUp, startingEquity } from './equity.js';
import {
  countOf,
  type Decision,
  decisionsOf,
  type Habit,
  type Occasion,
  recklessness,
  type Tally,
} from './habits.js';
import type { Cards } from './hand.js';
import type { View } from './view.js';

interface Holding {
  readonly cards: Cards;
  /** The bot's share of the showdowns against it. */
  readonly equity: number;
  readonly weight: number;
}

/** The strongest first. The weights add up to how likely the whole range is. */
export type Range = readonly Holding[];

/** What a sound player does, which a rival is taken for until they show otherwise. */
const USUAL: Readonly<Record<Occasion, { raises: number; shoves: number; stays: number }>> = {
  unraised: { raises: 0.45, shoves: 1, stays: 0.8 },
  raised: { raises: 0.18, shoves: 0.45, stays: 0.6 },
  checked: { raises: 0.38, shoves: 0.45, stays: 1 },
  bet: { raises: 0.12, shoves: 0.25, stays: 0.58 },
};
/** The turns of a rival, and the hands shown, that count for as much as that presumption. */
const PRESUMED_TURNS = 0.8;
const PRESUMED_SHOWN = 2;
/** A reckless rival plays alike on every occasion, so all their turns count, after these presumed. */
const OVERALL = { turns: 3, raises: 0.5, folds: 0.2, allIns: 0.2 };
/** How often a reckless rival is taken to fold when they could check, at most, and for how many turns. */
const GIVING_UP = { most: 0.3, turns: 6 };
/** How fast a range narrows with the size of a bet. Fitted to the equilibrium of all-in or fold. */
const NARROWING = { shove: 0.38, callBeforeFlop: 0.6, callAfterFlop: 0.85 };
/** However often a rival has folded to small bets, they will not fold their best hands. */
const MOST_TIMIDITY = 1.5;
/** How likely a weak hand is to be played as a strong one, and a strong one as a weak one. */
const BLUFFS = 0.12;
const TRAPS = 0.5;
/** Deals imagined after the flop. */
const DEALS = 200;

function rate(seen: number, { turns }: Tally, presumed: number): number {
  return (seen + presumed * PRESUMED_TURNS) / (turns + PRESUMED_TURNS);
}

export function overallRate(habit: Habit, what: 'raises' | 'folds' | 'allIns'): number {
  const seen = countOf(habit, what) + OVERALL[what] * OVERALL.turns;
  return seen / (countOf(habit, 'turns') + OVERALL.turns);
}

/** Between what holds for a rival who plays by their cards and for one who does not. */
function blended(habit: Habit, sound: number, reckless: number): number {
  return sound + (reckless - sound) * recklessness(habit);
}

export function raiseRate(habit: Habit, occasion: Occasion): number {
  const sound = rate(habit[occasion].raises, habit[occasion], USUAL[occasion].raises);
  return blended(habit, sound, overallRate(habit, 'raises'));
}

/** How often a rival folds with nothing to pay. */
export function giveUpRate(habit: Habit): number {
  const { folds, turns } = habit.checked;
  const presumed = blended(habit, 0, Math.min(GIVING_UP.most, overallRate(habit, 'folds')));
  return (folds + presumed * GIVING_UP.turns) / (turns + GIVING_UP.turns);
}

/** The share of their hands with which a rival stays in against a bet of `size` pots. */
export function stayRate(habit: Habit, occasion: Occasion, size: number): number {
  const { stays } = USUAL[occasion];
  const tally = habit[occasion];
  const timidity = Math.log(rate(tally.turns - tally.folds, tally, stays)) / Math.log(stays);
  const narrowing = occasion === 'bet' ? NARROWING.callAfterFlop : NARROWING.callBeforeFlop;
  const sound = (1 + size) ** (-narrowing * Math.min(MOST_TIMIDITY, timidity));
  return blended(habit, sound, 1 - overallRate(habit, 'folds'));
}

/** The share of a rival's raises that are all-in. */
export function shoveShare(habit: Habit): number {
  return (countOf(habit, 'allIns') + BLUFFS) / (countOf(habit, 'raises') + 1);
}

function weightOf(range: Range): number {
  return range.reduce((total, { weight }) => total + weight, 0);
}

export function equityAgainst(range: Range): number {
  const won = range.reduce((total, { weight, equity }) => total + weight * equity, 0);
  return won / (weightOf(range) || 1);
}

/**
 * Weighs the strongest `share` of a range by `top`, and the others by `rest`. The more reckless the
 * rival, the less the two differ.
 */
export function reweighed(
  range: Range,
  share: number,
  top: number,
  rest: number,
  habit: Habit,
): Range {
  const mean = share * top + (1 - share) * rest;
  const [strong, weak] = [blended(habit, top, mean), blended(habit, rest, mean)];
  let left = share * weightOf(range);
  return range.map(({ cards, equity, weight }) => {
    const inTop = Math.min(weight, left);
    left -= inTop;
    return { cards, equity, weight: inTop * strong + (weight - inTop) * weak };
  });
}

/** The hands behind a raise that is made with `share` of them. Each poor one shown adds bluffs. */
export function raising(range: Range, share: number, habit: Habit): Range {
  const { shown, shownPoor } = habit;
  const bluffs = Math.min(1, (shownPoor + BLUFFS * PRESUMED_SHOWN) / (shown / 2 + PRESUMED_SHOWN));
  return reweighed(range, share, 1, bluffs * Math.sqrt(share), habit);
}

function narrowed(range: Range, { occasion, kind, allIn, size }: Decision, habit: Habit): Range {
  const raises = raiseRate(habit, occasion);
  if (kind !== 'raise') {
    const passive = reweighed(range, raises, TRAPS, 1, habit);
    const isPaying = occasion === 'raised' || occasion === 'bet';
    return isPaying ? reweighed(passive, stayRate(habit, occasion, 1), 1, BLUFFS, habit) : passive;
  }
  if (!allIn) return raising(range, raises, habit);
  const presumed = USUAL[occasion].shoves * (1 + size) ** -NARROWING.shove;
  return raising(range, rate(habit[occasion].allIns, habit[occasion], presumed), habit);
}

function strongestFirst(range: Range, board: Cards): Range {
  const strength = (cards: Cards): number =>
    board.length === 0 ? startingEquity(cards) : strengthOf(board.concat(cards));
  return range
    .map((holding) => ({ holding, strength: strength(holding.cards) }))
    .sort((one, other) => other.strength - one.strength)
    .map(({ holding }) => holding);
}

/** The 169 starting hands that differ by more than their suits, the strongest first. */
const STARTING_HANDS: readonly Cards[] = FRENCH_RANKS.flatMap((one) =>
  FRENCH_RANKS.map((other): Cards => [
    { rank: one, suit: 'spades' },
    { rank: other, suit: one > other ? 'spades' : 'hearts' },
  ]),
).sort((one, other) => startingEquity(other) - startingEquity(one));

/** In how many ways a starting hand can be dealt from the cards that the bot does not hold. */
function waysToDeal(cards: Cards, own: Cards): number {
  const [one, other] = [itemAt(cards, 0), itemAt(cards, 1)];
  const suits = FRENCH_SUITS.length;
  const left = (wanted: number): number => suits - own.filter(({ rank }) => rank === wanted).length;
  if (one.rank === other.rank) return (left(one.rank) * (left(one.rank) - 1)) / 2;
  return (left(one.rank) * left(other.rank) * (one.suit === other.suit ? 1 : suits - 1)) / suits;
}

function anyTwoCards({ own, board }: View, rng: Rng): Range {
  if (board.length > 0) {
    const deals = imaginedDeals(own, board, DEALS, rng).map((deal) => ({ ...deal, weight: 1 }));
    return strongestFirst(deals, []);
  }
  return STARTING_HANDS.map((cards) => ({
    cards,
    equity: matchUp(own, cards),
    weight: waysToDeal(cards, own),
  }));
}

/** `habit` counts this hand too. */
export function rangeOf(view: View, rival: Seat, habit: Habit, rng: Rng): Range {
  let range = anyTwoCards(view, rng);
  let sortedAt = 0;
  const sortFor = (board: Cards): void => {
    if (board.length !== sortedAt) [range, sortedAt] = [strongestFirst(range, board), board.length];
  };
  for (const decision of decisionsOf(rival, view.log)) {
    sortFor(decision.board);
    range = narrowed(range, decision, habit);
  }
  sortFor(view.board);
  return range;
}
