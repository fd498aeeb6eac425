import { itemAt, range } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import type { Rng } from '../../engine/rng.js';
import type { Rules, Seat } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { notYourTurn } from '../../kit/duel.js';
import { noneOf } from '../../kit/none-of.js';
import { interruptParty, nextSeat, placed, stillIn, without } from '../../kit/party.js';
import { dealTiles, layTile, openingTile, proceed } from './hand.js';
import { type Event, inPairs, type Options, sideOfSeat, type State, type View } from './state.js';
import { endsOf, heaviestPlacement, isSameTile, type Move, placements, tileCode } from './tiles.js';

type Result = Step<State, Event> | Refusal;

function play(state: State, seat: Seat, move: Move, rng: Rng): Result {
  if (seat !== state.toMove) return notYourTurn();
  const { chain } = state;
  const hand = itemAt(state.hands, seat);
  const legal = placements(hand, chain);
  if (legal.some(({ tile, on }) => isSameTile(tile, move.tile) && on === move.on)) {
    return layTile(state, { seat, ...move }, rng);
  }
  const fitting = [...new Set(legal.map(({ tile }) => tileCode(tile)))];
  const tile = tileCode(move.tile);
  const isHeld = hand.some((held) => isSameTile(held, move.tile));
  const cause = !isHeld ? 'not-held' : fitting.includes(tile) ? 'wrong-end' : 'does-not-fit';
  return refuse('illegal-move', `dominoes.${cause}`, {
    tile,
    fitting,
    ends: noneOf([...new Set(endsOf(chain))]),
  });
}

function leave(state: State, seat: Seat, rng: Rng): Result {
  const party = without(state.party, seat);
  const sides = new Set(stillIn(party).map((each) => sideOfSeat(each, party.seats)));
  if (sides.size === 1) {
    return { state: { ...state, party, outcome: placed(party, () => 0, 'forfeit') }, events: [] };
  }
  const left = toAll<Event>({ kind: 'left', seat });
  if (seat !== state.toMove) return { state: { ...state, party }, events: [left] };
  const next = proceed(
    { ...state, party, toMove: inPairs(party) ? seat : nextSeat(party, seat) },
    rng,
  );
  return { state: next.state, events: [left, ...next.events] };
}

export const rules: Rules<Options, State, Move, View, Event> = {
  start(chosen, { length: seats }, rng) {
    const party = { seats, gone: [] };
    const dealt = dealTiles(party, rng);
    const first = openingTile(dealt.hands);
    const { seat } = first;
    const { state, events } = layTile(
      {
        ...dealt,
        options: chosen,
        party,
        toMove: seat,
        leader: seat,
        handNumber: 1,
        scores: range(seats).fill(0),
        turn: 0,
        outcome: null,
      },
      first,
      rng,
    );
    return { state, events: [toAll({ kind: 'dealt', handNumber: 1, seat }), ...events] };
  },

  apply(state, input, { rng }) {
    if (input.kind === 'wake') return { state, events: [] };
    if (input.kind === 'move') return play(state, input.seat, input.move, rng);
    if (input.kind === 'leave') return leave(state, input.seat, rng);
    const result = interruptParty(state.party, input, (seat) => itemAt(state.scores, seat));
    return result instanceof Refusal ? result : { state: { ...state, ...result }, events: [] };
  },

  waiting: ({ toMove, turn, options: { turnTime }, outcome }) =>
    outcome ? [] : [{ seat: toMove, turn, ms: turnTime }],
  wakeAt: () => null,

  view(state, viewer) {
    const { party, chain, toMove, leader, handNumber, passed, scores, last, hands } = state;
    return {
      party,
      chain,
      toMove,
      leader,
      handNumber,
      passed,
      scores,
      last,
      viewer,
      hand: viewer === 'watcher' ? [] : itemAt(hands, viewer),
      handSizes: hands.map(({ length }) => length),
      boneyardSize: state.boneyard.length,
      target: state.options.points,
      over: state.outcome !== null,
    };
  },

  legal: ({ over, viewer, toMove, hand, chain }) =>
    over || viewer !== toMove ? [] : placements(hand, chain),
  auto: ({ hand, chain }) => heaviestPlacement(hand, chain),
  out: ({ party }) => party.gone,
  outcome: ({ outcome }) => outcome,
};
