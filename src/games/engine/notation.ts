import type { Refusal } from '../../base/refusal.js';
import type { Language, Text } from '../../base/text/message.js';

/** What a typed line turned out to be. */
export type Reading<Move> =
  | { readonly kind: 'move'; readonly move: Move }
  /** Not a move but a query, such as a square alone. It costs no turn. */
  | { readonly kind: 'answer'; readonly text: Text }
  /** Several moves fit, and the player is asked which. */
  | { readonly kind: 'choice'; readonly question: Text; readonly choices: readonly Choice<Move>[] };

export interface Choice<Move> {
  readonly label: Text;
  readonly move: Move;
  /** Its number in the menu. By default its place. */
  readonly key?: number;
  /** Folded words that choose it, however short. */
  readonly words?: readonly string[];
}

export interface Company {
  /** The players' names, by seat. */
  readonly names: readonly string[];
}

export interface Typist extends Company {
  readonly language: Language;
}

export interface Saying {
  readonly pattern: RegExp;
  readonly means: string;
}

/** `phrases` is a regular expression for a whole line without accents. `means` may hold `$1`. */
export function saying(phrases: string, means: string): Saying {
  return { pattern: new RegExp(`^(?:${phrases})$`, 'i'), means };
}

/** What a game adds to the shared reading of `typed-line.ts`. No record depends on it. */
export interface TableWords<Move, View> {
  /** Folded words that say nothing here, wherever they stand. */
  readonly fillers?: readonly string[];
  /** Shared fillers that say something here, and so are dropped only before a verb. */
  readonly meaningful?: readonly string[];
  /** Other ways to say what `parse` reads, applied one after another. */
  readonly sayings?: readonly Saying[];
  /** For a folded phrase whose meaning depends on the position. It is asked before `parse`. */
  read?(phrase: string, view: View): Reading<Move> | Refusal | null;
  /** Its numbers are ranks or pips, so `la segunda` is a place and never a two. */
  readonly hasRanks?: true;
  /**
   * Folded words, between spaces, that point to a legal move in a sentence, besides its printed
   * ones. `no:mas` is `mas` after a denial. They only lead to a question, so they may be loose.
   */
  cues?(move: Move, view: View): string;
  /** The moves to guess among, given a line's words, where `legal` does not list them all. */
  candidates?(legal: readonly Move[], words: readonly string[], view: View): readonly Move[];
  /** The name of a printed word that is a code, such as `7o`. It is read back just the same. */
  nameOf?(word: string): Text | null;
}

/** Moves as people type them. */
export interface Notation<Move, View> {
  /**
   * Null when the line does not look like a move of this game, so that it is tried as a command.
   * Whether a well-formed move may be played is for the rules to say.
   */
  parse(line: string, view: View, typist: Typist): Reading<Move> | Refusal | null;
  /**
   * The form that scripts are offered and records store. It parses back to the same move in every
   * language, and never changes once released.
   */
  print(move: Move, view: View, company: Company): string;
  readonly tableWords?: TableWords<Move, View>;
  /** The English for the words that `print` uses. With them, a move parses back just the same. */
  english?(view: View): Readonly<Record<string, string>>;
  /** The same for words that `print` leaves without their accents. */
  spanish?(view: View): Readonly<Record<string, string>>;
}

/** A printed move, as a player is shown it to type. */
export function worded<View>(
  notation: Notation<unknown, View>,
  printed: string,
  view: View,
  language: Language,
): string {
  const own = language === 'en' ? notation.english?.(view) : notation.spanish?.(view);
  if (!own) return printed;
  const words = printed.split(' ').map((word) => (Object.hasOwn(own, word) ? own[word] : word));
  return words.filter((word) => word !== '').join(' ');
}

export function asMove<Move>(move: Move): Reading<Move> {
  return { kind: 'move', move };
}
