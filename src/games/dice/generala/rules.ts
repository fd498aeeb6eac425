import type { z } from 'zod';
import { itemAt, range } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { positiveDuration, section, wholeNumber } from '../../../base/schema.js';
import type { Rng } from '../../engine/rng.js';
import type { Input, Outcome, Rules, Seat, Viewer } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { type Die, rollDice, sortedDice } from '../../kit/dice.js';
import { notYourTurn } from '../../kit/duel.js';
import {
  FEWEST_PLAYERS,
  type Party,
  interruptParty,
  nextSeat,
  placed,
  stillIn,
} from '../../kit/party.js';
import {
  DICE,
  type Hand,
  type Prizes,
  type Row,
  type Sheet,
  freeRows,
  makes,
  remove,
  rowName,
  scoreOf,
  totalOf,
  waysToKeep,
} from './sheet.js';

const MOST_PLAYERS = 6;
const HIGHEST_PRIZE = 500;
export const ROLLS = 3;

const prize = wholeNumber(1, HIGHEST_PRIZE);

export const options = section({
  turnTime: positiveDuration,
  players: wholeNumber(FEWEST_PLAYERS, MOST_PLAYERS),
  prizes: section({
    escalera: prize,
    full: prize,
    poker: prize,
    generala: prize,
    doble: prize,
    served: wholeNumber(0, HIGHEST_PRIZE),
  }),
});

export type Options = z.output<typeof options>;

export type Move =
  | { readonly kind: 'roll'; readonly kept: readonly Die[] }
  | { readonly kind: 'score'; readonly row: Row };

export interface Roll extends Hand {
  /** The dice that were set aside for it. */
  readonly kept: readonly Die[];
}

export interface Offer {
  readonly row: Row;
  readonly points: number;
}

export interface Entry extends Offer {
  readonly seat: Seat;
}

interface Board {
  readonly sheets: readonly Sheet[];
  readonly prizes: Prizes;
  readonly party: Party;
  readonly toMove: Seat;
  readonly hand: Roll;
  readonly last: Entry | null;
}

export interface State extends Board {
  readonly turnTime: number;
  readonly turn: number;
  readonly outcome: Outcome | null;
}

export interface View extends Board {
  readonly viewer: Viewer;
  readonly over: boolean;
}

export type Event =
  | { readonly kind: 'opened' }
  | { readonly kind: 'left' | 'rolled' | 'served'; readonly seat: Seat }
  | ({ readonly kind: 'scored' } & Entry);

type Result = Step<State, Event> | Refusal;

const NOT_ROLLED: Roll = { dice: [], kept: [], rolls: 0 };

/** What the dice would score in each free row of the seat to move, best first. */
export function offers({ sheets, toMove, hand, prizes }: Board): Offer[] {
  if (hand.rolls === 0) return [];
  const sheet = itemAt(sheets, toMove);
  return freeRows(sheet)
    .map((row) => ({ row, points: scoreOf(row, hand, sheet, prizes) }))
    .sort((one, other) => other.points - one.points);
}

function totalFor({ sheets }: Board, seat: Seat): number {
  return totalOf(itemAt(sheets, seat));
}

function passTurn(state: State): State {
  const { party, sheets } = state;
  const isFull = stillIn(party).every((seat) => freeRows(itemAt(sheets, seat)).length === 0);
  return {
    ...state,
    toMove: nextSeat(party, state.toMove),
    hand: NOT_ROLLED,
    turn: state.turn + 1,
    outcome: isFull ? placed(party, (seat) => totalFor(state, seat), 'total') : null,
  };
}

/** Why these dice cannot be kept or rolled, if they cannot. */
export function whyNotRoll({ dice, rolls }: Hand, named: readonly Die[]): Refusal | null {
  if (rolls === ROLLS) return refuse('wrong-state', 'generala.no-rolls-left');
  if (remove(dice, named)) return null;
  return rolls === 0
    ? refuse('wrong-state', 'generala.roll-first')
    : refuse('illegal-move', 'generala.no-such-dice', { named, dice });
}

function roll(state: State, kept: readonly Die[], rng: Rng): Result {
  const { toMove: seat, party } = state;
  const refusal = whyNotRoll(state.hand, kept);
  if (refusal) return refusal;
  if (kept.length === DICE) return refuse('illegal-move', 'generala.keeps-all');
  const dice = sortedDice([...kept, ...rollDice(rng, DICE - kept.length)]);
  const hand = { dice, kept, rolls: state.hand.rolls + 1 };
  const rolled = { ...state, hand, turn: state.turn + 1 };
  const events = [toAll<Event>({ kind: 'rolled', seat })];
  if (hand.rolls > 1 || !makes('generala', dice)) return { state: rolled, events };
  const standing = (each: Seat): number => (each === seat ? Infinity : totalFor(state, each));
  return {
    state: { ...rolled, outcome: placed(party, standing, 'served') },
    events: [...events, toAll({ kind: 'served', seat })],
  };
}

function score(state: State, row: Row): Result {
  const { sheets, toMove: seat, hand, prizes } = state;
  if (hand.rolls === 0) return refuse('wrong-state', 'generala.roll-first');
  const sheet = itemAt(sheets, seat);
  if (sheet[row] !== undefined) {
    return refuse('illegal-move', 'generala.row-taken', {
      row: rowName(row),
      free: freeRows(sheet).map(rowName),
    });
  }
  const last = { seat, row, points: scoreOf(row, hand, sheet, prizes) };
  return {
    state: passTurn({
      ...state,
      sheets: sheets.with(seat, { ...sheet, [row]: last.points }),
      last,
    }),
    events: [toAll({ kind: 'scored', ...last })],
  };
}

function interrupt(state: State, input: Exclude<Input<Move>, { kind: 'move' | 'wake' }>): Result {
  const result = interruptParty(state.party, input, (seat) => totalFor(state, seat));
  if (result instanceof Refusal) return result;
  const after = { ...state, ...result };
  if (result.outcome || input.kind !== 'leave') return { state: after, events: [] };
  const { seat } = input;
  return {
    state: seat === state.toMove ? passTurn(after) : after,
    events: [toAll({ kind: 'left', seat })],
  };
}

export const rules: Rules<Options, State, Move, View, Event> = {
  start: ({ turnTime, prizes }, { length: seats }, rng) => ({
    state: {
      sheets: range(seats).map(() => ({})),
      prizes,
      party: { seats, gone: [] },
      toMove: rng.below(seats),
      hand: NOT_ROLLED,
      last: null,
      turnTime,
      turn: 0,
      outcome: null,
    },
    events: [toAll({ kind: 'opened' })],
  }),

  apply(state, input, { rng }) {
    if (input.kind === 'wake') return { state, events: [] };
    if (input.kind !== 'move') return interrupt(state, input);
    if (input.seat !== state.toMove) return notYourTurn();
    const { move } = input;
    return move.kind === 'roll' ? roll(state, move.kept, rng) : score(state, move.row);
  },

  waiting: ({ toMove, turn, turnTime, outcome }) =>
    outcome ? [] : [{ seat: toMove, turn, ms: turnTime }],
  wakeAt: () => null,
  view: ({ sheets, prizes, party, toMove, hand, last, outcome }, viewer) => ({
    sheets,
    prizes,
    party,
    toMove,
    hand,
    last,
    viewer,
    over: outcome !== null,
  }),

  legal(view) {
    if (view.over || view.viewer !== view.toMove) return [];
    const keeps = view.hand.rolls < ROLLS ? waysToKeep(view.hand.dice) : [];
    return [
      ...offers(view).map(({ row }): Move => ({ kind: 'score', row })),
      ...keeps.map((kept): Move => ({ kind: 'roll', kept })),
    ];
  },

  auto(view) {
    const [best] = offers(view);
    return best ? { kind: 'score', row: best.row } : { kind: 'roll', kept: [] };
  },

  out: ({ party }) => party.gone,
  outcome: ({ outcome }) => outcome,
};
