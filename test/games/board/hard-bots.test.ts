// The hard bots search boards of their own, which must agree with the rules.
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/base/lists.js';
import { afterPlacing, discsFrom, holds } from '../../../src/games/board/reversi/bitboard.js';
import { SQUARES, openingBoard, place } from '../../../src/games/board/reversi/board.js';
import { pick } from '../../../src/games/engine/rng.js';
import { scaled } from '../../../src/games/engine/search.js';
import { seededRng } from '../../support/games/rng.js';

describe('the hard bots', () => {
  it('see the moves, flips and passes of Reversi as the rules do', () => {
    for (const seed of range(20)) {
      const rng = seededRng(seed);
      let board = openingBoard(seed % 2);
      let discs = discsFrom(board);
      while (board.moves.length > 0) {
        const square = pick(rng, board.moves);
        [board, discs] = [place(board, square), afterPlacing(discs, square)];
        expect(discs).toEqual(discsFrom(board));
        expect(SQUARES.filter((each) => holds(discs.moves, each))).toEqual(board.moves);
      }
    }
  });

  it('spend their share of the nodes, but enough to see a reply and never more than usual', () => {
    const nodes = (usual: number, share?: number) =>
      scaled({ depth: 9, nodes: usual }, share).nodes;
    expect([nodes(8000), nodes(8000, 0.25), nodes(8000, 0.001), nodes(50, 0.5)]).toEqual([
      8000, 2000, 200, 50,
    ]);
  });
});
