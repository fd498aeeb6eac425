import { gomoku } from '../../../../src/games/board/gomoku/index.js';
import type { Options, State, View } from '../../../../src/games/board/gomoku/rules.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: gomoku,
  module: shippedModule(gomoku),
  variants: {
    'the smallest board': { size: 9 },
    'the largest board': { size: 19 },
    'short turns': { turnTime: 1000 },
  },
  depicted: ({ board: { cells, first, last } }) => ({ cells, first, last: last?.square }),
};
