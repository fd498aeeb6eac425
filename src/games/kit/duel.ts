// What every game for two has in common, whether or not its seats take turns.
import { range } from '../../base/lists.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import { drawn, rankedBy, wonBy } from '../engine/outcome.js';
import type { Input, Outcome, Seat } from '../engine/rules.js';

export const DUEL_SEATS = 2;

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

export function notYourTurn(): Refusal {
  return refuse('not-your-turn', 'board.not-your-turn');
}

/** How an input that is not play ends a duel. At a cap, the seat with the higher `standing` wins. */
export function interrupt(
  input: Exclude<Input<unknown>, { kind: 'move' | 'wake' }>,
  standing: (seat: Seat) => number,
): Outcome | Refusal {
  switch (input.kind) {
    case 'join':
      return refuse('wrong-state', 'board.no-late-entry');
    case 'leave':
      return wonBy(rivalOf(input.seat), DUEL_SEATS, 'forfeit');
    case 'end':
      return input.why === 'agreed'
        ? drawn(DUEL_SEATS, 'agreed')
        : rankedBy(range(DUEL_SEATS).map(standing), 'cap');
  }
}
