import type { Style } from './style.js';

export const LANGUAGES = ['es', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** An operator's own words: one text for everybody, or one for each language. */
export type Wording = string | { readonly es: string; readonly en?: string | undefined };

/** A sentence by its key in the language files. */
export interface Message {
  readonly key: string;
  readonly params?: Params | undefined;
  /** The key to use where the language files have no `key`. */
  readonly otherwise?: string;
}

/** Words that are not in the language files: an operator's, or a name or glyph with a style. */
export interface Verbatim {
  readonly verbatim: Wording;
  readonly style?: Style | undefined;
}

/** Something to say, not yet in any language. */
export type Text = Message | Verbatim;

/** Strings are inserted as they are and never read as markup. A list reads "a, b y c". */
export type Param = string | number | Text | readonly Param[];
export type Params = Readonly<Record<string, Param>>;

export function msg(key: string, params?: Params): Message {
  return { key, params };
}

export function verbatim(words: Wording, style?: Style): Verbatim {
  return { verbatim: words, style };
}

/** What an operator wrote beside a piece of data or, failing that, its line in the language files. */
export function writtenOr(words: Wording | undefined, key: string): Text {
  return words === undefined ? msg(key) : verbatim(words);
}
