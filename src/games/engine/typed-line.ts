// A line as a person types it. Records are read by `Notation.parse` alone, never through here.
import isEqual from 'fast-deep-equal';
import { bareWord, isLeadingFiller, withoutCourtesies } from '../../base/fillers.js';
import { unwrapped } from '../../base/marks.js';
import { withDigits } from '../../base/number-words.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { fold, splitFirstWord, splitWords } from '../../base/words.js';
import type { Game } from './game.js';
import {
  type Notation,
  type Reading,
  type Saying,
  saying,
  type Typist,
  worded,
} from './notation.js';
import type { Scene } from './presentation.js';

type Parsed<Move> = Reading<Move> | Refusal | null;

/** Longer than any way to say a move. Such a line is only tried as it stands. */
const LONGEST_PHRASE = 100;
/** At the start of a line these ask about the board, so there they are never dropped. */
const QUESTIONS = ['casilla', 'columna', 'fila', 'square', 'column', 'row'];
/** As in `quiero jugar` and `want to play`. */
const STARTS_WITH_VERB = /^(?:[a-z]+[aei]r(?:me|se)?|to)\b/i;

/** Dropped whole, since `a` alone is a move at some tables. */
const GOING_TO = /^(?:voy|vamos) a ./i;

/** Openings of several words that announce a move, and hesitations. */
const LEAD_IN =
  /^(?:me la juego (?:en|con|por|a|al)|mi (?:jugada|movimiento|eleccion) es|esta vez|est[ae] va|(?:ahi|alla|aqui) (?:te )?va(?: una?)?|les?|un,? dos,? tres|(?:pruebo|probemos|probare?|intento) (?:con|en)|(?:voy|vamos|me decido|opto) por|digo que|me toca(?: y)?|my (?:move|choice|pick) is|this time|go for|try|h?m{2,}|hu?m+|e+[hm]+|u+[hm]+)[ ,.:]+(?=\S)/i;
/** Remarks that say nothing when commas set them apart. None may deny or put off the move. */
const ASIDE =
  /^(?:vale|dale|va|venga|bueno|pues|ok|okay|bien|a ver|claro|obvio|che|carajo|tio|amig[oa]|hombre|me toca|mi turno|(?:ja|je|ha){2,}|alright|sure|obviously|of course|mate|man|my turn)$/;

/** Ways of speaking that every table shares, and the plain form of each. */
const PLAIN_FORMS: readonly Saying[] = [
  saying('(.*?)\\b(?:a|hasta|hacia) ([a-z]\\d+),? desde ([a-z]\\d+)', '$1de $3 a $2'),
  saying('(.*?)\\bto ([a-z]\\d+),? from ([a-z]\\d+)', '$1from $3 to $2'),
  saying('a ([a-z]\\d+),? con (?:(?:el|la|mi) )?(?:\\w+ )?de ([a-z]\\d+)', 'de $2 a $1'),
  saying(
    '(.*\\b[a-z]\\d+),? (?:(?:se|l[oa]) )?(?:va|pas[ao]|muev[eo]|llevo|avanz[ao]|salt[ao]|sub[eo]|baj[ao]|goes|moves) ((?:a|hasta|hacia|to) [a-z]\\d+)',
    '$1 $2',
  ),
  // As in `a tirar`. It leaves `a ver` alone.
  saying('a ([a-z]{2,}[aei]r(?:[ms]e)?(?: .+)?)', '$1'),
  saying('(.+?),? nomas', '$1'),
];
const SPELLED_SQUARES: readonly Saying[] = [
  saying('(.+ )?columna? ([a-z]),? (?:y |and )?(?:fila|row) (\\d+)', '$1$2$3'),
  saying('(.+ )?(?:fila|row) (\\d+),? (?:y |and )?columna? ([a-z])', '$1$3$2'),
];
/** As in `peoncito` and `papelito`, `truquito`, and `caballito`. */
const DIMINUTIVES: readonly Saying[] = [
  { pattern: /(?<=\w{2}[nre])cit[oa]\b|(?<=\w{2}[aeiou]l)ito\b/gi, means: '' },
  { pattern: /(?<=\w{2})quit([oa]s?)\b/gi, means: 'c$1' },
  { pattern: /(?<=\w{3})it([oa]s?)\b/gi, means: '$1' },
];
/** As in `yaaa` and `trucooo`. */
const DRAWN_OUT = /([^aeiou\s])([aeiou])\2{2,}/gi;

function reworded(phrase: string, sayings: readonly Saying[]): string {
  return sayings.reduce((text, { pattern, means }) => text.replace(pattern, means), phrase);
}

/** `columna e, fila 8` is the square e8, and no question about a column. */
export function withPlainSquares(phrase: string): string {
  return reworded(phrase, SPELLED_SQUARES);
}

/** The first wording of `phrase` that the game can follow, or else its first objection. */
function readPhrase<Move, View>(
  notation: Notation<Move, View>,
  phrase: string,
  view: View,
  typist: Typist,
): Parsed<Move> {
  const { tableWords = {} } = notation;
  const { sayings = [], fillers = [], hasRanks } = tableWords;
  const counted = withDigits(phrase, { ordinals: !hasRanks });
  const plain = reworded(counted, DIMINUTIVES);
  const pared = (text: string): string =>
    splitWords(text)
      .filter((word) => !fillers.includes(bareWord(word)))
      .join(' ') || text;
  let refusal: Refusal | null = null;
  for (const wording of new Set([phrase, counted, pared(counted), plain, pared(plain)])) {
    const line = reworded(wording, sayings);
    const read = tableWords.read?.(fold(line), view) ?? notation.parse(line, view, typist);
    if (read instanceof Refusal) refusal ??= read;
    else if (read) return read;
  }
  return refusal;
}

/**
 * Reads a line without its wrapping, and then without one leading filler after another. It stops at
 * the first wording that the game knows, even to refuse it, so a verb of the game is never dropped.
 */
function readClause<Move, View>(
  notation: Notation<Move, View>,
  line: string,
  view: View,
  typist: Typist,
): Parsed<Move> {
  let phrase = withPlainSquares(withoutCourtesies(line, typist.names));
  if (QUESTIONS.includes(bareWord(splitFirstWord(phrase)[0]))) return null;
  phrase = reworded(phrase, PLAIN_FORMS);
  for (;;) {
    const read = readPhrase(notation, phrase, view, typist);
    if (!read && LEAD_IN.test(phrase)) {
      phrase = unwrapped(phrase.replace(LEAD_IN, ''));
      continue;
    }
    const [first, rest] = splitFirstWord(phrase);
    if (read || rest === '' || !isLeadingFiller(first)) return read;
    const isMeant = notation.tableWords?.meaningful?.includes(bareWord(first));
    if (isMeant && !STARTS_WITH_VERB.test(rest)) return null;
    phrase = unwrapped(GOING_TO.test(phrase) ? splitFirstWord(rest)[1] : rest);
  }
}

/** Reads a line whole, or else by its clauses, which must all be asides or say the same move. */
export function readTyped<Move, View>(
  notation: Notation<Move, View>,
  line: string,
  view: View,
  typist: Typist,
): Parsed<Move> {
  if (line.length > LONGEST_PHRASE) return notation.parse(line, view, typist);
  // Capitals stay, since they tell a bishop from the b file.
  const unaccented = line.normalize('NFD').replace(/\p{M}/gu, '');
  const whole = readClause(notation, unaccented, view, typist);
  if (whole) return whole;
  const clauses = unaccented.replace(DRAWN_OUT, '$1$2').split(', ');
  if (clauses[0] === unaccented) return null;
  const [first = null, ...others] = clauses
    .filter((clause) => !ASIDE.test(fold(unwrapped(clause))))
    .map((clause) => readClause(notation, clause, view, typist));
  return others.every((other) => isEqual(other, first)) ? first : null;
}

/** A move just as it is printed, which is how scripts and presses send it. It needs no loose reading. */
export function readPrinted<Move, View>(
  notation: Notation<Move, View>,
  line: string,
  view: View,
  typist: Typist,
): Reading<Move> | null {
  const read = notation.parse(line, view, typist);
  if (read instanceof Refusal || read?.kind !== 'move') return null;
  return notation.print(read.move, view, typist) === line ? read : null;
}

/** For a line that is no move: how moves are typed, and one that is legal. Null if none is. */
export function howToMove(game: Game, view: unknown, scene: Scene<unknown>): Refusal | null {
  const { rules, notation, presentation } = game;
  // Where one can fold, that is listed first, and it is no move to suggest.
  const [first, move = first] = rules.legal(view);
  if (move === undefined) return null;
  return refuse('unknown-command', 'typed.not-a-move', {
    syntax: presentation.guide(view, scene).howToPlay[0] ?? '',
    example: moveInWords(notation, move, view, scene),
  });
}

/** A move as a player would type it or hear it. */
export function moveInWords<Move, View>(
  notation: Notation<Move, View>,
  move: Move,
  view: View,
  scene: Scene<unknown>,
): string {
  const { catalogue } = scene.display;
  const printed = worded(notation, notation.print(move, view, scene), view, catalogue.language);
  const words = printed.split(' ').map((word) => {
    const name = notation.tableWords?.nameOf?.(word);
    return name ? catalogue.plain(name) : word;
  });
  return words.join(' ');
}
