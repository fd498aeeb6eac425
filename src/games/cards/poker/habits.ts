// How each seat has played so far, as anybody at the table could have counted.
import { sum } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import { startingEquity } from './equity.js';
import type { Cards, Event } from './hand.js';

/** Before the flop or after it, and whether somebody has bet more than the blinds on that street. */
export type Occasion = 'unraised' | 'raised' | 'checked' | 'bet';

export interface Tally {
  readonly turns: number;
  readonly folds: number;
  /** Bets and raises, the all-ins among them. */
  readonly raises: number;
  readonly allIns: number;
}

export interface Habit extends Readonly<Record<Occasion, Tally>> {
  /** The hands that it showed after raising before the flop, and the poor ones among them. */
  readonly shown: number;
  readonly shownPoor: number;
}

const NO_TALLY: Tally = { turns: 0, folds: 0, raises: 0, allIns: 0 };

export const NO_HABIT: Habit = {
  unraised: NO_TALLY,
  raised: NO_TALLY,
  checked: NO_TALLY,
  bet: NO_TALLY,
  shown: 0,
  shownPoor: 0,
};

/** A starting hand with less equity loses to most others. */
const POOR = 0.5;

/** The log-odds that a stranger plays whatever the cards, and what each thing seen adds to them. */
const RECKLESS = { stranger: -0.5, allIn: 1, otherTurn: -0.22, shownPoor: 2, shownGood: -0.6 };

export interface Decision {
  readonly occasion: Occasion;
  readonly board: Cards;
  readonly kind: 'fold' | 'check' | 'call' | 'raise';
  readonly allIn: boolean;
  /** What a raise added to the bet, in pots. */
  readonly size: number;
}

export function occasionOf(board: Cards, isRaised: boolean): Occasion {
  if (board.length === 0) return isRaised ? 'raised' : 'unraised';
  return isRaised ? 'bet' : 'checked';
}

/** What a seat chose to do in one hand. */
export function decisionsOf(seat: Seat, log: readonly Event[]): Decision[] {
  const decisions: Decision[] = [];
  const bets = new Map<Seat, number>();
  let board: Cards = [];
  let collected = 0;
  let isRaised = false;
  for (const event of log) {
    if (event.kind === 'street') {
      [board, collected, isRaised] = [event.board, event.pot, false];
      bets.clear();
    }
    if (event.kind !== 'acted') continue;
    const { action, amount, allIn } = event;
    const kind = action === 'bet' ? 'raise' : action;
    const before = bets.get(event.seat) ?? 0;
    if (event.seat === seat && kind !== 'small-blind' && kind !== 'big-blind') {
      const toMatch = Math.max(0, ...bets.values());
      const pot = collected + sum([...bets.values()]) + toMatch - before;
      const size = kind === 'raise' ? Math.max(0, amount - toMatch) / pot : 0;
      decisions.push({ occasion: occasionOf(board, isRaised), board, kind, allIn, size });
    }
    bets.set(event.seat, kind === 'raise' ? amount : before + amount);
    isRaised ||= kind === 'raise';
  }
  return decisions;
}

/** A seat's habit once the hand in `log` is counted too. */
export function withHand(habit: Habit, seat: Seat, log: readonly Event[]): Habit {
  const next = { ...habit };
  for (const { occasion, kind, allIn } of decisionsOf(seat, log)) {
    const { turns, folds, raises, allIns } = next[occasion];
    next[occasion] = {
      turns: turns + 1,
      folds: folds + Number(kind === 'fold'),
      raises: raises + Number(kind === 'raise'),
      allIns: allIns + Number(kind === 'raise' && allIn),
    };
  }
  const shown = log.find((event) => event.kind === 'shown' && event.seat === seat);
  const raisedEarly =
    next.unraised.raises + next.raised.raises > habit.unraised.raises + habit.raised.raises;
  if (shown?.kind !== 'shown' || !raisedEarly) return next;
  const isPoor = startingEquity(shown.cards) < POOR;
  return { ...next, shown: next.shown + 1, shownPoor: next.shownPoor + Number(isPoor) };
}

/** Over every occasion. */
export function countOf({ unraised, raised, checked, bet }: Habit, what: keyof Tally): number {
  return unraised[what] + raised[what] + checked[what] + bet[what];
}

/** How likely it is, from 0 to 1, that a seat's moves tell nothing of its cards. */
export function recklessness(habit: Habit): number {
  const allIns = countOf(habit, 'allIns');
  const logOdds =
    RECKLESS.stranger +
    RECKLESS.allIn * allIns +
    RECKLESS.otherTurn * (countOf(habit, 'turns') - allIns) +
    RECKLESS.shownPoor * habit.shownPoor +
    RECKLESS.shownGood * (habit.shown - habit.shownPoor);
  return 1 / (1 + Math.exp(-logOdds));
}
