import { type Line, lineWidth } from './line.js';
import { type Display, painterFor } from './output.js';

/** A line as a terminal receives it, escapes included, and the columns that it takes. */
export interface Painted {
  readonly text: string;
  readonly width: number;
}

const kept = new WeakMap<Line, Painted & { readonly display: Display }>();

/** For a line that will be shown many times, so that it is measured and painted once. */
export function keepPainted(line: Line, display: Display): Line {
  const { text, width } = painted(line, display);
  // A string made with `+` stays in pieces, which would be walked again at each use.
  kept.set(line, { text: text.split('').join(''), width, display });
  return line;
}

export function painted(line: Line, display: Display): Painted {
  const known = kept.get(line);
  if (known?.display === display) return known;
  return { text: painterFor(display)(line), width: lineWidth(line) };
}
