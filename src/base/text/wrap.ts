import { type Line, type Span, lineWidth, span } from './line.js';
import { lettersOf, widthOf } from './width.js';

interface Word {
  /** The spaces before it, dropped when it opens a row. */
  readonly gap: Span[];
  readonly letters: Span[];
}

function wordsOf(source: Line): Word[] {
  let word: Word = { gap: [], letters: [] };
  const words = [word];
  for (const { text, style } of source) {
    for (const piece of text.match(/ +|[^ ]+/g) ?? []) {
      const isGap = piece.startsWith(' ');
      if (isGap && word.letters.length > 0) words.push((word = { gap: [], letters: [] }));
      (isGap ? word.gap : word.letters).push(span(piece, style));
    }
  }
  return words;
}

/** Breaks at spaces. Rows after the first start with `indent` spaces, and long words are cut. */
export function wrap(source: Line, width: number, indent: number = 0): Line[] {
  if (lineWidth(source) <= width) return [source];
  const margin = Math.min(indent, Math.floor(width / 2));
  let row: Span[] = [];
  let used = 0;
  const rows = [row];
  const startRow = (): void => {
    rows.push((row = [span(' '.repeat(margin))]));
    used = margin;
  };
  const add = (spans: readonly Span[]): void => {
    row.push(...spans);
    used += lineWidth(spans);
  };
  const addCut = ({ text, style }: Span): void => {
    for (const letter of lettersOf(text)) {
      if (used > margin && used + widthOf(letter) > width) startRow();
      add([span(letter, style)]);
    }
  };
  for (const { gap, letters } of wordsOf(source)) {
    const size = lineWidth(letters);
    if (size === 0) continue;
    const fitsARow = margin + size <= width;
    if (used + lineWidth(gap) + (fitsARow ? size : 1) <= width) add(gap);
    else if (used > 0) startRow();
    if (fitsARow) add(letters);
    else letters.forEach(addCut);
  }
  return rows;
}
