import { memoize } from '../memoize.js';
import type { Catalogue } from './catalogue.js';
import { type Line, lineWidth, plainText, toAnsi } from './line.js';
import { withLinks } from './links.js';
import type { Text } from './message.js';
import { wrap } from './wrap.js';

/** Everything about a player's terminal and settings that changes how text looks. */
export interface Display {
  readonly catalogue: Catalogue;
  /** Columns, or null when the client has not said. */
  readonly width: number | null;
  readonly color: boolean;
  /** False for Latin-1 and ASCII terminals. */
  readonly unicode: boolean;
  /** A screen reader: no art, no columns, no wrapping. */
  readonly reader: boolean;
  /** It takes `send:` links. */
  readonly links?: boolean;
  /** Drawings are to mark what can be pressed. Without it they are spared the work. */
  readonly marks?: boolean;
}

/** What layouts assume of a window of unknown width. */
export const USUAL_WIDTH = 80;

/** Lines that keep their shape, such as a board. They are never wrapped. */
export interface Art {
  readonly art: readonly Line[];
}

/** A text that wraps with its later rows indented. */
export interface Hanging {
  readonly hanging: Text;
}

/** Anything that can be shown to a player. A function lays itself out for each display. */
export type Output = Text | Art | Hanging | readonly Output[] | ((display: Display) => Output);

export function art(lines: readonly Line[]): Art {
  return { art: lines };
}

/**
 * For whatever quotes a player: its later rows are indented, so that padding a sentence with
 * spaces cannot make its tail look like a line of its own.
 */
export function hanging(text: Text): Hanging {
  return { hanging: text };
}

const HANGING_INDENT = 2;

function isSequence(output: Output): output is readonly Output[] {
  return Array.isArray(output);
}

function indentOf(source: Line): number {
  return /^ */.exec(source[0]?.text ?? '')?.[0].length ?? 0;
}

/** No character takes over two columns, so most sentences need no measuring. */
function fitsIn(source: Line, width: number): boolean {
  let length = 0;
  for (const { text } of source) length += text.length;
  return 2 * length <= width || lineWidth(source) <= width;
}

function prose(text: Text, display: Display, extraIndent: number): Line[] {
  const lines = display.catalogue.lines(text);
  const { width, reader } = display;
  if (reader || width === null) return lines;
  if (lines.every((source) => fitsIn(source, width))) return lines;
  return lines.flatMap((source) => wrap(source, width, indentOf(source) + extraIndent));
}

export function layOut(output: Output, display: Display): readonly Line[] {
  if (typeof output === 'function') return layOut(output(display), display);
  if (isSequence(output)) {
    // All output comes through here, and `flatMap` is several times slower.
    const lines: Line[] = [];
    for (const part of output) for (const row of layOut(part, display)) lines.push(row);
    return lines;
  }
  if ('art' in output) return output.art;
  if ('hanging' in output) return prose(output.hanging, display, HANGING_INDENT);
  return prose(output, display, 0);
}

/** For a long output that is asked for again and again: it is laid out once for each display. */
export function laidOutOnce(output: Output): Output {
  return memoize((display: Display) => art(layOut(output, display)));
}

export function painterFor({ color, links }: Display): (row: Line) => string {
  const paint = color ? toAnsi : plainText;
  return links ? (row): string => withLinks(row, paint) : paint;
}

/** The rows of `output` as a terminal receives them, without their line ends. */
export function render(output: Output, display: Display): string[] {
  return layOut(output, display).map(painterFor(display));
}
