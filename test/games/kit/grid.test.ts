import { expect, it } from 'vitest';
import { parseSquare, squareName, squareNames } from '../../../src/games/kit/coordinates.js';
import { type Grid, linesOf, ray, squaresOf } from '../../../src/games/kit/grid.js';

const wide: Grid = { columns: 7, rows: 6, firstRow: 'bottom' };

it('a board of 7 by 6 has 69 lines of four', () => {
  expect(linesOf(wide, 4)).toHaveLength(69);
});

it('a ray stops at the edge and does not wrap round', () => {
  expect(squareNames(wide, ray(wide, 4, [1, 1]))).toEqual(['f2', 'g3']);
  expect(ray(wide, 7, [-1, 0])).toEqual([]);
});

it('every square of the largest board is read back from its name', () => {
  const large: Grid = { columns: 19, rows: 19, firstRow: 'top' };
  const names = squaresOf(large).map((square) => squareName(large, square));
  expect(names.map((name) => parseSquare(large, name))).toEqual(squaresOf(large));
});
