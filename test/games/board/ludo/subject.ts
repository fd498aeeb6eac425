import { ludo } from '../../../../src/games/board/ludo/index.js';
import type { Options, State, View } from '../../../../src/games/board/ludo/rules.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: ludo,
  module: shippedModule(ludo),
  variants: { 'few rolls': { maxRolls: 20 } },
  conserved: ({ board }) => board.pawns.map(({ length }) => length),
  depicted: ({ pawns, last }) => ({ pawns, die: last?.die, moved: last?.advance?.pawn }),
};
