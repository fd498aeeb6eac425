import { videoPoker } from '../../../../src/games/casino/video-poker/index.js';
import type { Options } from '../../../../src/games/casino/video-poker/pay-table.js';
import type { State, View } from '../../../../src/games/casino/video-poker/rules.js';
import { pick } from '../../../../src/games/engine/rng.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { casinoModule } from '../../../support/games/casino.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: videoPoker,
  module: casinoModule(videoPoker),
  variants: { 'eight and five': { pays: { fullHouse: 8, flush: 5 } } },
  conserved: ({ cards }) => new Set(cards.map(FRENCH.code)).size,
  disguise: (state, _viewer, rng) => ({
    ...state,
    cards: state.cards.map((card, place) =>
      state.hidden.includes(place) ? pick(rng, FRENCH.cards) : card,
    ),
  }),
};
