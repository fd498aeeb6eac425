import { reversi } from '../../../../src/games/board/reversi/index.js';
import type { Options, State, View } from '../../../../src/games/board/reversi/rules.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: reversi,
  module: shippedModule(reversi),
  variants: { 'short turns': { turnTime: 1000 } },
  depicted: ({ board: { cells, first, last } }) => ({ cells, first, last: last?.square }),
};
