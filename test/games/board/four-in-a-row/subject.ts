import { fourInARow } from '../../../../src/games/board/four-in-a-row/index.js';
import type { Options, State, View } from '../../../../src/games/board/four-in-a-row/rules.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: fourInARow,
  module: shippedModule(fourInARow),
  variants: { 'short turns': { turnTime: 1000 } },
  depicted: ({ board: { cells, first, last } }) => ({ cells, first, last: last?.square }),
};
