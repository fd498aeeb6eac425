import { truco } from '../../../../src/games/cards/truco/index.js';
import { holds } from '../../../../src/games/cards/truco/cards.js';
import type { State } from '../../../../src/games/cards/truco/rules.js';
import {
  type Options,
  type View,
  held,
  openCall,
} from '../../../../src/games/cards/truco/table.js';
import { playedBy } from '../../../../src/games/cards/truco/tricks.js';
import { shuffled } from '../../../../src/games/engine/rng.js';
import { SPANISH } from '../../../../src/games/kit/cards/spanish.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

const shipped = shippedModule(truco);

export const subject: Subject<Options, State, View> = {
  game: truco,
  // Every hand is played alike, so short matches check as much and cost less.
  module: { ...shipped, options: { ...shipped.options, points: 5 } },
  variants: {
    flor: { flor: true },
    'no pairs': { players: 2 },
  },
  conserved: ({ deal, table }) => ({
    different: new Set(deal.flat().map(SPANISH.code)).size,
    strays: table.hand.tricks.flat().filter(({ seat, card }) => !holds(deal[seat]!, card)),
  }),
  disguise(state, viewer, rng) {
    const { tricks } = state.table.hand;
    const known = state.deal.map((cards, seat) =>
      seat === viewer ? cards : playedBy(tricks, seat),
    );
    const unseen = shuffled(rng, SPANISH.cards).filter((card) => !holds(known.flat(), card));
    const deal = state.deal.map((cards, seat) =>
      cards.map((card) => (holds(known[seat]!, card) ? card : unseen.pop()!)),
    );
    return { ...state, deal };
  },
  depicted: (view) => {
    const { score, hand } = view.table;
    const { mano, tricks, stake } = hand;
    return { score, mano, tricks, stake, call: openCall(view.table)?.call, cards: held(view) };
  },
};
