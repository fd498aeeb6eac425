import { reflexes } from '../../../../src/games/quick/reflexes/index.js';
import type { Options } from '../../../../src/games/quick/reflexes/options.js';
import type { State, View } from '../../../../src/games/quick/reflexes/rules.js';
import { scoreOf } from '../../../../src/games/kit/rounds.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: reflexes,
  module: shippedModule(reflexes),
  variants: { words: { word: true }, 'one round': { bestOf: 1 }, 'few rounds': { maxRounds: 3 } },
  disguise: (state, _viewer, rng) => ({ ...state, until: rng.below(10_000) }),
  depicted: ({ rounds, phase, shots }) => [
    scoreOf(rounds),
    phase,
    shots.toSorted((one, other) => one.seat - other.seat),
  ],
};
