import { escoba } from '../../../../src/games/cards/escoba/index.js';
import type { Options, State, View } from '../../../../src/games/cards/escoba/state.js';
import { shuffled } from '../../../../src/games/engine/rng.js';
import { SPANISH } from '../../../../src/games/kit/cards/spanish.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: escoba,
  module: shippedModule(escoba),
  variants: { 'to one point': { points: 1 }, 'a single deal': { maxDeals: 1 } },
  conserved: ({ stock, table, hands, piles }) =>
    [...stock, ...table, ...hands.flat(), ...piles.flatMap(({ cards }) => cards)]
      .map(SPANISH.code)
      .sort(),
  disguise(state, viewer, rng) {
    const stock = shuffled(rng, [
      ...state.stock,
      ...state.hands.filter((_hand, seat) => seat !== viewer).flat(),
    ]);
    const hands = state.hands.map((hand, seat) =>
      seat === viewer ? hand : stock.splice(0, hand.length),
    );
    return { ...state, hands, stock };
  },
  depicted: ({ table, hand, scores, stockSize }) => ({ table, hand, scores, stockSize }),
};
