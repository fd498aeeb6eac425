import { highCard } from '../../../../src/games/cards/high-card/index.js';
import type { Options, State, View } from '../../../../src/games/cards/high-card/rules.js';
import { pick } from '../../../../src/games/engine/rng.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { scoreOf } from '../../../../src/games/kit/rounds.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: highCard,
  module: shippedModule(highCard),
  variants: { 'one round': { bestOf: 1 }, 'two rounds at most': { maxRounds: 2 } },
  disguise(state, viewer, rng) {
    const isSeen = (seat: number) =>
      state.phase === 'shown' || (state.phase === 'peeked' && seat === viewer);
    const cards = state.cards.map((card, seat) => (isSeen(seat) ? card : pick(rng, FRENCH.cards)));
    return { ...state, cards };
  },
  depicted: ({ cards, rounds }) => [cards, scoreOf(rounds)],
};
