import { range } from '../lists.js';
import { type Alignment, type Line, line, lineWidth, padded } from './line.js';

export function blockWidth(lines: readonly Line[]): number {
  return lines.reduce((widest, row) => Math.max(widest, lineWidth(row)), 0);
}

/** Blocks next to each other, level at the top. */
export function sideBySide(blocks: readonly (readonly Line[])[], gap: number = 2): Line[] {
  const height = Math.max(0, ...blocks.map((block) => block.length));
  const rows = Array.from({ length: height }, (_, row) => blocks.map((block) => block[row] ?? []));
  return columns(rows, [], gap);
}

/** Rows of cells, lined up. Columns without an alignment go to the left. */
export function columns(
  rows: readonly (readonly Line[])[],
  alignments: readonly Alignment[] = [],
  gap: number = 2,
): Line[] {
  const count = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  const widths = range(count).map((column) => blockWidth(rows.map((cells) => cells[column] ?? [])));
  const lineUp = (cell: Line, column: number): Line =>
    line(' '.repeat(column === 0 ? 0 : gap), padded(cell, widths[column] ?? 0, alignments[column]));
  return rows.map((cells) => trimEnd(cells.flatMap(lineUp)));
}

/** Drops trailing spaces, except those that show through a background. */
export function trimEnd(source: Line): Line {
  const last = source.at(-1);
  if (!last || last.style?.background || last.style?.inverse) return source;
  const text = last.text.trimEnd();
  return text === '' ? trimEnd(source.slice(0, -1)) : source.with(-1, { ...last, text });
}
