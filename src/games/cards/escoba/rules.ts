import { itemAt, range } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import type { Rng } from '../../engine/rng.js';
import type { Rules, Seat } from '../../engine/rules.js';
import type { Step } from '../../engine/step.js';
import { sameCard, withoutCard } from '../../kit/cards/deck.js';
import { DUEL_SEATS, interrupt, notYourTurn, rivalOf } from '../../kit/duel.js';
import { FIFTEEN, type Move, capturesOf, layDown, totalOf, valueOf } from './captures.js';
import { after, capture, carryOn, newDeal } from './deal.js';
import { notInHand } from './names.js';
import type { Event, Options, State, View } from './state.js';

/** A table on which nobody captures comes to offer thousands. Any of them is still accepted. */
const MOST_CAPTURES_LISTED = 100;

function play(
  state: State,
  seat: Seat,
  { card, taken }: Move,
  rng: Rng,
): Step<State, Event> | Refusal {
  if (seat !== state.toMove) return notYourTurn();
  const hand = itemAt(state.hands, seat);
  if (!hand.some((each) => sameCard(each, card))) return notInHand(hand);
  const rest = taken.reduce(withoutCard, state.table);
  if (rest.length + taken.length !== state.table.length)
    return refuse('illegal-move', 'escoba.not-on-table');
  const cards = [card, ...taken];
  const captures = taken.length > 0;
  if (captures && totalOf(cards) !== FIFTEEN) {
    return refuse('illegal-move', 'escoba.not-fifteen', {
      values: cards.map(valueOf).join(' + '),
      total: totalOf(cards),
    });
  }
  const last = { seat, card, taken, isEscoba: captures && rest.length === 0 };
  const played: State = {
    ...(captures ? capture(state, seat, cards, Number(last.isEscoba)) : state),
    hands: state.hands.with(seat, withoutCard(hand, card)),
    table: captures ? rest : [...rest, card],
    toMove: rivalOf(seat),
    turn: state.turn + 1,
    last,
  };
  return after([{ kind: 'played', ...last }], carryOn(played, rng));
}

export const rules: Rules<Options, State, Move, View, Event> = {
  start(options, _entrants, rng) {
    const match = { options, scores: range(DUEL_SEATS).fill(0), deals: 0, turn: 0, last: null };
    return newDeal(match, rivalOf(rng.below(DUEL_SEATS)), rng);
  },

  apply(state, input, { rng }) {
    if (input.kind === 'wake') return { state, events: [] };
    if (input.kind === 'move') return play(state, input.seat, input.move, rng);
    const outcome = interrupt(
      input,
      (seat) => itemAt(state.scores, seat) + itemAt(state.piles, seat).escobas,
    );
    return outcome instanceof Refusal ? outcome : { state: { ...state, outcome }, events: [] };
  },

  waiting: ({ toMove, turn, options, outcome }) =>
    outcome ? [] : [{ seat: toMove, turn, ms: options.turnTime }],
  wakeAt: () => null,

  view: (
    { table, piles, scores, dealer, toMove, last, hands, stock, options, outcome },
    viewer,
  ) => ({
    table,
    piles,
    scores,
    dealer,
    toMove,
    last,
    viewer,
    hand: viewer === 'watcher' ? [] : itemAt(hands, viewer),
    handSizes: hands.map(({ length }) => length),
    stockSize: stock.length,
    target: options.points,
    over: outcome !== null,
  }),

  legal: ({ over, viewer, toMove, hand, table }) =>
    over || viewer !== toMove
      ? []
      : [...capturesOf(hand, table).slice(0, MOST_CAPTURES_LISTED), ...hand.map(layDown)],

  auto: ({ hand, table }) => capturesOf(hand, table)[0] ?? layDown(itemAt(hand, 0)),
  out: () => [],
  outcome: ({ outcome }) => outcome,
};
