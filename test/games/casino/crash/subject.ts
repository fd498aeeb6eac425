import { drawPeak } from '../../../../src/games/casino/crash/flight.js';
import { crash } from '../../../../src/games/casino/crash/index.js';
import type { Options } from '../../../../src/games/casino/crash/options.js';
import type { State, View } from '../../../../src/games/casino/crash/rules.js';
import { casinoModule } from '../../../support/games/casino.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: crash,
  module: casinoModule(crash, { option: 'manual' }),
  variants: {
    'an automatic cash-out': { target: 150 },
    'no countdown': { countdown: 0 },
    'a low top prize': { maxMultiplier: 3 },
  },
  disguise: (state, _viewer, rng) =>
    state.ending ? state : { ...state, peak: drawPeak(state.options, rng) },
  depicted: ({ height, ending }) => ({ height, crashed: ending === 'crashed' }),
};
