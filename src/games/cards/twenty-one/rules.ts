import type { z } from 'zod';
import { itemAt, range } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { positiveDuration, section } from '../../../base/schema.js';
import { rankedBy, wonBy } from '../../engine/outcome.js';
import { shuffled } from '../../engine/rng.js';
import type { Outcome, Rules, Seat, Viewer } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { FRENCH, type FrenchCard } from '../../kit/cards/french.js';
import { DUEL_SEATS, interrupt, notYourTurn, rivalOf } from '../../kit/duel.js';
import { CARDS_DEALT, TARGET, strengthOf, totalOf } from '../../kit/cards/totals.js';

/** The automatic move hits below this, where no card can bust a hand. */
const SAFE_BELOW = 12;

export const options = section({ turnTime: positiveDuration, revealTime: positiveDuration });

export type Options = z.output<typeof options>;
export type Move = 'hit' | 'stand';

export interface State {
  readonly options: Options;
  readonly deck: readonly FrenchCard[];
  /** By seat. The first card is the private one. */
  readonly hands: readonly (readonly FrenchCard[])[];
  readonly stood: readonly Seat[];
  /** Null once nobody has a choice left. */
  readonly toMove: Seat | null;
  readonly last: Played | null;
  readonly turn: number;
  readonly revealAt: number | null;
  readonly outcome: Outcome | null;
}

export interface View extends Pick<State, 'stood' | 'toMove' | 'last'> {
  readonly viewer: Viewer;
  readonly hands: readonly (readonly (FrenchCard | null)[])[];
}

export type Played =
  | { readonly kind: 'hit'; readonly seat: Seat; readonly card: FrenchCard }
  | { readonly kind: 'stood'; readonly seat: Seat };

export type Event =
  | Played
  | { readonly kind: 'dealt' }
  | { readonly kind: 'bust'; readonly seat: Seat }
  | { readonly kind: 'shown'; readonly winner: Seat | null };

/** The cards of a hand that the viewer can see. */
export function seenCards({ hands }: View, seat: Seat): FrenchCard[] {
  return itemAt(hands, seat).filter((card) => card !== null);
}

/** Any 21 stands, and the turn goes to `next` or, if they have stood, to the other. */
function carryOn(state: State, events: Event[], next: Seat, now: number): Step<State, Event> {
  const inOrder = [next, rivalOf(next)];
  const atTarget = inOrder.filter(
    (seat) => !state.stood.includes(seat) && totalOf(itemAt(state.hands, seat)) === TARGET,
  );
  const stood = [...state.stood, ...atTarget];
  const toMove = inOrder.find((seat) => !stood.includes(seat)) ?? null;
  const revealAt = toMove === null ? now + state.options.revealTime : null;
  return {
    state: { ...state, stood, toMove, revealAt, turn: state.turn + 1 },
    events: [...events, ...atTarget.map((seat): Event => ({ kind: 'stood', seat }))].map(toAll),
  };
}

function finish(state: State, events: Event[], outcome: Outcome): Step<State, Event> {
  const shown: Event = { kind: 'shown', winner: outcome.winners[0] ?? null };
  return {
    state: { ...state, toMove: null, revealAt: null, outcome },
    events: [...events, shown].map(toAll),
  };
}

function hit(state: State, seat: Seat, now: number): Step<State, Event> {
  const card = itemAt(state.deck, 0);
  const hand = [...itemAt(state.hands, seat), card];
  const last: Played = { kind: 'hit', seat, card };
  const next = { ...state, deck: state.deck.slice(1), hands: state.hands.with(seat, hand), last };
  if (totalOf(hand) <= TARGET) return carryOn(next, [last], rivalOf(seat), now);
  return finish(next, [last, { kind: 'bust', seat }], wonBy(rivalOf(seat), DUEL_SEATS, 'bust'));
}

function play(state: State, seat: Seat, move: Move, now: number): Step<State, Event> | Refusal {
  if (state.stood.includes(seat)) return refuse('wrong-state', 'twenty-one.already-stood');
  if (seat !== state.toMove) return notYourTurn();
  if (move === 'hit') return hit(state, seat, now);
  const last: Played = { kind: 'stood', seat };
  return carryOn({ ...state, stood: [...state.stood, seat], last }, [last], rivalOf(seat), now);
}

function showdown({ hands }: State): Outcome {
  const strengths = hands.map(strengthOf);
  if (new Set(strengths).size === 1) return rankedBy(strengths, 'same-total');
  return rankedBy(strengths, Math.max(...strengths) > TARGET ? 'two-card-21' : 'higher-total');
}

export const rules: Rules<Options, State, Move, View, Event> = {
  start(chosen, _entrants, rng) {
    const first = rng.below(DUEL_SEATS);
    const deck = shuffled(rng, FRENCH.cards);
    const hands = range(DUEL_SEATS).map(() => deck.splice(0, CARDS_DEALT));
    const state: State = {
      options: chosen,
      deck,
      hands,
      stood: [],
      toMove: first,
      last: null,
      turn: 0,
      revealAt: null,
      outcome: null,
    };
    return carryOn(state, [{ kind: 'dealt' }], first, 0);
  },

  apply(state, input, { ms }) {
    if (input.kind === 'move') return play(state, input.seat, input.move, ms);
    if (input.kind === 'wake') {
      return state.revealAt === null ? { state, events: [] } : finish(state, [], showdown(state));
    }
    const outcome = interrupt(input, (seat) => strengthOf(itemAt(state.hands, seat)));
    return outcome instanceof Refusal ? outcome : finish(state, [], outcome);
  },

  waiting: ({ toMove, turn, options: { turnTime } }) =>
    toMove === null ? [] : [{ seat: toMove, turn, ms: turnTime }],
  wakeAt: ({ revealAt }) => revealAt,
  view: ({ hands, stood, toMove, last, outcome }, viewer) => ({
    viewer,
    hands: hands.map((hand, seat) =>
      outcome || seat === viewer ? hand : [null, ...hand.slice(1)],
    ),
    stood,
    toMove,
    last,
  }),
  legal: ({ viewer, toMove }) => (viewer === toMove ? ['hit', 'stand'] : []),
  auto: (view) =>
    view.toMove !== null && totalOf(seenCards(view, view.toMove)) < SAFE_BELOW ? 'hit' : 'stand',
  out: () => [],
  outcome: ({ outcome }) => outcome,
};
