import { totalPoints } from '../../../../scripts/poker/random-hands.js';
import { poker } from '../../../../src/games/cards/poker/index.js';
import type { Hand } from '../../../../src/games/cards/poker/hand.js';
import type { Options } from '../../../../src/games/cards/poker/options.js';
import type { State } from '../../../../src/games/cards/poker/state.js';
import type { View } from '../../../../src/games/cards/poker/view.js';
import { type Rng, shuffled } from '../../../../src/games/engine/rng.js';
import type { Viewer } from '../../../../src/games/engine/rules.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

const shipped = shippedModule(poker);

function redealt(hand: Hand, viewer: Viewer, rng: Rng): Hand {
  const isKnown = (seat: number) =>
    seat === viewer || hand.log.some((event) => event.kind === 'shown' && event.seat === seat);
  const hidden = hand.holes.filter((_cards, seat) => !isKnown(seat)).flat();
  const deck = shuffled(rng, [...hand.deck, ...hidden]);
  const holes = hand.holes.map((own, seat) => (isKnown(seat) ? own : deck.splice(0, own.length)));
  return { ...hand, holes, deck };
}

export const subject: Subject<Options, State, View> = {
  game: poker,
  // Short stacks and a level each hand, since a match of the usual length has hundreds of moves.
  module: { ...shipped, options: { ...shipped.options, points: 120, handsPerLevel: 1 } },
  variants: { 'ten seats': { players: 10 }, 'an ante': { ante: 5 }, 'few hands': { maxHands: 2 } },
  seatCounts: ({ players, ante, maxHands }) =>
    players === 10 ? [10] : ante > 0 || maxHands === 2 ? [2] : [2, players],
  conserved: (state) => ({
    points: totalPoints(state),
    cards: [state.hand.deck, state.hand.board, ...state.hand.holes].flat().map(FRENCH.code).sort(),
  }),
  disguise: (state, viewer, rng) => ({
    ...state,
    hand: redealt(state.hand, viewer, rng),
    previous: state.previous && redealt(state.previous, viewer, rng),
  }),
  depicted: ({ number, blinds, board, toAct, players, cards }) => ({
    number,
    blinds,
    board,
    toAct,
    seats: players.map(({ status, stack, bet }, seat) => [
      status,
      stack,
      bet,
      status === 'in' && cards[seat],
    ]),
  }),
};
