import { cues } from './cues.js';
import { itemAt } from '../../../base/lists.js';
import { type Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { fold, matching, splitWords } from '../../../base/words.js';
import {
  asMove,
  type Choice,
  type Notation,
  type Reading,
  saying,
  type TableWords,
} from '../../engine/notation.js';
import { countOf, type Die, sortedDice } from '../../kit/dice.js';
import { diceOfFace, parseFace, parsePluralFace } from '../../kit/die-faces.js';
import { notYourTurn } from '../../kit/duel.js';
import { ROLLING } from '../../kit/table-words.js';
import { type Move, type Offer, offers, ROLLS, type View, whyNotRoll } from './rules.js';
import { DICE, isGameRow, NUMBER_ROWS, remove, type Row, rowName, ROWS } from './sheet.js';

type Parsed = Reading<Move> | Refusal;

const ROLL = /^(?:t|tirar|tiro|lanzar|roll|reroll)$/;
const KEEP = /^(?:g|k|guardar|guardo|quedarme|apartar|keep|hold)$/;
const SCORE = /^(?:a|anotar|anoto|apuntar|tachar|tacho|score|scratch)$/;
const FILLER = /^(?:el|la|un|una|y|al|en|con|dados?|the|a|and|in|dice)$/;
const ALL = /^(?:todos?|los|all)$/;
const NOTHING = /^(?:nada|ninguno|none|nothing)$/;
const JUST_ONE = /^(?:un|a)$/;
const BARE_DICE = /^[1-6][1-6, ]*$/;
const OTHER_NAMES: Partial<Record<Row, readonly string[]>> = {
  escalera: ['straight'],
  full: ['full house'],
  poker: ['four of kind'],
  doble: ['generala doble', 'doble generala', 'segunda generala', 'double', 'double generala'],
};

const keeping = (kept: readonly Die[]): Move => ({ kind: 'roll', kept: sortedDice(kept) });
const scoring = (row: Row): Move => ({ kind: 'score', row });
const namesOf = (row: Row): string[] => [row, ...(OTHER_NAMES[row] ?? [])];
const meaningful = (words: readonly string[]): string[] =>
  words.filter((word) => !FILLER.test(word));

function keepChoice(count: number, face: Die): Choice<Move> {
  const label = msg('generala.choice.keep', { dice: diceOfFace(count, face) });
  return { label, move: keeping(Array<Die>(count).fill(face)) };
}

function scoreChoice({ row, points }: Offer): Choice<Move> {
  return {
    label: msg('generala.choice.score', { row: rowName(row), count: points }),
    move: scoring(row),
  };
}

/** A row keeps its number however many are filled, so `1` is the ones, as in `anotar 1`. */
function rowChoice(offer: Offer): Choice<Move> {
  return { ...scoreChoice(offer), key: ROWS.indexOf(offer.row) + 1 };
}

function ask(choices: readonly Choice<Move>[]): Parsed {
  const [only, another] = choices;
  return only && !another
    ? asMove(only.move)
    : { kind: 'choice', question: msg('generala.choice.which'), choices };
}

/** The faces named. `cincos` and `los 5` are every five in the hand. */
function readDice(words: readonly string[], hand: readonly Die[]): Die[] | null {
  const dice: Die[] = [];
  const split = meaningful(words).flatMap((word) => (/^\d+$/.test(word) ? word.split('') : word));
  for (const [index, word] of split.entries()) {
    if (ALL.test(word)) continue;
    const face = parseFace(word) ?? parsePluralFace(word);
    if (face === null) return null;
    const isEvery = parsePluralFace(word) !== null || ALL.test(split[index - 1] ?? '');
    dice.push(...Array<Die>(isEvery ? Math.max(1, countOf(face, hand)) : 1).fill(face));
  }
  return dice.length > 0 ? dice : null;
}

function readKeep(words: readonly string[], { hand }: View): Parsed {
  if (NOTHING.test(words.join(' '))) return asMove(keeping([]));
  const kept = readDice(words, hand.dice);
  if (!kept) return refuse('bad-argument', 'generala.which-dice');
  const face = itemAt(kept, 0);
  const held = countOf(face, hand.dice);
  // With several fives, `guardar 5` may mean one or all, and a roll cannot be taken back.
  const isUnclear = kept.length === 1 && held > 1 && !words.some((word) => JUST_ONE.test(word));
  return isUnclear && hand.rolls < ROLLS
    ? ask([keepChoice(held, face), keepChoice(1, face)])
    : asMove(keeping(kept));
}

function readRoll(words: readonly string[], { hand }: View): Parsed {
  const rest = meaningful(words);
  // Once there are dice on the table, throwing them all away has to be asked for.
  if (rest.every((word) => ALL.test(word)) && (hand.rolls === 0 || rest.length > 0))
    return asMove(keeping([]));
  const rolled = readDice(rest, hand.dice);
  const refusal = whyNotRoll(hand, rolled ?? []);
  const kept = rolled && remove(hand.dice, rolled);
  return refusal ?? (kept ? asMove(keeping(kept)) : refuse('bad-argument', 'generala.which-dice'));
}

function readScore(words: readonly string[], view: View): Parsed {
  if (view.hand.rolls === 0) return refuse('wrong-state', 'generala.roll-first');
  const name = meaningful(words)
    .filter((word) => !ALL.test(word))
    .join(' ');
  if (name === '') return ask(offers(view).map(rowChoice));
  const face = parseFace(name) ?? parsePluralFace(name);
  const [row, another] =
    face === null ? matching(name, ROWS, namesOf) : [itemAt(NUMBER_ROWS, face - 1)];
  if (row && !another) return asMove(scoring(row));
  return refuse('bad-argument', 'generala.which-row', {
    free: offers(view).map((offer) => rowName(offer.row)),
  });
}

/** A face alone may be dice to keep or a row to fill. */
function readFace(face: Die, view: View): Parsed {
  const { dice, rolls } = view.hand;
  const row = itemAt(NUMBER_ROWS, face - 1);
  const held = countOf(face, dice);
  if (held === 0 || held === DICE || rolls === ROLLS) return readBareRow(row, view);
  return ask([
    keepChoice(held, face),
    ...offers(view)
      .filter((offer) => offer.row === row)
      .map(scoreChoice),
  ]);
}

/** Crossing a row out takes a verb, so that a slip never does it. */
function readBareRow(row: Row, view: View): Parsed {
  const isMisfit = offers(view).some((offer) => offer.row === row && offer.points === 0);
  return isMisfit
    ? refuse('illegal-move', 'generala.would-cross-out', { row: rowName(row) })
    : asMove(scoring(row));
}

function readerOf(words: readonly string[]): ((view: View) => Parsed) | null {
  const [verb = '', ...rest] = words;
  if (ROLL.test(verb)) return (view) => readRoll(rest, view);
  if (KEEP.test(verb)) return (view) => readKeep(rest, view);
  if (SCORE.test(verb)) return (view) => readScore(rest, view);
  const typed = words.join(' ');
  const face = parseFace(typed) ?? parsePluralFace(typed);
  if (face !== null) return (view) => readFace(face, view);
  if (BARE_DICE.test(typed)) return (view) => readKeep(words, view);
  const row = ROWS.find((each) => isGameRow(each) && namesOf(each).includes(typed));
  return row ? (view) => readBareRow(row, view) : null;
}

/** `guardo dos cincos` counts the fives, and keeps no two. */
const KEEPING = '(?:guardar|guardo|keep|hold)(?: con)?(?: los| the)?';
const PLURAL_FACE = '(uno|dos|tres|cuatro|cinco|seis|one|two|three|four|five|six|[1-6])e?s';
/** `tiro dos dados` says how many, and not which. */
const COUNTED_DICE =
  /^\w+ (?:con )?(?:los |the )?(?:[2-5]|dos|tres|cuatro|cinco|two|three|four|five) (?:dados|dice)$/;

const tableWords: TableWords<Move, View> = {
  sayings: [
    saying(
      '(.+?),? (?:y|and) (?:tiro|lanzo|relanzo|roll) (?:el resto|l[oa]s (?:demas|otr[oa]s)|the rest)',
      '$1',
    ),
    saying('(.+ (?:todos?|all)) (?:de nuevo|otra vez|again)', '$1'),
    saying(
      '(?:me quedo|me guardo|quedo|guarda|aparto|conservo|mantengo|reservo|separo|save)( .+)',
      'guardar$1',
    ),
    saying(
      '(?:me anoto|anota|anotame|apunto|apunta|(?:pon|anota|apunta)(?:me)?l[oa]s?|l[oa]s? (?:anoto|apunto)|tacha|cross out|write)( .+)?',
      'anotar$1',
    ),
    saying('(?:relanzo|relanzar|vuelvo a tirar|volver a tirar|tira|lanzo|throw)( .+)?', 'tirar$1'),
    ...['dos|two', 'tres|three', 'cuatro|four'].flatMap((count, index) => [
      saying(
        `${KEEPING} (?:${count}|${index + 2}) ${PLURAL_FACE}`,
        `guardar${' $1'.repeat(index + 2)}`,
      ),
      saying(`${KEEPING} (?:${count}) ([1-6])(?:['’]?s)?`, `guardar${' $1'.repeat(index + 2)}`),
    ]),
    ROLLING,
  ],
  read: (phrase) =>
    COUNTED_DICE.test(phrase) ? refuse('bad-argument', 'generala.which-dice') : null,
  hasRanks: true,
  cues,
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse(line, view) {
    const read = readerOf(splitWords(fold(line).replaceAll(',', ' ')));
    if (!read) return null;
    return view.viewer === view.toMove ? read(view) : notYourTurn();
  },

  english: () => ({
    tirar: 'roll',
    todo: 'all',
    guardar: 'keep',
    un: 'a',
    anotar: 'score',
    unos: 'ones',
    doses: 'twos',
    treses: 'threes',
    cuatros: 'fours',
    cincos: 'fives',
    seises: 'sixes',
    escalera: 'straight',
    doble: 'double',
  }),
  print(move, { hand }) {
    if (move.kind === 'score') return `anotar ${move.row}`;
    const { kept } = move;
    if (kept.length === 0) return hand.rolls === 0 ? 'tirar' : 'tirar todo';
    return `guardar ${kept.length === 1 ? 'un ' : ''}${kept.join(' ')}`;
  },
};
