import { generala } from '../../../../src/games/dice/generala/index.js';
import type { Options, State, View } from '../../../../src/games/dice/generala/rules.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

const module = shippedModule(generala);

export const subject: Subject<Options, State, View> = {
  game: generala,
  module,
  variants: { 'no bonus': { prizes: { ...module.options.prizes, served: 0 } } },
  seatCounts: ({ prizes, players }) => (prizes.served > 0 ? [2, players] : [2]),
  depicted: ({ sheets, hand }) => ({ sheets, hand }),
};
