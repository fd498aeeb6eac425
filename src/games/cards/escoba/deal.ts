// All that happens between plays: shuffling, dealing and counting.
import { itemAt } from '../../../base/lists.js';
import { rankedBy } from '../../engine/outcome.js';
import { type Rng, shuffled } from '../../engine/rng.js';
import type { Outcome, Seat } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { SPANISH } from '../../kit/cards/spanish.js';
import { DUEL_SEATS, rivalOf } from '../../kit/duel.js';
import { type Card, LABELS, openingEscobas } from './captures.js';
import { countOf, pointsOf } from './count.js';
import type { Event, State } from './state.js';

export const OPENING_CARDS = 4;
export const PLAYS_A_DEAL = SPANISH.cards.length - OPENING_CARDS;
const HAND_SIZE = LABELS.length;

type Result = Step<State, Event>;
type Match = Pick<State, 'options' | 'scores' | 'deals' | 'turn' | 'last'>;

export function after(events: readonly Event[], step: Result): Result {
  return { state: step.state, events: [...events.map(toAll), ...step.events] };
}

export function capture(state: State, seat: Seat, cards: readonly Card[], escobas: number): State {
  const pile = itemAt(state.piles, seat);
  const grown = { cards: [...pile.cards, ...cards], escobas: pile.escobas + escobas };
  return { ...state, piles: state.piles.with(seat, grown), lastCapturer: seat };
}

function dealHands(state: State): Result {
  const { stock } = state;
  const hands = state.piles.map((_pile, seat) =>
    stock.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE),
  );
  return {
    state: { ...state, hands, stock: stock.slice(DUEL_SEATS * HAND_SIZE) },
    events: [toAll({ kind: 'dealt' })],
  };
}

export function newDeal(match: Match, dealer: Seat, rng: Rng): Result {
  const deck = shuffled(rng, SPANISH.cards);
  const cards = deck.slice(0, OPENING_CARDS);
  const escobas = openingEscobas(cards);
  const state: State = {
    ...match,
    deals: match.deals + 1,
    dealer,
    toMove: rivalOf(dealer),
    stock: deck.slice(OPENING_CARDS),
    table: escobas > 0 ? [] : cards,
    hands: [],
    piles: match.scores.map(() => ({ cards: [], escobas: 0 })),
    lastCapturer: null,
    outcome: null,
  };
  const step = dealHands(escobas > 0 ? capture(state, dealer, cards, escobas) : state);
  return after([{ kind: 'opened', seat: dealer, cards, escobas }], step);
}

function outcomeOf({ scores, options, deals }: State): Outcome | null {
  const isTied = new Set(scores).size === 1;
  if (Math.max(...scores) >= options.points && !isTied) return rankedBy(scores, 'points');
  return deals < options.maxDeals ? null : rankedBy(scores, 'deal-limit');
}

function count(state: State, rng: Rng): Result {
  const counts = state.piles.map(countOf);
  const scored = {
    ...state,
    scores: state.scores.map((score, seat) => score + pointsOf(counts, seat)),
  };
  const outcome = outcomeOf(scored);
  const step = outcome
    ? { state: { ...scored, outcome }, events: [] }
    : newDeal(scored, rivalOf(state.dealer), rng);
  return after([{ kind: 'counted', counts }], step);
}

/** Deals or counts, if the last play emptied the hands. */
export function carryOn(state: State, rng: Rng): Result {
  const { hands, stock, table: cards, lastCapturer: seat } = state;
  if (hands.some(({ length }) => length > 0)) return { state, events: [] };
  if (stock.length > 0) return dealHands(state);
  if (seat === null || cards.length === 0) return count(state, rng);
  return after(
    [{ kind: 'leftovers', seat, cards }],
    count(capture({ ...state, table: [] }, seat, cards, 0), rng),
  );
}
