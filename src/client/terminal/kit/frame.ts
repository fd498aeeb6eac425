// A window's contents as plain data, so that layouts are tested without a terminal.
import {
  type Line,
  type Span,
  line,
  lineWidth,
  padded,
  span,
  styled,
} from '../../../base/text/line.js';
import type { Style } from '../../../base/text/style.js';
import { lettersOf, widthOf } from '../../../base/text/width.js';

export interface Point {
  readonly left: number;
  readonly top: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Area extends Point, Size {}

/** Lines in an area, which cuts off what does not fit. */
export interface Pane extends Area {
  readonly lines: readonly Line[];
  /** Gets the place within the pane. */
  readonly onClick?: (point: Point) => void;
  /** Gets -1 for up and 1 for down. */
  readonly onWheel?: (direction: number) => void;
}

export const DIM: Style = { color: 'bright-black' };
export const HEADING: Style = { bold: true, color: 'yellow' };
const BAR: Style = { color: 'bright-white', background: 'blue' };

export function contains(area: Area, { left, top }: Point): boolean {
  const [across, down] = [left - area.left, top - area.top];
  return across >= 0 && across < area.width && down >= 0 && down < area.height;
}

/** A span for each column. A wide letter is followed by an empty one. */
export function cellsOf(source: Line): Span[] {
  return source.flatMap(({ text, style }) =>
    lettersOf(text).flatMap((letter) =>
      Array.from({ length: widthOf(letter) }, (_, column) => span(column ? '' : letter, style)),
    ),
  );
}

/** A line across `width`, with a title near its start and a note near its end if that fits. */
export function rule(width: number, title: Line = [], note: Line = []): Line {
  const dashes = (count: number): Span => span('─'.repeat(Math.max(0, count)), DIM);
  const start = title.length > 0 ? line(dashes(2), ' ', styled(title, HEADING), ' ') : [];
  const end = line(' ', note, ' ', dashes(2));
  const gap = width - lineWidth(start) - lineWidth(end);
  return note.length > 0 && gap > 0
    ? line(start, dashes(gap), end)
    : line(start, dashes(width - lineWidth(start)));
}

/** The top row of a window. Where room is short, its end covers its start. */
export function titleBar(width: number, start: Line, end: Line): Pane[] {
  const row = (left: number, source: Line): Pane => {
    const lines = [styled(padded(source, width - left), BAR)];
    return { left, top: 0, width: width - left, height: 1, lines };
  };
  const endsAt = Math.max(0, width - lineWidth(end) - 1);
  return [row(0, line(' ', start)), row(endsAt, end)];
}
