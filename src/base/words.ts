const PLAIN_ASCII = /^[ -~]*$/;

export function isPlainAscii(text: string): boolean {
  return PLAIN_ASCII.test(text);
}

/** The form in which typed words are compared: lower case, without accents. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return isPlainAscii(lower) ? lower : lower.normalize('NFKD').replace(/\p{M}/gu, '');
}

export function splitWords(text: string): string[] {
  return text.split(/\s+/).filter((word) => word !== '');
}

/** The first word, and the rest as it was typed. */
export function splitFirstWord(text: string): [first: string, rest: string] {
  const line = text.trim();
  const gap = line.search(/\s/);
  return gap < 0 ? [line, ''] : [line.slice(0, gap), line.slice(gap).trimStart()];
}

/** A whole number in plain digits: no sign, fraction or exponent. */
export function parseWholeNumber(text: string): number | null {
  return /^\d{1,15}$/.test(text) ? Number(text) : null;
}

/** The number of a match, a letter or the like, with or without the `#` that people put before it. */
export function parseId(text: string): number | null {
  return parseWholeNumber(text.replace(/^#/, ''));
}

const YES = new Set(['si', 's', 'yes', 'y', 'on', 'true']);
const NO = new Set(['no', 'n', 'off', 'false']);

export function parseYesNo(text: string): boolean | null {
  const word = fold(text.trim());
  if (YES.has(word)) return true;
  return NO.has(word) ? false : null;
}

/** The items that `typed` names in full or, when there is none, those that it abbreviates. */
export function matching<Item>(
  typed: string,
  items: readonly Item[],
  namesOf: (item: Item) => readonly string[],
): Item[] {
  const wanted = fold(typed.trim());
  if (wanted === '') return [];
  const whose = (test: (name: string) => boolean): Item[] =>
    items.filter((item) => namesOf(item).some((name) => test(fold(name))));
  const exact = whose((name) => name === wanted);
  return exact.length > 0 ? exact : whose((name) => name.startsWith(wanted));
}

/** A noncharacter, which Unicode keeps for a program's own use. */
const BOUND_SPACE = '\ufdd0';

/** The text as a single argument of a command, whatever spaces it holds. */
export function asOneWord(text: string): string {
  return text.replace(/\s/g, BOUND_SPACE);
}

/** Gives back its spaces to an argument that is read as prose. */
export function asFreeText(text: string): string {
  return text.replaceAll(BOUND_SPACE, ' ');
}
