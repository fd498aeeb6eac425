import { fraction } from '../../../base/fraction.js';
import { range } from '../../../base/lists.js';
import { refuse } from '../../../base/refusal.js';
import type { Moment, Outcome, Rules } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { FRENCH, type FrenchCard } from '../../kit/cards/french.js';
import { shoeOf } from '../../kit/cards/shoe.js';
import { HAND_SIZE } from '../../kit/poker-hands.js';
import { paying } from '../casino-game.js';
import { type Options, type Pays, paymentFor } from './pay-table.js';

/** The places of the cards to hold, from 0 and in order. */
export type Move = readonly number[];

export const PLACES: Move = range(HAND_SIZE);

/** Every move, from holding nothing to holding all. Bit `place` of its index says if it is held. */
export const HOLDS: readonly Move[] = range(2 ** HAND_SIZE).map((bits) =>
  PLACES.filter((place) => bits & (1 << place)),
);

export interface State {
  readonly options: Options;
  /** The hand as dealt and, once the player has chosen, as it ends. */
  readonly cards: readonly FrenchCard[];
  readonly held: Move | null;
  /** The places of new cards that are still face down. */
  readonly hidden: readonly number[];
  readonly wakeAt: number | null;
}

export interface View {
  readonly isPlayer: boolean;
  readonly stake: number;
  readonly pays: Pays;
  readonly cards: readonly (FrenchCard | null)[];
  readonly held: Move | null;
}

export type Event =
  | { readonly kind: 'dealt' | 'held' }
  | { readonly kind: 'turned'; readonly place: number }
  | { readonly kind: 'settled'; readonly multiplier: number };

type Next = Step<State, Event>;

export function placesBesides(places: Move): Move {
  return PLACES.filter((place) => !places.includes(place));
}

/** Turns `count` of the hidden cards. The round ends with the last. */
function turnOver(from: Next, count: number, ms: number): Next {
  const { options, cards } = from.state;
  const hidden = from.state.hidden.slice(count);
  const events = from.state.hidden
    .slice(0, count)
    .map((place): Event => ({ kind: 'turned', place }));
  const isOver = hidden.length === 0;
  if (isOver)
    events.push({ kind: 'settled', multiplier: paymentFor(cards, options.pays).multiplier });
  return {
    state: { ...from.state, hidden, wakeAt: isOver ? null : ms + options.stepTime },
    events: [...from.events, ...events.map(toAll)],
  };
}

function hold(state: State, held: Move, { rng, ms }: Moment): Next {
  const shoe = shoeOf(FRENCH, 1, state.cards, rng);
  const cards = state.cards.map((card, place) => (held.includes(place) ? card : shoe()));
  const drawn = { ...state, cards, held, hidden: placesBesides(held) };
  return turnOver({ state: drawn, events: [toAll({ kind: 'held' })] }, 0, ms);
}

function outcome({ options, cards, held, hidden }: State): Outcome | null {
  if (!held || hidden.length > 0) return null;
  const { category, multiplier } = paymentFor(cards, options.pays);
  return paying(fraction(multiplier), category ?? 'nothing');
}

export const rules: Rules<Options, State, Move, View, Event> = {
  start(options, _entrants, rng) {
    const cards = PLACES.map(shoeOf(FRENCH, 1, [], rng));
    return {
      state: { options, cards, held: null, hidden: [], wakeAt: null },
      events: [toAll({ kind: 'dealt' })],
    };
  },

  apply(state, input, at) {
    if (input.kind === 'join') return refuse('wrong-state', 'board.no-late-entry');
    if (!state.held) return hold(state, input.kind === 'move' ? input.move : PLACES, at);
    if (input.kind === 'move') return refuse('not-your-turn', 'video-poker.refusals.drawing');
    return turnOver({ state, events: [] }, input.kind === 'wake' ? 1 : HAND_SIZE, at.ms);
  },

  waiting: ({ held, options }) => (held ? [] : [{ seat: 0, turn: 0, ms: options.turnTime }]),
  wakeAt: (state) => state.wakeAt,
  view: ({ options, cards, held, hidden }, viewer) => ({
    isPlayer: viewer !== 'watcher',
    stake: options.stake,
    pays: options.pays,
    cards: cards.map((card, place) => (hidden.includes(place) ? null : card)),
    held,
  }),
  legal: ({ isPlayer, held }) => (isPlayer && !held ? HOLDS : []),
  auto: () => PLACES,
  out: () => [],
  outcome,
};

/** The five cards, or null while one is face down. */
export function wholeHand({ cards }: View): readonly FrenchCard[] | null {
  return cards.every((card) => card !== null) ? cards : null;
}
