import { itemAt, range } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { type Text, msg } from '../../../base/text/message.js';
import { shuffled } from '../../engine/rng.js';
import type { Rules, Seat } from '../../engine/rules.js';
import { toAll } from '../../engine/step.js';
import {
  COLOUR,
  COLOURS,
  type ColourCard,
  colourName,
  colourRankName,
} from '../../kit/cards/colour.js';
import { sameCard } from '../../kit/cards/deck.js';
import { notYourTurn } from '../../kit/duel.js';
import { interruptParty } from '../../kit/party.js';
import { bestOf, fits, isOnTurn, mostHeld, moveWith, playable, sorted } from './hand.js';
import type { Board, Event, Move, Options, State, View } from './state.js';
import { Turn, fewestCards } from './turn.js';

/** What may go on the pile: "rojo, 5 o comodín". */
function whatFits({ top, colour }: Board): Text {
  const byColour = colour === null ? [] : [colourName(colour)];
  const byRank = top.suit === null ? [] : [colourRankName(top.rank)];
  return msg('common.one-of', { items: [...byColour, ...byRank, colourRankName('wild')] });
}

function faultOfCard(state: State, card: ColourCard): Refusal | null {
  const { hands, toMove, drawn } = state;
  const params = { card: COLOUR.name(card), fitting: whatFits(state) };
  if (!itemAt(hands, toMove).some((held) => sameCard(held, card))) {
    return refuse('illegal-move', 'pick-a-card.refusals.not-held', params);
  }
  if (drawn && !(sameCard(drawn, card) && fits(card, state))) {
    return refuse('illegal-move', 'pick-a-card.refusals.only-drawn');
  }
  return fits(card, state) ? null : refuse('illegal-move', 'pick-a-card.refusals.no-fit', params);
}

function faultOf(state: State, seat: Seat, move: Move): Refusal | null {
  const wrongState = (key: string): Refusal => refuse('wrong-state', `pick-a-card.refusals.${key}`);
  if (seat !== state.toMove) return notYourTurn();
  if (state.colour === null) return move.kind === 'call' ? null : wrongState('call-first');
  switch (move.kind) {
    case 'call':
      return wrongState('no-wild');
    case 'draw':
      return state.drawn ? wrongState('already-drew') : null;
    case 'pass':
      return state.drawn ? null : wrongState('draw-first');
    case 'play':
      return faultOfCard(state, move.card);
  }
}

function legal(view: View): Move[] {
  if (!isOnTurn(view)) return [];
  if (view.colour === null) return COLOURS.map((colour) => ({ kind: 'call', colour }));
  const plays = playable(view).flatMap((card) =>
    (card.suit === null ? [null, ...COLOURS] : [null]).map((colour): Move => ({
      kind: 'play',
      card,
      colour,
    })),
  );
  return [...plays, { kind: view.drawn ? 'pass' : 'draw' }];
}

export const rules: Rules<Options, State, Move, View, Event> = {
  start(options, { length: seats }, rng) {
    const toMove = rng.below(seats);
    const deck = shuffled(rng, COLOUR.cards);
    const hands = range(seats).map(() => deck.splice(0, options.handSize));
    const firstNumber = deck.findIndex(({ rank }) => typeof rank === 'number');
    const top = itemAt(deck.splice(firstNumber, 1), 0);
    const state: State = {
      options,
      party: { seats, gone: [] },
      deck,
      discards: [],
      hands,
      top,
      colour: top.suit,
      toMove,
      direction: 1,
      drewOn: hands.map(() => null),
      last: null,
      drawn: null,
      passAt: null,
      turns: 0,
      decisions: 0,
      outcome: null,
    };
    return { state, events: [toAll({ kind: 'dealt' })] };
  },

  apply(state, input, at) {
    const turn = new Turn(state, at);
    if (input.kind === 'move') {
      const { seat, move } = input;
      const fault = faultOf(state, seat, move);
      if (fault) return fault;
      if (move.kind === 'play') turn.play(move.card, move.colour);
      else if (move.kind === 'call') turn.call(move.colour);
      else turn[move.kind]();
    } else if (input.kind === 'wake') {
      if (state.passAt !== null) turn.pass();
    } else {
      const result = interruptParty(state.party, input, fewestCards(state));
      if (result instanceof Refusal) return result;
      if (result.outcome || input.kind !== 'leave')
        return { state: { ...state, ...result }, events: [] };
      turn.leave(input.seat, result.party);
    }
    return turn.step;
  },

  waiting: ({ outcome, toMove, decisions, options }) =>
    outcome ? [] : [{ seat: toMove, turn: decisions, ms: options.turnTime }],
  wakeAt: ({ outcome, passAt }) => (outcome ? null : passAt),
  view(state, viewer) {
    const { party, top, colour, toMove, direction, drewOn, last, hands } = state;
    return {
      ...{ viewer, party, top, colour, toMove, direction, drewOn, last },
      hand: viewer === 'watcher' ? [] : sorted(itemAt(hands, viewer)),
      drawn: viewer === toMove ? state.drawn : null,
      counts: hands.map(({ length }) => length),
      deckSize: state.deck.length,
      over: state.outcome !== null,
    };
  },
  legal,
  auto: (view) =>
    moveWith(view, mostHeld(view.hand), (cards) =>
      bestOf(cards, ({ suit }) => Number(suit !== null)),
    ),
  out: ({ party }) => party.gone,
  outcome: ({ outcome }) => outcome,
};
