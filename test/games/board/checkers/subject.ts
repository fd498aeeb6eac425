import { checkers } from '../../../../src/games/board/checkers/index.js';
import type { Options, State, View } from '../../../../src/games/board/checkers/rules.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: checkers,
  module: shippedModule(checkers),
  variants: {
    'an early draw': { drawAfter: 10 },
    'little patience with kings': { quietDrawAfter: 2 },
    'short turns': { turnTime: 1000 },
  },
  depicted: ({ board: { position, blackSeat, last } }) => ({
    pieces: [position.black, position.white, position.kings],
    blackSeat,
    last: [last?.move[0], last?.move.at(-1)],
  }),
};
