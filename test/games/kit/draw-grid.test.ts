import { describe, expect, it } from 'vitest';
import { line } from '../../../src/base/text/line.js';
import { art } from '../../../src/base/text/output.js';
import { type GridDrawing, chequered, drawGrid } from '../../../src/games/kit/draw-grid.js';
import type { Grid } from '../../../src/games/kit/grid.js';
import { drawing } from '../../support/games/table.js';
import { type DisplayOptions, displayFor, shown } from '../../support/languages.js';

const grid: Grid = { columns: 3, rows: 2, firstRow: 'bottom' };
const palette = { lines: {}, coordinates: {}, lastMove: {}, highlight: {} };

function drawn(changes: Partial<GridDrawing>, screen?: DisplayOptions) {
  const base: GridDrawing = {
    grid,
    cell: { width: 1, height: 1 },
    contents: (square) => [line('KQRBNP'.charAt(square))],
    boxed: false,
    lastMove: [0],
  };
  return shown(art(drawGrid({ ...base, ...changes }, palette, displayFor(screen))), screen);
}

describe('a drawn grid', () => {
  it('can have its first row at the bottom', () => {
    expect(drawn({})).toBe(drawing`
         a  b  c
      2  B  N  P
      1 [K] Q  R
    `);
  });

  it('turns round for the other side of the table', () => {
    expect(drawn({ rotated: true })).toBe(drawing`
         c  b  a
      1  R  Q [K]
      2  P  N  B
    `);
  });

  it('can number its columns', () => {
    expect(drawn({ columnLabel: (column) => `${column + 1}` })).toContain('1  2  3');
  });

  it('lines up row numbers of two digits', () => {
    const tall = drawn({
      grid: { columns: 1, rows: 10, firstRow: 'top' },
      contents: () => [line('.')],
    });
    expect(tall.split('\n').slice(-2)).toEqual([' 9  .', '10  .']);
  });

  it('is chequered with a1 dark', () => {
    const background = chequered(grid, { background: 'white' }, { background: 'green' });
    expect(drawn({ background }, { color: true })).toContain('\x1b[42m[K]\x1b[0m\x1b[47m Q ');
  });
});
