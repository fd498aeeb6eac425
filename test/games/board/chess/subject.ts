import { botWithin } from '../../../../src/games/board/chess/bot.js';
import { chess } from '../../../../src/games/board/chess/index.js';
import { originOf, targetOf } from '../../../../src/games/board/chess/move.js';
import type { Options, State, View } from '../../../../src/games/board/chess/rules.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  // Whole games at full strength belong in the bot benchmark.
  game: { ...chess, bot: botWithin(60) },
  module: shippedModule(chess),
  // The turn time is the kit's, and a second set of long games would only repeat the first.
  variants: { 'an early draw': { drawAfter: 12 } },
  // As on a real board, castling rights and repetitions are not drawn.
  depicted: ({ board: { fen, white, last } }) => ({
    pieces: fen.split(' ')[0],
    white,
    last: last && [originOf(last.move), targetOf(last.move)],
  }),
};
