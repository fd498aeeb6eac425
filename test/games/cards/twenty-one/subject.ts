import { twentyOne } from '../../../../src/games/cards/twenty-one/index.js';
import type { Options, State, View } from '../../../../src/games/cards/twenty-one/rules.js';
import { shuffled } from '../../../../src/games/engine/rng.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: twentyOne,
  module: shippedModule(twentyOne),
  variants: {},
  conserved: ({ deck, hands }) => [...deck, ...hands.flat()].map(FRENCH.code).sort(),
  disguise(state, viewer, rng) {
    const deck = shuffled(rng, state.deck);
    const hands = state.hands.map((hand, seat) =>
      state.outcome || seat === viewer ? hand : hand.with(0, deck[seat]!),
    );
    return { ...state, deck, hands };
  },
  depicted: ({ hands, stood }) => [hands, stood.toSorted()],
};
