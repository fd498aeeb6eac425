import { describe, expect, it } from 'vitest';
import { span } from '../../../src/base/text/line.js';
import { type Square, compose, squareAt } from '../../../src/client/terminal/squares.js';

const drawing = (...rows: string[]) => rows.map((row) => [span(row)]);
const GRID = drawing('    a   b   c', '2 │   │   │   │', '  ├───┼───┼───┤', '1 │   │   │   │');
const square = (name: string) => ({ name, column: name[0] }) as Square;

describe('a click on a board', () => {
  it.each([
    [4, 1, 'a2'],
    [13, 3, 'c1'],
    [6, 1, 'a2'],
    [4, 2, undefined],
    [30, 1, undefined],
  ])('at column %i of row %i is on %s', (left, top, name) => {
    expect(squareAt(GRID, { left, top })?.name).toBe(name);
  });

  it('finds the labels inside a frame', () => {
    const framed = GRID.map((row) => [span('● '), ...row, span(' ●')]);
    expect(squareAt(framed, { left: 10, top: 3 })?.name).toBe('b1');
  });

  it('is ambiguous where two grids have the same labels', () => {
    expect(squareAt(GRID, { left: 4, top: 1 })?.isAmbiguous).toBe(false);
    expect(squareAt([...GRID, ...GRID], { left: 4, top: 1 })?.isAmbiguous).toBe(true);
  });

  it.each([
    [['f5', 'd3'], ['f5'], 'f5'],
    [['a10', 'a1'], ['a1'], 'a1'],
    [['e2e4', 'g1f3'], ['e2', 'g1', 'f3'], 'g1f3'],
    [['c3xe5xg7'], ['c3', 'e5', 'g7'], 'c3xe5xg7'],
    [['3', '4'], ['4a'], '4'],
    [
      ['e7e8q', 'e7e8n'],
      ['e7', 'e8'],
      [square('e7'), square('e8')],
    ],
    [['e2e4'], ['e2', 'e2'], []],
  ])('among %j, on %j, gives %j', (legal, clicks, expected) => {
    let composed: string | Square[] = [];
    for (const name of clicks) composed = compose(legal, composed as Square[], square(name));
    expect(composed).toEqual(expected);
  });
});
