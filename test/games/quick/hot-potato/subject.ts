import { hotPotato } from '../../../../src/games/quick/hot-potato/index.js';
import type { Options } from '../../../../src/games/quick/hot-potato/options.js';
import type { State, View } from '../../../../src/games/quick/hot-potato/rules.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: hotPotato,
  module: shippedModule(hotPotato),
  variants: {
    'three seats': { players: 3 },
    'a short fuse': { fuse: { shortest: 500, longest: 1500 } },
  },
  disguise: (state, _viewer, rng) => ({
    ...state,
    bomb: state.bomb && { ...state.bomb, blowsAt: rng.below(100_000) },
  }),
  depicted: ({ party, holder, pace }) => [
    party.gone.toSorted(),
    pace && !party.gone.includes(holder) ? holder : null,
  ],
};
