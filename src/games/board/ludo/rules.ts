import type { z } from 'zod';
import { itemAt, range } from '../../../base/lists.js';
import { type Refusal, refuse } from '../../../base/refusal.js';
import { section } from '../../../base/schema.js';
import type { Rng } from '../../engine/rng.js';
import type { Outcome, Seat } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { type Die, DIE_FACES, rollDie } from '../../kit/dice.js';
import { nextSeat, type Party, placed } from '../../kit/party.js';
import {
  type Advance,
  after,
  distanceCovered,
  pawnName,
  type Pawns,
  PAWNS_EACH,
  YARD,
} from '../../kit/race/pawns.js';
import { raceFields, raceRules, type RaceState, type SeenRace } from '../../kit/race/turns.js';
import { advanceOf, advances, finished, GOAL } from './track.js';

export const options = section(raceFields);

export type Options = z.output<typeof options>;

/** A roll, or the pawn to move, from 0. */
export type Move = 'roll' | number;

export interface Roll {
  readonly seat: Seat;
  readonly die: Die;
  /** Null while a pawn is being chosen, or if none could move. */
  readonly advance: Advance | null;
}

export interface Board {
  readonly pawns: Pawns;
  readonly toMove: Seat;
  /** The die that the seat to move must choose a pawn for. Null when it must roll. */
  readonly pending: Die | null;
  readonly last: Roll | null;
  readonly rollsLeft: number;
}

export type State = RaceState<Board>;
export type View = SeenRace<Board>;

export type Event =
  | { readonly kind: 'opened' }
  | { readonly kind: 'left'; readonly seat: Seat }
  /** `played` is a roll whose only move was made at once, and `chosen` the move after a `choice`. */
  | ({ readonly kind: 'stuck' | 'choice' | 'played' | 'chosen' } & Roll);

type Result = Step<State, Event> | Refusal;

function outcomeOf({ pawns, rollsLeft }: Board, party: Party, mover: Seat): Outcome | null {
  const hasWon = finished(pawns, mover) === PAWNS_EACH;
  if (!hasWon && rollsLeft > 0) return null;
  return placed(party, (seat) => distanceCovered(pawns, seat), hasWon ? 'all-home' : 'roll-limit');
}

/** Spends a die, on a move or on none. */
function settle(state: State, kind: 'stuck' | 'played' | 'chosen', last: Roll): Result {
  const { party } = state;
  const { seat, die, advance } = last;
  const board: Board = {
    pawns: advance ? after(state.board.pawns, advance) : state.board.pawns,
    toMove: die === DIE_FACES ? seat : nextSeat(party, seat),
    pending: null,
    last,
    rollsLeft: state.board.rollsLeft - 1,
  };
  return {
    state: { ...state, board, turn: state.turn + 1, outcome: outcomeOf(board, party, seat) },
    events: [toAll({ kind, ...last })],
  };
}

function roll(state: State, seat: Seat, rng: Rng): Result {
  const die = rollDie(rng);
  const [advance = null, another] = advances(state.board.pawns, seat, die);
  if (!another) return settle(state, advance ? 'played' : 'stuck', { seat, die, advance });
  const last = { seat, die, advance: null };
  return {
    state: { ...state, board: { ...state.board, pending: die, last }, turn: state.turn + 1 },
    events: [toAll({ kind: 'choice', ...last })],
  };
}

function play(state: State, seat: Seat, move: Move, rng: Rng): Result {
  const { pawns, pending: die } = state.board;
  if (die === null) {
    return move === 'roll' ? roll(state, seat, rng) : refuse('wrong-state', 'ludo.roll-first');
  }
  const movable = advances(pawns, seat, die).map(({ pawn }) => pawn + 1);
  if (move === 'roll') return refuse('wrong-state', 'ludo.already-rolled', { die, movable });
  const advance = advanceOf(pawns, { seat, pawn: move }, die);
  if (advance) return settle(state, 'chosen', { seat, die, advance });
  const from = itemAt(itemAt(pawns, seat), move);
  const cause = from === YARD ? 'needs-six' : from === GOAL ? 'already-home' : 'needs-exact';
  const pawn = pawnName({ seat, pawn: move }, pawns);
  return refuse('illegal-move', `ludo.${cause}`, { pawn, die, movable, needed: GOAL - from });
}

function dropSeat(state: State, seat: Seat): Step<State, Event> {
  const { toMove, pending, last } = state.board;
  // A die that the leaver had not used goes with them.
  const unused = { pending: null, last: pending === null ? last : null };
  const passed = seat === toMove ? { toMove: nextSeat(state.party, seat), ...unused } : null;
  const board = { ...state.board, ...passed };
  return {
    state: { ...state, board, turn: passed ? state.turn + 1 : state.turn },
    events: [toAll({ kind: 'left', seat })],
  };
}

/** What the seat to move can do with the die that it rolled. */
export function choices({ pawns, toMove, pending, over }: View): Advance[] {
  return pending === null || over ? [] : advances(pawns, toMove, pending);
}

export const rules = raceRules<Options, Board, Event>({
  setUp: ({ maxRolls }, seats, toMove) => ({
    pawns: range(seats).map(() => range(PAWNS_EACH).fill(YARD)),
    toMove,
    pending: null,
    last: null,
    rollsLeft: maxRolls,
  }),
  play,
  dropSeat,
  choices,
});
