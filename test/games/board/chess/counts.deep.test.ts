import { expect, it } from 'vitest';
import { parseFen } from '../../../../src/games/board/chess/fen.js';
import { perft } from '../../../../src/games/board/chess/generate.js';
import { knownCounts } from './counts.js';

it.each(knownCounts('deep'))('$fen has $count sequences of $depth', ({ fen, depth, count }) => {
  expect(perft(parseFen(fen), depth)).toBe(count);
});
