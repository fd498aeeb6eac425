// How each seat has played so far, as anybody at the table could have counted.
import type { Seat } from '../../engine/rules.js';
import type { Action, Event } from './hand.js';

export interface Habit {
  /** Times it has acted, blinds aside. */
  readonly turns: number;
  /** Of those, the bets and raises. */
  readonly raises: number;
}

export const NO_HABIT: Habit = { turns: 0, raises: 0 };

const RAISES: readonly Action[] = ['bet', 'raise'];
const BLINDS: readonly Action[] = ['small-blind', 'big-blind'];

/** A seat's habit once the hand in `log` is counted too. */
export function withHand(habit: Habit, seat: Seat, log: readonly Event[]): Habit {
  const actions = log.flatMap((event) =>
    event.kind === 'acted' && event.seat === seat ? event.action : [],
  );
  return {
    turns: habit.turns + actions.filter((action) => !BLINDS.includes(action)).length,
    raises: habit.raises + actions.filter((action) => RAISES.includes(action)).length,
  };
}
