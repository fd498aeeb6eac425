// What the rules of every race share: one seat rolls, and then chooses a pawn if it has to.

import { Refusal } from '../../../base/refusal.js';
import { positiveDuration, wholeNumber } from '../../../base/schema.js';
import type { Rng } from '../../engine/rng.js';
import type { Outcome, Rules, Seat, Viewer } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { notYourTurn } from '../duel.js';
import { FEWEST_PLAYERS, interruptParty, type Party } from '../party.js';
import { type Advance, CORNERS, distanceCovered, type Pawns, type RaceMove } from './pawns.js';

interface RaceBoard {
  readonly pawns: Pawns;
  readonly toMove: Seat;
  /** What the seat to move must choose a pawn for. Null when it must roll. */
  readonly pending: unknown;
}

export interface RaceState<Board> {
  readonly board: Board;
  readonly party: Party;
  readonly turnTime: number;
  readonly turn: number;
  readonly outcome: Outcome | null;
}

/** Nothing in a race is hidden. */
export type SeenRace<Board> = Board & { readonly viewer: Viewer; readonly over: boolean };

interface Race<Options, Board, Event> {
  /** The board at the start, with `first` to move. */
  setUp(options: Options, seats: number, first: Seat): Board;
  /** The move of the seat whose turn it is. */
  play(
    state: RaceState<Board>,
    seat: Seat,
    move: RaceMove,
    rng: Rng,
  ): Step<RaceState<Board>, Event> | Refusal;
  /** Goes on without a seat, which has left the party and whose pawns are gone. */
  dropSeat(state: RaceState<Board>, seat: Seat): Step<RaceState<Board>, Event>;
  choices(view: SeenRace<Board>): Advance[];
}

const SHORTEST_GAME = 20;
const LONGEST_GAME = 10_000;

export const raceFields = {
  turnTime: positiveDuration,
  players: wholeNumber(FEWEST_PLAYERS, CORNERS.length),
  maxRolls: wholeNumber(SHORTEST_GAME, LONGEST_GAME),
};

export function raceRules<
  Options extends { readonly turnTime: number },
  Board extends RaceBoard,
  Event,
>(
  race: Race<Options, Board, Event>,
): Rules<
  Options,
  RaceState<Board>,
  RaceMove,
  SeenRace<Board>,
  Event | { readonly kind: 'opened' }
> {
  return {
    start(options, { length: seats }, rng) {
      const board = race.setUp(options, seats, rng.below(seats));
      const { turnTime } = options;
      const state = { board, party: { seats, gone: [] }, turnTime, turn: 0, outcome: null };
      return { state, events: [toAll({ kind: 'opened' })] };
    },
    apply(state, input, { rng }) {
      if (input.kind === 'wake') return { state, events: [] };
      const { pawns, toMove } = state.board;
      if (input.kind === 'move')
        return input.seat === toMove ? race.play(state, toMove, input.move, rng) : notYourTurn();
      const result = interruptParty(state.party, input, (seat) => distanceCovered(pawns, seat));
      if (result instanceof Refusal) return result;
      const next = { ...state, ...result };
      if (result.outcome || input.kind !== 'leave') return { state: next, events: [] };
      const board = { ...state.board, pawns: pawns.with(input.seat, []) };
      return race.dropSeat({ ...next, board }, input.seat);
    },
    waiting: ({ board, turn, turnTime, outcome }) =>
      outcome ? [] : [{ seat: board.toMove, turn, ms: turnTime }],
    wakeAt: () => null,
    view: ({ board, outcome }, viewer) => ({ ...board, viewer, over: outcome !== null }),
    legal(view) {
      if (view.over || view.viewer !== view.toMove) return [];
      return view.pending === null ? ['roll'] : race.choices(view).map(({ pawn }) => pawn);
    },
    auto: (view) =>
      race.choices(view).sort((one, other) => other.from - one.from)[0]?.pawn ?? 'roll',
    out: ({ party }) => party.gone,
    outcome: ({ outcome }) => outcome,
  };
}
