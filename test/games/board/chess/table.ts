import { newBoard } from '../../../../src/games/board/chess/board.js';
import { bot } from '../../../../src/games/board/chess/bot.js';
import { START } from '../../../../src/games/board/chess/fen.js';
import { chess } from '../../../../src/games/board/chess/index.js';
import { formatUci } from '../../../../src/games/board/chess/move.js';
import type { Options } from '../../../../src/games/board/chess/rules.js';
import type { BotLevel } from '../../../../src/games/engine/rules.js';
import { seededRng, stackedRng } from '../../../support/games/rng.js';
import { Table } from '../../../support/games/table.js';

export const [ANA, BRUNO] = [0, 1];
export const ENGLISH = { language: 'en' } as const;
export const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq -';

/** Ana plays white. */
export function newTable(fen = START, options: Partial<Options> = {}) {
  return new Table(chess, { options, rng: stackedRng(ANA) }).arrange((state) => ({
    ...state,
    board: newBoard(ANA, state.board.pliesLeft, fen),
  }));
}

/** Types each move in English, and throws on one that is not played. */
export function playInEnglish(table: ReturnType<typeof newTable>, moves: readonly string[]) {
  for (const move of moves) {
    const { board, turn } = table.state;
    const reply = table.outcome ? 'the game is over' : table.type(board.toMove, move, ENGLISH);
    if (table.state.turn === turn) throw new Error(`"${move}" was not played: ${reply}`);
  }
  return table;
}

/** What a bot would play. */
export function choice(table: ReturnType<typeof newTable>, level: BotLevel = 'dificil') {
  const { board, turn } = table.state;
  return formatUci(bot.choose(table.view(board.toMove), level, seededRng(turn))!);
}
