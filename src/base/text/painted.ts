import { type Line, lineWidth, type Span } from './line.js';
import { type Display, painterFor } from './output.js';
import { ANSI_RESET, ansiOf } from './style.js';

/** A line as a terminal receives it, escapes included, and the columns that it takes. */
export interface Painted {
  readonly text: string;
  readonly width: number;
}

/** Spans that go into many lines, and so are measured and painted once. None may be a link. */
export class Piece {
  readonly width: number;
  /** The escapes in force at its two ends. */
  readonly first: string;
  readonly last: string;
  /** Painted to follow text in its own first style, in no style, and in any other. */
  readonly afterSame: string;
  readonly afterPlain: string;
  readonly afterOther: string;

  constructor(
    readonly spans: Line,
    { color }: Display,
  ) {
    const escapes = spans.map(({ style }) => (color && style ? ansiOf(style) : ''));
    const parts = spans.flatMap(({ text }, index) => {
      const [wanted = '', before = wanted] = [escapes[index], escapes[index - 1]];
      return wanted === before ? text : [before && ANSI_RESET, wanted, text];
    });
    this.width = lineWidth(spans);
    this.first = escapes.at(0) ?? '';
    this.last = escapes.at(-1) ?? '';
    // Joined, since a string made with `+` stays in parts that would be walked at each use.
    this.afterSame = parts.join('');
    this.afterPlain = [this.first, ...parts].join('');
    this.afterOther = [ANSI_RESET, this.first, ...parts].join('');
  }
}

type PaintedLine = Line & { readonly painted?: Painted };

/** One line of pieces, which `painted` has no need to paint again. Any copy of it is a plain line. */
export function joinPieces(pieces: readonly Piece[]): Line {
  const spans: Span[] & { painted?: Painted } = [];
  let [text, width, current] = ['', 0, ''];
  for (const piece of pieces) {
    for (const part of piece.spans) spans.push(part);
    if (piece.first === current) text += piece.afterSame;
    else text += current === '' ? piece.afterPlain : piece.afterOther;
    width += piece.width;
    current = piece.last;
  }
  spans.painted = { text: current === '' ? text : text + ANSI_RESET, width };
  return spans;
}

/** `display` must be the one that the line was drawn for. */
export function painted(line: PaintedLine, display: Display): Painted {
  return line.painted ?? { text: painterFor(display)(line), width: lineWidth(line) };
}
