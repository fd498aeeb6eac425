// What a line that is no move may have meant. A guess is only ever asked about, never played.
import { isLeadingFiller } from '../../base/fillers.js';
import { itemAt, range } from '../../base/lists.js';
import { Refusal } from '../../base/refusal.js';
import { LANGUAGES } from '../../base/text/message.js';
import { splitWords } from '../../base/words.js';
import type { Game } from './game.js';
import { type Reading, type Typist, worded } from './notation.js';
import { asksSomething, misspelt, stemOf, tokensOf, type Word, wordsOf } from './sentence.js';
import { readTyped } from './typed-line.js';
import isEqual from 'fast-deep-equal';

/** Longer lines are talk. */
const LONGEST_LINE = 200;
/** In words. */
const LONGEST_RUN = 10;
/** As many as fit under a board. */
const MOST_GUESSES = 12;
/** A word alone is as likely a mistyped command, so it is not answered with a long list. */
const MOST_FOR_ONE_WORD = 3;
/** What stands between the words that matter. */
const LINKS = /^(?:[a-z]|al|con|del|el|una?|[mts]e|l[aeo]s?|on|to|it)$/;

/** A move, and the places in the line of the words that point to it. */
interface Guess {
  readonly move: unknown;
  readonly explains: ReadonlySet<number>;
}

/** The words of a move as it is printed, in either language. */
function printedWords({ notation }: Game, move: unknown, view: unknown, typist: Typist): string[] {
  const printed = notation.print(move, view, typist);
  const [spanish = [], english = []] = LANGUAGES.map((language) =>
    tokensOf(worded(notation, printed, view, language)).filter((word) => !LINKS.test(word)),
  );
  // The `quiero` of `no quiero` does not point to it.
  if (spanish[0] === 'no') return [];
  return [...spanish, ...english.filter((word) => !spanish.includes(word))];
}

/** Each cue counts once, so `5 5` tells the double from any other five. */
function byCues(words: readonly Word[], moves: readonly unknown[], cues: string[][]): Guess[] {
  const known = new Set(cues.flat());
  const stems = new Map([...known].map((cue) => [cue, stemOf(cue)]));
  const knownStems = new Set(stems.values());
  const said = words.map(({ text, isDenied }) => {
    const word = isDenied ? `no:${text}` : text;
    if (known.has(word) || knownStems.has(stemOf(word))) return stemOf(word);
    return stemOf((isDenied ? null : misspelt(word, [...known], words.length)) ?? word);
  });
  return moves.map((move, index) => {
    const unused = itemAt(cues, index).map((cue) => stems.get(cue));
    const explains = range(said.length).filter((place) => {
      const found = unused.indexOf(said[place]);
      if (found >= 0) unused.splice(found, 1);
      return found >= 0;
    });
    return { move, explains: new Set(explains) };
  });
}

function movesIn(read: Reading<unknown> | Refusal | null): unknown[] {
  if (read === null || read instanceof Refusal || read.kind === 'answer') return [];
  return read.kind === 'move' ? [read.move] : read.choices.map(({ move }) => move);
}

/** The moves that some words in a row would make if they were typed alone. */
function byRuns(
  words: readonly Word[],
  read: (phrase: string) => unknown[],
  counts: (place: number) => boolean,
): Guess[] {
  return words.flatMap((first, start) =>
    range(first.isDenied ? 0 : Math.min(LONGEST_RUN, words.length - start)).flatMap((more) => {
      const last = itemAt(words, start + more);
      // A lone letter is a move at some tables, but in a sentence it is a word.
      if (last.clause !== first.clause || /^[a-z]$/.test(last.text)) return [];
      const run = words.slice(start, start + more + 1);
      const places = range(run.length).map((place) => start + place);
      const explains = new Set(places.filter(counts));
      return read(run.map(({ text }) => text).join(' ')).map((move) => ({ move, explains }));
    }),
  );
}

function isWithin(one: Guess, other: Guess): boolean {
  return [...one.explains].every((place) => other.explains.has(place));
}

/** A guess gives way to one that explains its words and more, and cues to a run of the same words. */
function likeliest(runs: readonly Guess[], cued: readonly Guess[]): unknown[] {
  const all = [...runs, ...cued.filter((guess) => !runs.some((run) => isWithin(guess, run)))];
  const ranked = all
    .filter(({ explains }) => explains.size > 0)
    .sort((one, other) => other.explains.size - one.explains.size);
  const kept = ranked.filter(
    (guess) =>
      !ranked.some((other) => other.explains.size > guess.explains.size && isWithin(guess, other)),
  );
  // One word more is no reason to leave out the rest, but two are.
  const most = kept[0]?.explains.size ?? 0;
  const shortlists = [
    kept.filter(({ explains }) => explains.size >= most - 1),
    kept.filter(({ explains }) => explains.size === most),
    kept.filter((guess) => runs.includes(guess)),
  ].map((guesses) => [...new Set(guesses.map(({ move }) => move))]);
  return shortlists.find((moves) => moves.length <= MOST_GUESSES) ?? [];
}

/** The legal moves that a line's words point to, likeliest first. None if there are too many. */
export function guessMoves(game: Game, line: string, view: unknown, typist: Typist): unknown[] {
  if (line.length > LONGEST_LINE || asksSomething(line)) return [];
  const { rules, notation } = game;
  const { tableWords = {} } = notation;
  const words = wordsOf(line);
  const legal = rules.legal(view);
  if (legal.length === 0) return [];
  const said = words.filter(({ isDenied }) => !isDenied).map(({ text }) => text);
  const moves = tableWords.candidates?.(legal, said, view) ?? legal;
  const denied = words.map(({ text }) => text).filter((text) => !said.includes(text));
  const cues = moves.map((move) => {
    const printed = printedWords(game, move, view, typist);
    if (printed.some((word) => denied.includes(word))) return [];
    const own = splitWords(tableWords.cues?.(move, view) ?? '');
    return [...own, ...printed.filter((word) => !own.includes(word))];
  });
  const cued = byCues(words, moves, cues);
  const read = (phrase: string): unknown[] =>
    movesIn(readTyped(notation, phrase, view, typist)).flatMap((named) =>
      moves.filter((move) => isEqual(move, named)),
    );
  const counts = words.map(
    ({ text }, place) =>
      cued.some(({ explains }) => explains.has(place)) ||
      !(isLeadingFiller(text) || LINKS.test(text) || tableWords.fillers?.includes(text)),
  );
  return likeliest(
    byRuns(words, read, (place) => counts[place] === true),
    cued,
  );
}

/** Every move, for a line that points to none, unless they are many or it is a question. */
export function movesToOffer(
  { rules, notation }: Game,
  line: string,
  view: unknown,
): readonly unknown[] {
  if (line.length > LONGEST_LINE || line.includes('?') || asksSomething(line)) return [];
  const legal = rules.legal(view);
  const moves = notation.tableWords?.candidates?.(legal, [], view) ?? legal;
  const most = splitWords(line).length > 1 ? MOST_GUESSES : MOST_FOR_ONE_WORD;
  return moves.length <= most ? moves : [];
}
