const HUES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'] as const;
type Hue = (typeof HUES)[number];

/** The 16 ANSI colours. */
export type Color = Hue | `bright-${Hue}`;
export const COLORS: readonly Color[] = [...HUES, ...HUES.map((hue): Color => `bright-${hue}`)];

const ATTRIBUTE_CODES = { bold: 1, faint: 2, underline: 4, inverse: 7 } as const;
type Attribute = keyof typeof ATTRIBUTE_CODES;
export const ATTRIBUTES = Object.keys(ATTRIBUTE_CODES) as Attribute[];

export interface Style extends Readonly<Partial<Record<Attribute, true>>> {
  readonly color?: Color;
  readonly background?: Color;
}

function parseStyleWord(word: string): Style | null {
  if (word === 'plain') return {};
  const attribute = ATTRIBUTES.find((name) => name === word);
  if (attribute) return { [attribute]: true };
  const color = COLORS.find((name) => name === word);
  if (color) return { color };
  const background = COLORS.find((name) => `on-${name}` === word);
  return background ? { background } : null;
}

/** Reads words such as `bold yellow on-blue`. */
export function parseStyle(text: string): Style | null {
  let style: Style = {};
  for (const word of text.trim().toLowerCase().split(/\s+/)) {
    const part = parseStyleWord(word);
    if (!part) return null;
    style = { ...style, ...part };
  }
  return style;
}

export function formatStyle(style: Style): string {
  const words: string[] = ATTRIBUTES.filter((attribute) => style[attribute]);
  if (style.color) words.push(style.color);
  if (style.background) words.push(`on-${style.background}`);
  return words.join(' ') || 'plain';
}

function colorCode(color: Color, base: number): number {
  const index = COLORS.indexOf(color);
  return index < HUES.length ? base + index : base + 60 + index - HUES.length;
}

/** The escape that turns `style` on, or nothing for a plain style. */
export function ansiOf(style: Style): string {
  const codes: number[] = [];
  for (const attribute of ATTRIBUTES) if (style[attribute]) codes.push(ATTRIBUTE_CODES[attribute]);
  if (style.color) codes.push(colorCode(style.color, 30));
  if (style.background) codes.push(colorCode(style.background, 40));
  return codes.length === 0 ? '' : `\x1b[${codes.join(';')}m`;
}

export const ANSI_RESET = '\x1b[0m';
