import { liarsDice } from '../../../../src/games/dice/liars-dice/index.js';
import type { Options, State, View } from '../../../../src/games/dice/liars-dice/rules.js';
import { rollDice } from '../../../../src/games/kit/dice.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: liarsDice,
  module: shippedModule(liarsDice),
  variants: { 'wild ones': { onesWild: true }, 'one die each': { dice: 1 } },
  seatCounts: ({ onesWild, players }) => (onesWild ? [2] : [2, players]),
  // Every call costs exactly one die, and until the next round its cups still hold it.
  conserved: ({ cups, counts, resumeAt }) =>
    cups.flat().length - counts.reduce((all, count) => all + count) - Number(resumeAt !== null),
  disguise: (state, viewer, rng) => ({
    ...state,
    cups: state.cups.map((cup, seat) => (seat === viewer ? cup : rollDice(rng, cup.length))),
  }),
  depicted: ({ cup, counts, bids }) => ({ cup, counts, bid: bids.at(-1) }),
};
