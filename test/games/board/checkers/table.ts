import { checkers } from '../../../../src/games/board/checkers/index.js';
import type { Options } from '../../../../src/games/board/checkers/rules.js';
import { setOf } from '../../../../src/games/board/checkers/squares.js';
import { stackedRng } from '../../../support/games/rng.js';
import { Table } from '../../../support/games/table.js';

export const [ANA, BRUNO] = [0, 1];

/** Ana plays Black. */
export function newTable(options: Partial<Options> = {}) {
  return new Table(checkers, { options, rng: stackedRng(ANA) });
}

/** From draughts FEN, such as `B:W26,K27:B22`: the side to move, then each side's squares. */
export function positionOf(fen: string) {
  const [turn, white = '', black = ''] = fen.split(':');
  const spots = (text: string, pattern: RegExp) =>
    setOf((text.match(pattern) ?? []).map((number) => Number(number) - 1));
  return {
    black: spots(black, /\d+/g),
    white: spots(white, /\d+/g),
    kings: spots(fen, /(?<=K)\d+/g),
    turn: turn === 'B' ? 'black' : 'white',
  } as const;
}

export function tableWith(fen: string, options: Partial<Options> = {}) {
  const position = positionOf(fen);
  const toMove = position.turn === 'black' ? ANA : BRUNO;
  return newTable(options).arrange((state) => ({
    ...state,
    board: { ...state.board, position, toMove },
  }));
}
