import stringWidth from 'string-width';

// Latin letters, punctuation, arrows, box lines, blocks, shapes, chess pieces, suits and dice.
const USUAL_RANGES = [
  [' ', '~'],
  ['\u00a0', '\u024f'],
  ['\u2010', '\u2027'],
  ['\u2190', '\u21ff'],
  ['\u2500', '\u25fc'],
  ['★', '☆'],
  ['♔', '♧'],
  ['⚀', '⚅'],
  ['⬤', '⬤'],
] as const;

/** By character code. A table, since a pattern is slow to start and most texts are short. */
const TAKES_ONE_COLUMN = new Uint8Array(2 ** 16);
for (const [first, last] of USUAL_RANGES)
  TAKES_ONE_COLUMN.fill(1, first.charCodeAt(0), last.charCodeAt(0) + 1);

function isOneColumnEach(text: string): boolean {
  for (let index = 0, { length } = text; index < length; index++)
    if (TAKES_ONE_COLUMN[text.charCodeAt(index)] === 0) return false;
  return true;
}

/** Terminal columns. string-width is slow, so it is only asked about unusual text. */
export function widthOf(text: string): number {
  return isOneColumnEach(text) ? text.length : stringWidth(text);
}

const GRAPHEMES = new Intl.Segmenter();

/** The pieces between which a text may be cut: an emoji or an accented letter stays whole. */
export function lettersOf(text: string): string[] {
  if (isOneColumnEach(text)) return text.split('');
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}
