import type { z } from 'zod';
import { refuse } from '../../../base/refusal.js';
import { positiveDuration, section } from '../../../base/schema.js';
import { type Rng, shuffled } from '../../engine/rng.js';
import type { Moment, Outcome, Rules, Viewer } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { FRENCH, type FrenchCard } from '../../kit/cards/french.js';
import { DUEL_SEATS } from '../../kit/duel.js';
import {
  ENOUGH_ROUNDS,
  type Rounds,
  afterRound,
  bestOfFields,
  higherOf,
  interruptRounds,
  noRounds,
  roundsOutcome,
} from '../../kit/rounds.js';

export const options = section({ pause: positiveDuration, ...bestOfFields }).refine(
  ...ENOUGH_ROUNDS,
);

export type Options = z.output<typeof options>;

/** Both cards face down; each player sees their own; both face up. */
export const PHASES = ['dealt', 'peeked', 'shown'] as const;
export type Phase = (typeof PHASES)[number];

export interface State {
  readonly pause: number;
  readonly rounds: Rounds;
  readonly phase: Phase;
  /** By seat. */
  readonly cards: readonly FrenchCard[];
  /** When this phase began. */
  readonly since: number;
  readonly outcome: Outcome | null;
}

export interface View extends Pick<State, 'rounds' | 'phase'> {
  readonly viewer: Viewer;
  readonly cards: readonly (FrenchCard | null)[];
}

export interface Event {
  readonly kind: Phase;
  /** Of the round, once its cards are shown. */
  readonly winner: number | null;
}

/** Every round has a whole deck. */
function deal(rng: Rng): FrenchCard[] {
  return shuffled(rng, FRENCH.cards).slice(0, DUEL_SEATS);
}

function told(state: State, winner: number | null = null): Step<State, Event> {
  return { state, events: [toAll({ kind: state.phase, winner })] };
}

function nextPhase(state: State, { rng, ms: since }: Moment): Step<State, Event> {
  if (state.phase === 'shown') return told({ ...state, since, phase: 'dealt', cards: deal(rng) });
  if (state.phase === 'dealt') return told({ ...state, since, phase: 'peeked' });
  const winner = higherOf(state.cards.map(({ rank }) => rank));
  const rounds = afterRound(state.rounds, winner);
  return told({ ...state, since, phase: 'shown', rounds, outcome: roundsOutcome(rounds) }, winner);
}

export const rules: Rules<Options, State, never, View, Event> = {
  start: (chosen, _entrants, rng) =>
    told({
      pause: chosen.pause,
      rounds: noRounds(chosen),
      phase: 'dealt',
      cards: deal(rng),
      since: 0,
      outcome: null,
    }),

  apply(state, input, at) {
    if (input.kind === 'move') return refuse('illegal-move', 'high-card.guide.no-moves');
    return input.kind === 'wake' ? nextPhase(state, at) : interruptRounds(state, input);
  },

  waiting: () => [],
  wakeAt: ({ outcome, since, pause }) => (outcome ? null : since + pause),
  view: ({ rounds, phase, cards }, viewer) => ({
    viewer,
    rounds,
    phase,
    cards: cards.map((card, seat) =>
      phase === 'shown' || (phase === 'peeked' && seat === viewer) ? card : null,
    ),
  }),
  legal: () => [],
  auto(): never {
    throw new Error('Nobody is ever on the clock in High Card');
  },
  out: () => [],
  outcome: ({ outcome }) => outcome,
};
