import { diceDuel } from '../../../../src/games/dice/dice-duel/index.js';
import type { Options, State, View } from '../../../../src/games/dice/dice-duel/rules.js';
import { rollDie } from '../../../../src/games/kit/dice.js';
import { scoreOf } from '../../../../src/games/kit/rounds.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: diceDuel,
  module: shippedModule(diceDuel),
  variants: {
    'one round': { bestOf: 1 },
    'few rounds': { maxRounds: 2 },
    'no suspense': { dieTime: 0 },
  },
  disguise: (state, _viewer, rng) => ({
    ...state,
    rolling: state.rolling && {
      ...state.rolling,
      dice: state.rolling.dice.map(() => rollDie(rng)),
    },
  }),
  depicted: ({ rounds, round, dice }) => [scoreOf(rounds), round, dice],
};
