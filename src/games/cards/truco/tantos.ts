import type { Seat } from '../../engine/rules.js';
import type { Telling } from './table.js';
import { sideOf } from './tricks.js';

export interface Claim {
  readonly seat: Seat;
  readonly tantos: number;
}

/**
 * Tantos as they are told at a table. `claims` are in order from mano, and the earlier wins a tie.
 * Only the side that is behind speaks, and nobody gives away a number that does not win.
 */
export function tellTantos(
  first: Claim,
  ...rest: readonly Claim[]
): { readonly tellings: Telling[]; readonly winner: Seat } {
  const tellings: Telling[] = [first];
  let best = first;
  const isDue = ({ seat }: Claim): boolean =>
    sideOf(seat) !== sideOf(best.seat) && !tellings.some((told) => told.seat === seat);
  for (let next = rest.find(isDue); next; next = rest.find(isDue)) {
    const isEarlier = rest.indexOf(next) < rest.indexOf(best);
    const wins = next.tantos > best.tantos || (next.tantos === best.tantos && isEarlier);
    tellings.push(wins ? next : { seat: next.seat, tantos: null });
    if (wins) best = next;
  }
  return { tellings, winner: best.seat };
}
