// A duel of rounds: the first to win enough of them wins, and a tied round is played again.
import type { z } from 'zod';
import { range } from '../../base/lists.js';
import { Refusal } from '../../base/refusal.js';
import { wholeNumber } from '../../base/schema.js';
import { drawn, wonBy } from '../engine/outcome.js';
import type { Input, Outcome, Seat } from '../engine/rules.js';
import type { Step } from '../engine/step.js';
import { DUEL_SEATS, interrupt } from './duel.js';

const MOST_WINS = 8;
const MOST_ROUNDS = 99;
const maxRounds = wholeNumber(1, MOST_ROUNDS);

/** To spread into a `section`, which is then refined with `...ENOUGH_ROUNDS`. */
export const firstToFields = { firstTo: wholeNumber(1, MOST_WINS), maxRounds };

/** Likewise, for a game that counts as "best of three". */
export const bestOfFields = {
  bestOf: wholeNumber(1, 2 * MOST_WINS - 1).refine((count) => count % 2 === 1, {
    error: 'expected an odd number',
  }),
  maxRounds,
};

export type RoundOptions =
  z.output<z.ZodObject<typeof firstToFields>> | z.output<z.ZodObject<typeof bestOfFields>>;

export interface Rounds {
  readonly toWin: number;
  /** After this many, ties included, the match is drawn. */
  readonly most: number;
  /** Of each round played. Null is a tie. */
  readonly winners: readonly (Seat | null)[];
}

export function noRounds(options: RoundOptions): Rounds {
  const toWin = 'firstTo' in options ? options.firstTo : Math.ceil(options.bestOf / 2);
  return { toWin, most: options.maxRounds, winners: [] };
}

/** The arguments of `refine` that reject a match too short for anyone to win. */
export const ENOUGH_ROUNDS = [
  (options: RoundOptions): boolean => options.maxRounds >= noRounds(options).toWin,
  { error: 'expected at least as many rounds as it takes to win', path: ['maxRounds'] as string[] },
] as const;

export function afterRound(rounds: Rounds, winner: Seat | null): Rounds {
  return { ...rounds, winners: [...rounds.winners, winner] };
}

export function winsOf({ winners }: Rounds, seat: Seat): number {
  return winners.filter((winner) => winner === seat).length;
}

/** Rounds won, by seat. */
export function scoreOf(rounds: Rounds): number[] {
  return range(DUEL_SEATS).map((seat) => winsOf(rounds, seat));
}

/** The seat with the higher figure, or null if they tie. */
export function higherOf([first = 0, second = 0]: readonly number[]): Seat | null {
  return first === second ? null : Number(second > first);
}

/** Null while there are rounds to play. Its reasons are worded in `common.reasons`. */
export function roundsOutcome(rounds: Rounds): Outcome | null {
  const winner = scoreOf(rounds).indexOf(rounds.toWin);
  if (winner >= 0) return wonBy(winner, DUEL_SEATS, 'rounds');
  return rounds.winners.length >= rounds.most ? drawn(DUEL_SEATS, 'round-limit') : null;
}

/** The step for an input that is not play. At a time cap, whoever has won more rounds wins. */
export function interruptRounds<
  State extends { readonly rounds: Rounds; readonly outcome: Outcome | null },
>(
  state: State,
  input: Exclude<Input<unknown>, { kind: 'move' | 'wake' }>,
): Step<State, never> | Refusal {
  const outcome = interrupt(input, (seat) => winsOf(state.rounds, seat));
  return outcome instanceof Refusal ? outcome : { state: { ...state, outcome }, events: [] };
}
