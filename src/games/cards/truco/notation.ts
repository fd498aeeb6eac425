import { type Refusal, refuse } from '../../../base/refusal.js';
import { msg, verbatim } from '../../../base/text/message.js';
import { fold, parseWholeNumber, splitWords } from '../../../base/words.js';
import {
  asMove,
  type Notation,
  type Reading,
  saying,
  type TableWords,
} from '../../engine/notation.js';
import {
  SPANISH,
  SPANISH_RANK_WORDS,
  SPANISH_SUIT_WORDS,
  SPANISH_SUITS,
  type SpanishCard,
} from '../../kit/cards/spanish.js';
import { cardWords, nameOfCode } from '../../kit/cards/words.js';
import { CARD_FILLERS } from '../../kit/table-words.js';
import { ENVIDO_CALLS, isAmong, REPLIES, TRUCO_CALLS, type Word, WORDS } from './calls.js';
import { BRAVAS, holds } from './cards.js';
import { cues } from './cues.js';
import { legalWords, play, say, spelled } from './legal.js';
import { held, type Move, openCall, toAct, type View } from './table.js';
import { sideOf } from './tricks.js';

/** A card keeps its letter for the whole hand, so a quick second move cannot play the wrong one. */
export const LETTERS = ['a', 'b', 'c'];

/** Other ways to say each word. Spaces do not count, so `re truco` and `vale4` are read too. */
const SAYINGS: Readonly<Record<Word, readonly string[]>> = {
  quiero: ['si quiero', 'quiero ver', 'i accept', 'i want', 'want'],
  'no-quiero': ['no se quiere', 'i decline', 'i dont want', 'dont want'],
  envido: [
    'envido envido',
    'el envido esta primero',
    'el envido va primero',
    'primero esta el envido',
    'primero el envido',
    'envido primero',
    'envido first',
  ],
  'real-envido': ['real'],
  'falta-envido': ['falta', 'la falta', 'la falta envido'],
  flor: [],
  contraflor: [],
  'contraflor-al-resto': ['al resto', 'resto'],
  truco: [],
  retruco: ['quiero retruco', 'quiero y retruco'],
  'vale-cuatro': [
    'vale 4',
    'quiero vale cuatro',
    'quiero vale 4',
    'quiero y vale cuatro',
    'quiero y vale 4',
  ],
  mazo: ['al mazo', 'me voy al mazo', 'voy al mazo', 'irse al mazo', 'ir al mazo', 'fold'],
};
/** These mean something only in answer to a call. */
const ANSWERS = new Map<string, Word>([
  ['si', 'quiero'],
  ['yes', 'quiero'],
  ['conflorquiero', 'quiero'],
  ['no', 'no-quiero'],
  ['meachico', 'no-quiero'],
  ['conflormeachico', 'no-quiero'],
]);
/** Answers that name their call, and so cannot have been meant for an envido. */
const REPLIES_TO_TRUCO = new Map<string, Word>([
  ['quieroeltruco', 'quiero'],
  ['noquieroeltruco', 'no-quiero'],
]);
const NICKNAMES = new Map([
  ['macho', '1e'],
  ['espadilla', '1e'],
  ['hembra', '1b'],
  ['bastillo', '1b'],
  ['siete velo', '7o'],
  ['siete bello', '7o'],
]);
const VERBS = new Set(['canto', 'cantar', 'tiro', 'tirar', 'juego']);
const FALSE_CARD = 'falso';

const PHRASES = new Map(
  WORDS.flatMap((word) =>
    [spelled(word), ...SAYINGS[word]].map((phrase) => [phrase.replaceAll(' ', ''), word] as const),
  ),
);

/** Which cards a part of a name fits, as in `el 3`, `el de oros` or `ancho falso`. */
function cardsNamedBy([first = '', ...rest]: readonly string[]): SpanishCard[] {
  const rank = SPANISH_RANK_WORDS.get(first);
  const suit = SPANISH_SUITS.find((each) => each === first);
  const named = SPANISH.cards.filter((card) => card.rank === rank || card.suit === suit);
  if (rest.length === 0) return named;
  return rest.join(' ') === FALSE_CARD ? named.filter((card) => !holds(BRAVAS, card)) : [];
}

function readCard(text: string, view: View): Reading<Move> | Refusal | null {
  const words = cardWords(text);
  const name = words.join(' ');
  const card = view.cards[LETTERS.indexOf(name)] ?? SPANISH.parse(NICKNAMES.get(name) ?? text);
  if (card) return asMove(play(card));

  const named = cardsNamedBy(words);
  if (named.length === 0) {
    const [number = '', ...rest] = words;
    const isCardLike =
      parseWholeNumber(number) !== null && rest.every((word) => SPANISH_SUIT_WORDS.has(word));
    return isCardLike ? refuse('illegal-move', 'truco.refused.no-such-card') : null;
  }
  const [only, ...others] = held(view).filter((each) => holds(named, each));
  if (!only) return refuse('illegal-move', 'truco.refused.none-held');
  if (others.length === 0) return asMove(play(only));
  const choices = [only, ...others].map((each) => ({
    label: SPANISH.name(each),
    move: play(each),
  }));
  return { kind: 'choice', question: msg('truco.which-card'), choices };
}

/**
 * Whether the viewer's partner has just answered an envido and a truco is open under it. Both may
 * have typed an answer to the envido at once, so the slower one must not count for the truco.
 */
function followsPartnersReply({ table, viewer }: View): boolean {
  const [said] = table.last;
  if (viewer === 'watcher' || said?.kind !== 'said' || !isAmong(REPLIES, said.word)) return false;
  return (
    said.seat !== viewer &&
    sideOf(said.seat) === sideOf(viewer) &&
    toAct(table).includes(viewer) &&
    openCall(table) !== null
  );
}

function readWord(word: Word, view: View): Reading<Move> | Refusal {
  return isAmong(REPLIES, word) && followsPartnersReply(view)
    ? refuse('illegal-move', 'truco.refused.partner-answered')
    : asMove(say(word));
}

const ACCEPTS = /^(?:dale|va|venga|acepto|aceptar|se quiere|lo quiero|accept)$/;
const DECLINES = /^(?:no acepto|no lo quiero|rechazo|rechazar|decline)$/;
/** As in `quiero 25` and `no quiero el envido`. */
const NAMED_REPLY =
  /^(?<no>no )?quiero,? (?:(?:tengo |son )?(?<points>\d{1,2})|(?:el |la )?(?<call>.+))$/;

/** A loose answer counts only for the call that is open, and never raises it. */
function readReply(phrase: string, view: View): Reading<Move> | Refusal | null {
  const open = openCall(view.table);
  if (!open) return null;
  if (ACCEPTS.test(phrase)) return readWord('quiero', view);
  if (DECLINES.test(phrase)) return readWord('no-quiero', view);
  const { no, points, call } = NAMED_REPLY.exec(phrase)?.groups ?? {};
  const fits = points === undefined ? call === spelled(open.call) : view.table.hand.bidding;
  return fits && !REPLIES_TO_TRUCO.has(phrase.replaceAll(' ', ''))
    ? readWord(no ? 'no-quiero' : 'quiero', view)
    : null;
}

const RAISES = /^(?:(?:lo |la |te )?sub(?:e|o|ir)(?: la apuesta)?|raise(?: it| you)?)$/;

/** `sube` raises what is open, or else the hand's stake. It asks when there are several ways. */
function readRaise(phrase: string, view: View): Reading<Move> | null {
  if (!RAISES.test(phrase)) return null;
  const call = openCall(view.table)?.call ?? 'truco';
  const ladder: readonly Word[] = isAmong(TRUCO_CALLS, call)
    ? TRUCO_CALLS
    : isAmong(ENVIDO_CALLS, call)
      ? ENVIDO_CALLS
      : ['contraflor', 'contraflor-al-resto'];
  const raises = legalWords(view).filter((word) => ladder.includes(word));
  // If there is none, the rules say why not.
  if (raises.length < 2) return asMove(say(raises[0] ?? call));
  const choices = raises.map((word) => ({ label: verbatim(spelled(word)), move: say(word) }));
  return { kind: 'choice', question: msg('truco.which-raise'), choices };
}

const PLACES = ['primera|first', 'segunda|second', 'tercera|third'].map(
  (place) =>
    new RegExp(
      `^(?:(?:juego|tiro|echo|bajo|va|throw) )?(?:la|mi|the|my) (?:${place})(?: carta| card| one)?$`,
    ),
);

/** `la primera` is a place in the hand, never the ace. */
function readPlace(phrase: string, view: View): Reading<Move> | Refusal | null {
  const place = PLACES.findIndex((pattern) => pattern.test(phrase));
  if (place < 0) return null;
  const card = held(view)[place];
  return card ? asMove(play(card)) : refuse('illegal-move', 'truco.refused.none-held');
}

const tableWords: TableWords<Move, View> = {
  fillers: CARD_FILLERS,
  meaningful: ['quiero', 'want'],
  sayings: [
    saying('me voy|me retiro|(?:irme|me tiro) al mazo', 'mazo'),
    saying('(?:te )?(?:canto|grito|echo|call) (?:el |la )?(.+)', '$1'),
    saying('tengo flor', 'flor'),
  ],
  read: (phrase, view) =>
    readReply(phrase, view) ?? readRaise(phrase, view) ?? readPlace(phrase, view),
  nameOf: (word) => nameOfCode(SPANISH, word),
  hasRanks: true,
  cues,
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse(line, view) {
    const typed = splitWords(fold(line).replace(/[¡!.,-]/g, ' '));
    const words = VERBS.has(typed[0] ?? '') ? typed.slice(1) : typed;
    const phrase = words.join('').replace(/(?<=n)['’]/, '');
    const open = openCall(view.table);
    const word = PHRASES.get(phrase) ?? (open ? ANSWERS.get(phrase) : undefined);
    // Meeting a flor with one's own is how players agree to compare them.
    if (word === 'flor' && open?.call === 'flor') return asMove(say('quiero'));
    const toTruco = REPLIES_TO_TRUCO.get(phrase);
    if (toTruco && !view.table.hand.bidding) return asMove(say(toTruco));
    return word ? readWord(word, view) : readCard(words.join(' '), view);
  },
  print(move, view) {
    if (move.kind === 'play') return SPANISH.code(move.card);
    const namesItsCall = isAmong(REPLIES, move.word) && followsPartnersReply(view);
    return spelled(move.word) + (namesItsCall ? ' el truco' : '');
  },
};
