import stringWidth from 'string-width';

// Latin letters, punctuation, arrows, box lines, blocks, shapes, chess pieces, suits and dice.
const ONE_COLUMN_EACH = /^[ -~\u00a0-\u024f\u2010-\u2027\u2190-\u21ff\u2500-\u25fc♔-♧⚀-⚅★☆]*$/;

/** Terminal columns. string-width is slow, so it is only asked about unusual text. */
export function widthOf(text: string): number {
  return ONE_COLUMN_EACH.test(text) ? text.length : stringWidth(text);
}

const GRAPHEMES = new Intl.Segmenter();

/** The pieces between which a text may be cut: an emoji or an accented letter stays whole. */
export function lettersOf(text: string): string[] {
  if (ONE_COLUMN_EACH.test(text)) return text.split('');
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}
