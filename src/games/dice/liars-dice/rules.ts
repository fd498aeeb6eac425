import type { z } from 'zod';
import { itemAt, range, sum } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { duration, flag, positiveDuration, section, wholeNumber } from '../../../base/schema.js';
import type { Rng } from '../../engine/rng.js';
import type { Input, Outcome, Rules, Seat, Viewer } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { type Die, rollDice, sortedDice } from '../../kit/dice.js';
import { notYourTurn } from '../../kit/duel.js';
import {
  FEWEST_PLAYERS,
  type Party,
  interruptParty,
  lastOneIn,
  nextSeat,
  without,
} from '../../kit/party.js';
import { type Bid, type Move, beats, bidName, raises, tally } from './bids.js';

const MOST_PLAYERS = 4;
const MOST_DICE = 6;

export const options = section({
  turnTime: positiveDuration,
  revealTime: duration,
  players: wholeNumber(FEWEST_PLAYERS, MOST_PLAYERS),
  dice: wholeNumber(1, MOST_DICE),
  onesWild: flag,
});

export type Options = z.output<typeof options>;

export interface SeatsBid extends Bid {
  readonly seat: Seat;
}

export interface Showdown {
  readonly bid: SeatsBid;
  readonly caller: Seat;
  readonly cups: readonly (readonly Die[])[];
  readonly found: number;
  readonly loser: Seat;
}

interface Board {
  /** How many dice each seat has. */
  readonly counts: readonly number[];
  /** This round's, in order. */
  readonly bids: readonly SeatsBid[];
  readonly toMove: Seat;
  /** The latest call, of this round or an earlier one. */
  readonly showdown: Showdown | null;
}

export interface State extends Board {
  readonly options: Options;
  readonly cups: readonly (readonly Die[])[];
  readonly party: Party;
  /** While the cups are lifted, when they are rolled again. */
  readonly resumeAt: number | null;
  readonly turn: number;
  readonly outcome: Outcome | null;
}

export interface View extends Board {
  readonly viewer: Viewer;
  /** The viewer's dice. */
  readonly cup: readonly Die[];
  readonly onesWild: boolean;
  readonly lifted: boolean;
  readonly over: boolean;
}

export type Event =
  | { readonly kind: 'rolled' }
  | { readonly kind: 'left'; readonly seat: Seat }
  | ({ readonly kind: 'bid' } & SeatsBid)
  | ({ readonly kind: 'called' } & Showdown);

type Result = Step<State, Event> | Refusal;

export function openRaises({ bids, counts }: Board): Bid[] {
  return raises(bids.at(-1), sum(counts));
}

function newRound(state: State, rng: Rng): Step<State, Event> {
  const cups = state.counts.map((count) => sortedDice(rollDice(rng, count)));
  return {
    state: { ...state, cups, bids: [], resumeAt: null, turn: state.turn + 1 },
    events: [toAll({ kind: 'rolled' })],
  };
}

function raise(state: State, bid: Bid): Result {
  const { bids, toMove: seat } = state;
  const inPlay = sum(state.counts);
  const standing = bids.at(-1);
  if (bid.count < 1 || bid.count > inPlay)
    return refuse('illegal-move', 'liars-dice.no-such-count', { inPlay });
  if (standing && !beats(bid, standing)) {
    const [least] = openRaises(state);
    return least
      ? refuse('illegal-move', 'liars-dice.too-low', { bid: bidName(standing), ...least })
      : refuse('illegal-move', 'liars-dice.no-raise');
  }
  const made = { seat, ...bid };
  return {
    state: {
      ...state,
      bids: [...bids, made],
      toMove: nextSeat(state.party, seat),
      turn: state.turn + 1,
    },
    events: [toAll({ kind: 'bid', ...made })],
  };
}

function call(state: State, now: number): Result {
  const { cups, toMove: caller, options: chosen } = state;
  const bid = state.bids.at(-1);
  if (!bid) return refuse('wrong-state', 'liars-dice.no-bid-yet');
  const found = tally(bid.face, cups.flat(), chosen.onesWild);
  const loser = found >= bid.count ? caller : bid.seat;
  const left = itemAt(state.counts, loser) - 1;
  const party = left > 0 ? state.party : without(state.party, loser);
  const showdown = { bid, caller, cups, found, loser };
  return {
    state: {
      ...state,
      counts: state.counts.with(loser, left),
      party,
      showdown,
      toMove: left > 0 ? loser : nextSeat(party, loser),
      resumeAt: now + chosen.revealTime,
      outcome: lastOneIn(party, 'last-with-dice'),
    },
    events: [toAll({ kind: 'called', ...showdown })],
  };
}

function interrupt(
  state: State,
  input: Exclude<Input<Move>, { kind: 'move' | 'wake' }>,
  rng: Rng,
): Result {
  const result = interruptParty(state.party, input, (seat) => itemAt(state.counts, seat));
  if (result instanceof Refusal) return result;
  if (result.outcome || input.kind !== 'leave')
    return { state: { ...state, ...result }, events: [] };
  const { seat } = input;
  const toMove = seat === state.toMove ? nextSeat(result.party, seat) : state.toMove;
  const rest = { ...state, ...result, toMove, counts: state.counts.with(seat, 0) };
  // The bids counted on the leaver's dice, so the round starts again.
  const step = state.resumeAt === null ? newRound(rest, rng) : { state: rest, events: [] };
  return { ...step, events: [toAll({ kind: 'left', seat }), ...step.events] };
}

export const rules: Rules<Options, State, Move, View, Event> = {
  start: (chosen, { length: seats }, rng) =>
    newRound(
      {
        options: chosen,
        counts: range(seats).fill(chosen.dice),
        cups: [],
        bids: [],
        toMove: rng.below(seats),
        showdown: null,
        party: { seats, gone: [] },
        resumeAt: null,
        turn: 0,
        outcome: null,
      },
      rng,
    ),

  apply(state, input, { rng, ms }) {
    const lifted = state.resumeAt !== null;
    if (input.kind === 'wake') return lifted ? newRound(state, rng) : { state, events: [] };
    if (input.kind !== 'move') return interrupt(state, input, rng);
    if (lifted) return refuse('wrong-state', 'liars-dice.cups-lifted');
    if (input.seat !== state.toMove) return notYourTurn();
    return input.move === 'call' ? call(state, ms) : raise(state, input.move);
  },

  waiting: ({ toMove, turn, options: { turnTime }, resumeAt, outcome }) =>
    outcome || resumeAt !== null ? [] : [{ seat: toMove, turn, ms: turnTime }],
  wakeAt: ({ resumeAt, outcome }) => (outcome ? null : resumeAt),

  view: (
    { counts, bids, toMove, showdown, cups, options: { onesWild }, resumeAt, outcome },
    viewer,
  ) => ({
    counts,
    bids,
    toMove,
    showdown,
    viewer,
    onesWild,
    cup: viewer === 'watcher' ? [] : itemAt(cups, viewer),
    lifted: resumeAt !== null,
    over: outcome !== null,
  }),

  legal(view) {
    if (view.over || view.lifted || view.viewer !== view.toMove) return [];
    return view.bids.length > 0 ? ['call', ...openRaises(view)] : openRaises(view);
  },

  auto: (view) => openRaises(view)[0] ?? 'call',
  out: ({ party }) => party.gone,
  outcome: ({ outcome }) => outcome,
};
