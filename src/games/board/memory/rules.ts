import type { z } from 'zod';
import { itemAt, range } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { positiveDuration, section, wholeNumber } from '../../../base/schema.js';
import { rankedBy } from '../../engine/outcome.js';
import { pick, shuffled } from '../../engine/rng.js';
import type { Outcome, Rules, Seat, Viewer } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { squareName } from '../../kit/coordinates.js';
import { DUEL_SEATS, interrupt, notYourTurn, rivalOf } from '../../kit/duel.js';
import type { Square } from '../../kit/grid.js';
import {
  FACES,
  type Face,
  type Flip,
  type Layout,
  PAIR,
  faceDown,
  flipAt,
  isPair,
  pairsOf,
  triesMade,
} from './cards.js';

const MOST_COLUMNS = 6;
const MOST_ROWS = 5;
const LONGEST_GAME = 1000;

export const options = section({
  turnTime: positiveDuration,
  showTime: positiveDuration,
  columns: wholeNumber(PAIR, MOST_COLUMNS),
  rows: wholeNumber(PAIR, MOST_ROWS),
  maxTries: wholeNumber(FACES.length, LONGEST_GAME),
}).refine(({ columns, rows }) => (columns * rows) % PAIR === 0, {
  path: ['rows'],
  error: 'expected an even number of cards: make columns or rows even',
  when: ({ issues }) => issues.length === 0,
});

export type Options = z.output<typeof options>;

/** One card, or both of a try at once. */
export type Move = readonly Square[];

export interface State {
  readonly options: Options;
  /** By square. */
  readonly faces: readonly Face[];
  readonly layout: Layout;
  readonly toMove: Seat;
  /** When the miss on show is turned back. */
  readonly hideAt: number | null;
  readonly outcome: Outcome | null;
}

export interface View {
  readonly viewer: Viewer;
  readonly layout: Layout;
  readonly toMove: Seat;
  readonly triesLeft: number;
  readonly over: boolean;
}

export type Event =
  | { readonly kind: 'dealt' | 'hidden' }
  /** `flips` are those of one move. `first` leaves the try half made. */
  | { readonly kind: 'first' | 'pair' | 'miss'; readonly flips: readonly Flip[] };

function outcomeOf(layout: Layout, { maxTries }: Options): Outcome | null {
  const isCleared = layout.taken.length === layout.grid.columns * layout.grid.rows;
  if (!isCleared && triesMade(layout) < maxTries) return null;
  const scores = range(DUEL_SEATS).map((seat) => pairsOf(layout, seat));
  const outcome = rankedBy(scores, isCleared ? 'most-pairs' : 'try-limit');
  return isCleared && outcome.winners.length === 0 ? { ...outcome, reason: 'same-pairs' } : outcome;
}

function faultOf({ layout, hideAt, toMove }: State, seat: Seat, move: Move): Refusal | null {
  if (hideAt !== null) return refuse('wrong-state', 'memory.on-show');
  if (seat !== toMove) return notYourTurn();
  if (layout.open.length + move.length > PAIR) return refuse('illegal-move', 'memory.one-more');
  if (new Set(move).size < move.length) return refuse('illegal-move', 'memory.same-card');
  const hidden = faceDown(layout);
  const faceUp = move.find((square) => !hidden.includes(square));
  if (faceUp === undefined) return null;
  const key = flipAt(layout.taken, faceUp) ? 'memory.already-taken' : 'memory.already-open';
  return refuse('illegal-move', key, { square: squareName(layout.grid, faceUp) });
}

function turnOver(state: State, move: Move, now: number): Step<State, Event> {
  const { layout: before, toMove: seat, faces } = state;
  const flips = move.map((square) => ({ seat, square, face: itemAt(faces, square) }));
  const open = [...before.open, ...flips];
  const kind = open.length < PAIR ? 'first' : isPair(open) ? 'pair' : 'miss';
  const layout = {
    ...before,
    flips: [...before.flips, ...flips],
    ...(kind === 'pair' ? { open: [], taken: [...before.taken, ...open] } : { open }),
  };
  const outcome = outcomeOf(layout, state.options);
  const hideAt = kind === 'miss' ? now + state.options.showTime : null;
  return { state: { ...state, layout, hideAt, outcome }, events: [toAll({ kind, flips })] };
}

export const rules: Rules<Options, State, Move, View, Event> = {
  start(chosen, _entrants, rng) {
    const { columns, rows } = chosen;
    const used = FACES.slice(0, (columns * rows) / PAIR);
    const state: State = {
      options: chosen,
      toMove: rng.below(DUEL_SEATS),
      faces: shuffled(rng, [...used, ...used]),
      layout: { grid: { columns, rows, firstRow: 'top' }, flips: [], taken: [], open: [] },
      hideAt: null,
      outcome: null,
    };
    return { state, events: [toAll({ kind: 'dealt' })] };
  },

  apply(state, input, { ms }) {
    if (input.kind === 'move') {
      return faultOf(state, input.seat, input.move) ?? turnOver(state, input.move, ms);
    }
    if (input.kind !== 'wake') {
      const outcome = interrupt(input, (seat) => pairsOf(state.layout, seat));
      return outcome instanceof Refusal ? outcome : { state: { ...state, outcome }, events: [] };
    }
    if (state.hideAt === null) return { state, events: [] };
    const layout = { ...state.layout, open: [] };
    return {
      state: { ...state, layout, hideAt: null, toMove: rivalOf(state.toMove) },
      events: [toAll({ kind: 'hidden' })],
    };
  },

  waiting: ({ outcome, hideAt, toMove, layout, options: { turnTime } }) =>
    outcome || hideAt !== null ? [] : [{ seat: toMove, turn: layout.flips.length, ms: turnTime }],
  wakeAt: ({ outcome, hideAt }) => (outcome ? null : hideAt),
  view: ({ layout, toMove, outcome, options: { maxTries } }, viewer) => ({
    viewer,
    layout,
    toMove,
    triesLeft: maxTries - triesMade(layout),
    over: outcome !== null,
  }),
  legal: ({ layout, viewer, toMove, over }) =>
    over || viewer !== toMove || layout.open.length === PAIR
      ? []
      : faceDown(layout).map((square) => [square]),
  auto: ({ layout }, rng) => [pick(rng, faceDown(layout))],
  out: () => [],
  outcome: ({ outcome }) => outcome,
};
