import isEqual from 'fast-deep-equal';
import { type Refusal, refuse } from '../../../base/refusal.js';
import { msg, type Text } from '../../../base/text/message.js';
import { fold, splitFirstWord } from '../../../base/words.js';
import {
  asMove,
  type Notation,
  type Reading,
  saying,
  type TableWords,
} from '../../engine/notation.js';
import { SPANISH } from '../../kit/cards/spanish.js';
import { cardWords, nameOfCode } from '../../kit/cards/words.js';
import { CAPTURE_CUES, cuesIf, placeCues, sizeCues, spanishCardCues } from '../../kit/cues.js';
import { notYourTurn } from '../../kit/duel.js';
import { CARD_FILLERS } from '../../kit/table-words.js';
import { capturesOf, layDown, type Move } from './captures.js';
import {
  codesOf,
  fits,
  type Mention,
  namesExactly,
  namesOf,
  notInHand,
  pickOut,
  readMentions,
} from './names.js';
import type { View } from './state.js';

type Parsed = Reading<Move> | Refusal;

const CAPTURE = /^(?:capturar|capturo|levantar|levanto|tomar|coger|capture|take)$/;
const LAY = /^(?:dejar|dejo|soltar|descartar|lay|drop|discard)$/;
/** These play a card as if it were typed alone. */
const PLAY = /^(?:tirar|tiro|echar|juego)$/;
const MOST_CHOICES = 9;

function labelOf({ card, taken }: Move): Text {
  const params = { card: SPANISH.name(card), taken: namesOf(taken) };
  return msg(taken.length > 0 ? 'escoba.choice.capture' : 'escoba.choice.lay', params);
}

/** The only move, a question if there are several, or null if there is none. */
function oneOf(moves: readonly Move[]): Parsed | null {
  const [only, another] = moves;
  if (!another) return only ? asMove(only) : null;
  if (moves.length > MOST_CHOICES)
    return refuse('bad-argument', 'escoba.too-many', { ways: moves.length });
  const choices = moves.map((move) => ({ label: labelOf(move), move }));
  return { kind: 'choice', question: msg('escoba.choice.which'), choices };
}

/** One card alone captures if it can, so that no capture is missed by a slip. */
function readCard(mention: Mention, view: View, mustLay: boolean): Parsed {
  const movesOf = (card: Move['card']): Move[] => {
    const captures = mustLay ? [] : capturesOf([card], view.table);
    return captures.length > 0 ? captures : [layDown(card)];
  };
  return (
    oneOf(view.hand.filter((card) => fits(mention, card)).flatMap(movesOf)) ?? notInHand(view.hand)
  );
}

/** Cards that are all there go to the rules, which say what they add up to. */
function readMiscount([first, ...rest]: readonly Mention[], view: View): Parsed {
  const card = view.hand.find((each) => first && fits(first, each));
  if (first && !card) return notInHand(view.hand);
  if (!card) return refuse('illegal-move', 'escoba.no-capture');
  if (rest.length === 0) {
    return refuse('illegal-move', 'escoba.takes-nothing', {
      card: SPANISH.nameWithArticle(card),
      name: SPANISH.name(card),
    });
  }
  const taken = pickOut(rest, view.table);
  return taken ? asMove({ card, taken }) : refuse('illegal-move', 'escoba.not-on-table');
}

/** The hand's card comes first, or anywhere, or is left out. */
function readCapture(mentions: readonly Mention[], view: View): Parsed {
  const captures = capturesOf(view.hand, view.table);
  const [first, ...rest] = mentions;
  const those = (test: (move: Move) => boolean): Parsed | null => oneOf(captures.filter(test));
  return (
    those(
      ({ card, taken }) =>
        !first || (fits(first, card) && (rest.length === 0 || namesExactly(rest, taken))),
    ) ??
    those(({ card, taken }) => namesExactly(mentions, [card, ...taken])) ??
    those(({ taken }) => namesExactly(mentions, taken)) ??
    readMiscount(mentions, view)
  );
}

function readMove(verb: string, mentions: readonly Mention[], view: View): Parsed {
  const [only, another] = mentions;
  if (CAPTURE.test(verb) || (another && !LAY.test(verb))) return readCapture(mentions, view);
  return only && !another
    ? readCard(only, view, LAY.test(verb))
    : refuse('bad-argument', 'escoba.which-card');
}

function cues({ card, taken }: Move, { hand, table }: View): string {
  const ranks = hand.map(({ rank }) => rank);
  return [
    ...[card, ...taken].map(spanishCardCues),
    placeCues(
      hand.findIndex((held) => isEqual(held, card)),
      hand.length,
    ),
    sizeCues(card.rank, ranks),
    taken.length > 0
      ? `${CAPTURE_CUES} levantar coger cojo agarrar recoger sumar juntar 15`
      : 'soltar suelto descartar botar tirar no:puedo no:tengo no:levanto no:sumo drop discard',
    cuesIf(taken.length > 0 && taken.length === table.length, 'escoba barrer todo sweep'),
  ].join(' ');
}

const tableWords: TableWords<Move, View> = {
  fillers: CARD_FILLERS,
  sayings: [
    saying('juego (.+)', '$1'),
    saying('(?:pongo|put) (.+) (?:(?:en|sobre) la mesa|on the table)', 'dejar $1'),
    saying(
      '((?:dejo|dejar|suelto|tiro|echo|lay) .+) (?:(?:en|a|sobre) la mesa|on the table)',
      '$1',
    ),
    saying(
      '(?:me llevo|llevo|cojo|tomo|agarro|recojo|alzo|junto|pick up|grab) (.+)',
      'capturar $1',
    ),
    saying('(?:suelto|me (?:descarto|deshago) del?|descarto|boto|lay down|trail) (.+)', 'dejar $1'),
  ],
  nameOf: (word) => nameOfCode(SPANISH, word),
  hasRanks: true,
  cues,
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse(line, view) {
    const typed = fold(line).replaceAll('+', ',');
    const [verb, rest] = splitFirstWord(typed);
    const hasVerb = [CAPTURE, LAY, PLAY].some((pattern) => pattern.test(verb));
    const mentions = readMentions(cardWords(hasVerb ? rest : typed), view.hand);
    if (!hasVerb && !mentions?.length) return null;
    if (view.viewer !== view.toMove) return notYourTurn();
    return mentions ? readMove(verb, mentions, view) : refuse('bad-argument', 'escoba.which-card');
  },
  english: () => ({ capturar: 'capture', dejar: 'lay' }),
  print: ({ card, taken }) =>
    [taken.length > 0 ? 'capturar' : 'dejar', ...codesOf([card, ...taken])].join(' '),
};
