import { blackjack } from '../../../../src/games/casino/blackjack/index.js';
import type { Options } from '../../../../src/games/casino/blackjack/odds.js';
import type { State, View } from '../../../../src/games/casino/blackjack/rules.js';
import { pick } from '../../../../src/games/engine/rng.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { casinoModule } from '../../../support/games/casino.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: blackjack,
  module: casinoModule(blackjack),
  variants: { 'six to five': { blackjackPays: { won: 6, staked: 5 } } },
  disguise: (state, _viewer, rng) => ({
    ...state,
    dealer: [...state.dealer.slice(0, state.shown), pick(rng, FRENCH.cards)],
  }),
  depicted: ({ hands, dealer }) => [hands.map(({ cards, stakes }) => [cards, stakes]), dealer],
};
