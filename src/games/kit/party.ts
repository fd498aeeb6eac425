// Turns, leavers and places in a game for two or more, where the rest play on when one goes.
import { range } from '../../base/lists.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import { drawn, rankedBy } from '../engine/outcome.js';
import type { Input, Outcome, Seat } from '../engine/rules.js';

export const FEWEST_PLAYERS = 2;

export interface Party {
  readonly seats: number;
  /** Those who left or were knocked out, earliest first. It is what `Rules.out` gives. */
  readonly gone: readonly Seat[];
}

/** The higher, the better placed. */
export type Standing = (seat: Seat) => number;

/** `Game.seats` for a module file's `players`. */
export function seatsUpTo(players: number): number[] {
  return range(players + 1).slice(FEWEST_PLAYERS);
}

export function stillIn({ seats, gone }: Party): Seat[] {
  return range(seats).filter((seat) => !gone.includes(seat));
}

/** The first seat after `from` that is still in. `from` itself may have gone. */
export function nextSeat({ seats, gone }: Party, from: Seat, direction: 1 | -1 = 1): Seat {
  const inOrder = range(seats).map((step) => (from + direction * (step + 1) + seats) % seats);
  return inOrder.find((seat) => !gone.includes(seat)) ?? from;
}

export function without(party: Party, seat: Seat): Party {
  return party.gone.includes(seat) ? party : { ...party, gone: [...party.gone, seat] };
}

/** Those still in by their standing, and below them those who went, the latest first. */
export function placed(party: Party, standing: Standing, reason: string): Outcome {
  const { seats, gone } = party;
  const lowest = Math.min(...stillIn(party).map(standing));
  const scoreOf = (seat: Seat): number =>
    gone.includes(seat) ? lowest - gone.length + gone.indexOf(seat) : standing(seat);
  return rankedBy(range(seats).map(scoreOf), reason);
}

/** The win of the only seat left, or null while there are more. */
export function lastOneIn(party: Party, reason: string): Outcome | null {
  return stillIn(party).length > 1 ? null : placed(party, () => 0, reason);
}

/**
 * What an input that is not play does. With a null outcome a seat has left and play goes on: the
 * game puts its pieces away and, if it was to move, passes the turn to `nextSeat`.
 */
export function interruptParty(
  party: Party,
  input: Exclude<Input<unknown>, { kind: 'move' | 'wake' }>,
  standing: Standing,
): { readonly party: Party; readonly outcome: Outcome | null } | Refusal {
  if (input.kind === 'join') return refuse('wrong-state', 'board.no-late-entry');
  if (input.kind === 'leave') {
    const rest = without(party, input.seat);
    return { party: rest, outcome: lastOneIn(rest, 'forfeit') };
  }
  const isAgreed = input.why === 'agreed';
  return {
    party,
    outcome: isAgreed ? drawn(party.seats, 'agreed') : placed(party, standing, 'cap'),
  };
}
