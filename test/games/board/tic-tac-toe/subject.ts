import { ticTacToe } from '../../../../src/games/board/tic-tac-toe/index.js';
import type { Options, State, View } from '../../../../src/games/board/tic-tac-toe/rules.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: ticTacToe,
  module: shippedModule(ticTacToe),
  variants: {
    classic: { infinite: false },
    'an early draw': { drawAfter: 9 },
    'short turns': { turnTime: 1000 },
  },
  // The order of the marks only matters where they go.
  depicted: ({ board: { infinite, marks, crosses, last } }) => ({
    marks: infinite ? marks : marks.map((squares) => squares.toSorted()),
    crosses,
    last: last?.square,
  }),
};
