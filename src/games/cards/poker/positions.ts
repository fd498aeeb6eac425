import { range } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import { FEWEST_PLAYERS, type Party, nextSeat, stillIn } from '../../kit/party.js';

/** The button and the small blind may be on an empty seat, which posts nothing. */
export interface Positions {
  readonly button: Seat;
  readonly small: Seat;
  readonly big: Seat;
}

function isHeadsUp(party: Party): boolean {
  return stillIn(party).length === FEWEST_PLAYERS;
}

export function firstPositions(party: Party, button: Seat): Positions {
  const small = isHeadsUp(party) ? button : nextSeat(party, button);
  return { button, small, big: nextSeat(party, small) };
}

/**
 * The dead-button rule: the big blind moves on one player, and the small blind and the button
 * follow it seat by seat. So nobody skips a big blind, or posts two running.
 */
export function nextPositions(party: Party, last: Positions): Positions {
  const big = nextSeat(party, last.big);
  if (!isHeadsUp(party)) return { button: last.small, small: last.big, big };
  const button = nextSeat(party, big);
  return { button, small: button, big };
}

/** Every seat, clockwise, ending with `seat` itself. */
export function seatsAfter(seat: Seat, seats: number): Seat[] {
  return range(seats).map((step) => (seat + 1 + step) % seats);
}
