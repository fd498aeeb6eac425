import { range } from '../lists.js';
import { type Style, ANSI_RESET, ansiOf, layered } from './style.js';
import { widthOf } from './width.js';

/** A run of text in one style. Style is data, so no text can ever pass for markup. */
export interface Span {
  readonly text: string;
  readonly style?: Style | undefined;
}

export type Line = readonly Span[];

export function span(text: string, style?: Style): Span {
  return { text, style };
}

/** Joins strings, spans and other lines into one line. */
export function line(...parts: readonly (string | Span | Line)[]): Line {
  // Every square of every board comes through here, and `flatMap` is several times slower.
  const spans: Span[] = [];
  for (const part of parts) {
    if (typeof part === 'string') spans.push(span(part));
    else if ('text' in part) spans.push(part);
    else for (const each of part) spans.push(each);
  }
  return spans;
}

/** Lays `style` under the line: what its spans already set stays on top. */
export function styled(source: Line, style: Style): Line {
  return source.map((part) => span(part.text, layered(style, part.style)));
}

export function plainText(source: Line): string {
  return source.reduce((text, part) => text + part.text, '');
}

export function lineWidth(source: Line): number {
  let total = 0;
  for (const { text } of source) total += widthOf(text);
  return total;
}

const SHORT_RUNS = range(40).map((count) => ' '.repeat(count));

export function spaces(count: number): string {
  return SHORT_RUNS[count] ?? ' '.repeat(count);
}

export type Alignment = 'left' | 'right' | 'center';

/** How many of a cell's spare columns go before its text. */
export function spacesBefore(spare: number, alignment: Alignment = 'left'): number {
  if (alignment === 'left') return 0;
  return alignment === 'right' ? spare : Math.floor(spare / 2);
}

export function padded(source: Line, width: number, alignment: Alignment = 'left'): Line {
  const gap = Math.max(0, width - lineWidth(source));
  const before = spacesBefore(gap, alignment);
  return line(spaces(before), source, spaces(gap - before));
}

/** The line with its ANSI escapes. One that has any ends in a reset. */
export function toAnsi(source: Line): string {
  let result = '';
  let current = '';
  let colored = false;
  for (const { text, style } of source) {
    if (text === '') continue;
    const wanted = style ? ansiOf(style) : '';
    if (wanted !== current) result += current === '' ? wanted : ANSI_RESET + wanted;
    current = wanted;
    colored ||= wanted !== '';
    result += text;
  }
  return colored ? result + ANSI_RESET : result;
}
