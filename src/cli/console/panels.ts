import { columns } from '../../base/text/layout.js';
import { type Line, line, lineWidth, span, styled } from '../../base/text/line.js';
import type { Color } from '../../base/text/style.js';
import { printable } from '../../client/terminal/kit/ansi.js';
import { type Area, DIM, type Pane, cellsOf, rule } from '../../client/terminal/kit/frame.js';
import type { Words } from '../../client/terminal/kit/words.js';
import type { Snapshot } from '../../mud/net/snapshot.js';

const GAP = 2;
const BARS = '▁▂▃▄▅▆▇█';

/** What fills one of several equal parts of an area. */
export type Panel = (area: Area) => readonly Line[];

export function across(area: Area, panels: readonly Panel[]): Pane[] {
  const edge = (index: number): number => Math.round((index * (area.width + GAP)) / panels.length);
  return panels.map((panel, index) => {
    const part = { ...area, left: edge(index), width: edge(index + 1) - edge(index) - GAP };
    return { ...part, lines: panel(part) };
  });
}

export interface Trend {
  readonly values: readonly number[];
  /** The least that a full bar stands for, so that a quiet server looks quiet. */
  readonly scale: number;
  readonly color: Color;
}

function sparkline({ values, scale, color }: Trend, width: number): Line {
  const shown = width > 0 ? values.slice(-width) : [];
  const highest = Math.max(scale, ...shown);
  const bars = shown.map((value) => BARS.charAt(Math.round((value / highest) * (BARS.length - 1))));
  return line(
    span(BARS.charAt(0).repeat(Math.max(0, width - bars.length)), DIM),
    span(bars.join(''), { color }),
  );
}

export function figure(title: Line, value: Line, trend?: Trend): Panel {
  return ({ width }) => {
    const head = line(' ', styled(value, { bold: true }), '  ');
    return [rule(width, title), line(head, trend ? sparkline(trend, width - lineWidth(head)) : [])];
  };
}

function shortened(row: Line, width: number): Line {
  if (lineWidth(row) <= width) return row;
  const kept = cellsOf(row).slice(0, Math.max(0, width - 1));
  return line(lineWidth(kept) < width ? kept : kept.slice(0, -1), '…');
}

export function list({ title, total, rows }: Snapshot['lists'][number], words: Words): Panel {
  return ({ width, height }) => {
    const heading = rule(
      width,
      line(printable(title), span(` ${total}`, { color: 'bright-white' })),
    );
    if (total === 0) return [heading, line(' ', styled(words('empty'), DIM))];
    const room = height - 1;
    const shown = rows.slice(0, total > Math.min(room, rows.length) ? Math.max(0, room - 1) : room);
    const cells = shown.map((row) =>
      row.map((cell, column) => [span(printable(cell), column ? undefined : { color: 'cyan' })]),
    );
    const count = total - shown.length;
    const rest = count > 0 ? [styled(words('more', { count }), DIM)] : [];
    return [
      heading,
      ...[...columns(cells), ...rest].map((row) => shortened(line(' ', row), width)),
    ];
  };
}
