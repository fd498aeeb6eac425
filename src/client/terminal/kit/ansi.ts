import { type Line, type Span, span } from '../../../base/text/line.js';
import { ATTRIBUTES, COLORS, type Style, ansiOf } from '../../../base/text/style.js';

const ESCAPE = '\x1b[';
const STYLE_CHANGE = /^([\d;]*)m/;

const SIMPLE_STYLES: readonly Style[] = [
  ...ATTRIBUTES.map((attribute) => ({ [attribute]: true })),
  ...COLORS.flatMap((color) => [{ color }, { background: color }]),
];
const BY_ESCAPE = new Map(SIMPLE_STYLES.map((style) => [ansiOf(style), style]));

function afterCode(style: Style | undefined, code: string): Style | undefined {
  return Number(code) === 0 ? undefined : { ...style, ...BY_ESCAPE.get(`${ESCAPE}${code}m`) };
}

/** Control characters become spaces, so that no text can drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

/** The inverse of `toAnsi`. An escape that sets no style is left as harmless text. */
export function fromAnsi(text: string): Line {
  const spans: Span[] = [];
  let style: Style | undefined;
  text.split(ESCAPE).forEach((piece, index) => {
    const [change = '', codes] = (index > 0 && STYLE_CHANGE.exec(piece)) || [];
    if (codes !== undefined) style = codes.split(';').reduce(afterCode, style);
    const words = printable(piece.slice(change.length));
    if (words !== '') spans.push(span(words, style));
  });
  return spans;
}
