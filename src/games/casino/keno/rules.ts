// A reveal whose card can be marked before the balls are drawn.
import { itemAt, range } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { type Rng, shuffled } from '../../engine/rng.js';
import type { Input, Rules } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import {
  type Draw,
  type RevealEvent,
  revealing,
  type RevealState,
  type RevealView,
} from '../kit/reveal.js';
import { BALLS, MOST_PICKS, NUMBERS, type Options, prizesByHits, tableFor } from './odds.js';

export const BALLS_A_BEAT = 3;
export const BEATS = 3;
/** After this many the card must be played, so that every round ends. */
export const MOST_CHANGES = 40;
const CARD = range(NUMBERS).map((index) => index + 1);

export type Balls = readonly number[];

export type Move =
  /** Each is marked, or rubbed out if it was. */
  | { readonly kind: 'mark'; readonly numbers: readonly number[] }
  /** Fills the card up to `count` marks, and draws. */
  | { readonly kind: 'random'; readonly count: number }
  | { readonly kind: 'draw' };

export type Event = RevealEvent | { readonly kind: 'marked' };

export interface State {
  /** Its options hold the card as it is now. */
  readonly round: RevealState<Options, Balls>;
  readonly changes: number;
}

export interface View extends RevealView<Options, Balls> {
  readonly mayMark: boolean;
}

export const QUICK_PICK: Move = { kind: 'random', count: MOST_PICKS };

export function hitsOf({ picks }: Options, balls: Balls): number[] {
  return picks.filter((number) => balls.includes(number));
}

export function ascending(numbers: readonly number[]): number[] {
  return numbers.toSorted((one, other) => one - other);
}

const drum: Draw<Options, Balls> = {
  beats: BEATS,
  trigger: { words: ['sortear'], turnTime: ({ turnTime }) => turnTime },
  draw: (_chosen, rng) => shuffled(rng, CARD).slice(0, BALLS),
  glimpse: (balls, beats) => balls.slice(0, beats * BALLS_A_BEAT),
  pays: (chosen, balls) =>
    itemAt(tableFor(chosen, chosen.picks.length), hitsOf(chosen, balls).length),
  prizes: (chosen) => prizesByHits(tableFor(chosen, chosen.picks.length)),
};
const reveal = revealing(drum).rules;
const GO = { kind: 'move', seat: 0, move: 'go' } as const;

function withPicks({ round, changes }: State, picks: readonly number[]): State {
  return { round: { ...round, options: { ...round.options, picks: ascending(picks) } }, changes };
}

function filled(state: State, count: number, rng: Rng): State {
  const { picks } = state.round.options;
  if (picks.length >= count) return state;
  const free = CARD.filter((number) => !picks.includes(number));
  return withPicks(state, [...picks, ...shuffled(rng, free)].slice(0, count));
}

function mark(state: State, numbers: readonly number[]): Step<State, Event> | Refusal {
  if (state.changes === MOST_CHANGES) return refuse('limit', 'keno.no-more-changes');
  const before = state.round.options.picks;
  const picks = CARD.filter((number) => before.includes(number) !== numbers.includes(number));
  if (picks.length > MOST_PICKS)
    return refuse('illegal-move', 'keno.too-many', { most: MOST_PICKS });
  return {
    state: { ...withPicks(state, picks), changes: state.changes + 1 },
    events: [toAll({ kind: 'marked' })],
  };
}

function runDraw(
  state: State,
  input: Input<'go'>,
  rng: Rng,
  ms: number,
): Step<State, Event> | Refusal {
  const step = reveal.apply(state.round, input, { rng, ms });
  return step instanceof Refusal ? step : { ...step, state: { ...state, round: step.state } };
}

export const rules: Rules<Options, State, Move, View, Event> = {
  start(chosen, entrants, rng) {
    const { state: round, events } = reveal.start(chosen, entrants, rng);
    const state = filled({ round, changes: 0 }, chosen.random, rng);
    // A card that came with the bet is played at once.
    const drawn = state.round.options.picks.length > 0 ? runDraw(state, GO, rng, 0) : null;
    if (!drawn || drawn instanceof Refusal) return { state, events };
    return { state: drawn.state, events: [...events, ...drawn.events] };
  },
  apply(state, input, { rng, ms }) {
    const isBlank = state.round.options.picks.length === 0;
    // A bet is never handed back: a card that is left blank is filled and played.
    if (input.kind !== 'move')
      return runDraw(isBlank ? filled(state, MOST_PICKS, rng) : state, input, rng, ms);
    if (state.round.result !== null) return refuse('not-your-turn', 'casino-games.wait-for-result');
    const { move } = input;
    if (move.kind === 'mark') return mark(state, move.numbers);
    if (move.kind === 'random') return runDraw(filled(state, move.count, rng), GO, rng, ms);
    return isBlank ? refuse('illegal-move', 'keno.blank-card') : runDraw(state, GO, rng, ms);
  },
  waiting: ({ round, changes }) =>
    reveal.waiting(round).map((wait) => ({ ...wait, turn: changes })),
  wakeAt: ({ round }) => reveal.wakeAt(round),
  view: ({ round, changes }, viewer) => ({
    ...reveal.view(round, viewer),
    mayMark: changes < MOST_CHANGES,
  }),
  legal({ mayMove, mayMark, options: { picks } }) {
    if (!mayMove) return [];
    const markable = picks.length < MOST_PICKS ? CARD : picks;
    return [
      ...(picks.length > 0 ? [{ kind: 'draw' } as const] : []),
      QUICK_PICK,
      ...(mayMark ? markable : []).map((number): Move => ({ kind: 'mark', numbers: [number] })),
    ];
  },
  auto: ({ options: { picks } }) => (picks.length > 0 ? { kind: 'draw' } : QUICK_PICK),
  out: () => [],
  outcome: ({ round }) => reveal.outcome(round),
};
