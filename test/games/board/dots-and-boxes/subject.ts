import { dotsAndBoxes } from '../../../../src/games/board/dots-and-boxes/index.js';
import type { Options, State, View } from '../../../../src/games/board/dots-and-boxes/rules.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: dotsAndBoxes,
  module: shippedModule(dotsAndBoxes),
  variants: {
    'the smallest board': { dots: 3 },
    'the largest board': { dots: 8 },
    'short turns': { turnTime: 1000 },
  },
  depicted: ({ board: { lines, owners, firstSeat, last } }) => ({
    lines: lines.toSorted(),
    owners,
    firstSeat,
    last: last?.edge,
  }),
};
