// A bet as people type it, and as it is told.
import { itemAt } from '../../../base/lists.js';
import { type Refusal, refuse } from '../../../base/refusal.js';
import { toKebabCase } from '../../../base/schema.js';
import { type Text, msg } from '../../../base/text/message.js';
import { fold, parseWholeNumber } from '../../../base/words.js';
import {
  COLUMN_BETS,
  DOZENS,
  EVEN_CHANCES,
  HIGHEST,
  type Kind,
  WAGERS,
  type Wager,
} from './layout.js';

const KIND_NAMES: readonly (readonly [Kind, ...string[]])[] = [
  ['straight', 'pleno', 'numero', 'straight', 'number'],
  ['split', 'caballo', 'semipleno', 'split'],
  ['street', 'calle', 'transversal', 'fila', 'street', 'row', 'trio'],
  ['corner', 'cuadro', 'esquina', 'corner', 'square'],
  ['line', 'seisena', 'sexta', 'linea', 'line', 'sixline'],
  ['dozen', 'docena', 'doc', 'dozen', 'doz'],
  ['column', 'columna', 'col', 'column'],
];
/** Each word, then the others that mean the same. */
const SYNONYMS: readonly (readonly [string, ...string[]])[] = [
  ['rojo', 'rojos', 'roja', 'rojas', 'colorado', 'red'],
  ['negro', 'negros', 'negra', 'negras', 'black'],
  ['par', 'pares', 'even'],
  ['impar', 'impares', 'non', 'nones', 'odd'],
  ['falta', 'bajo', 'bajos', 'low'],
  ['pasa', 'alto', 'altos', 'high'],
  ['0', 'cero', 'verde', 'zero', 'green'],
  ['1', 'primera', 'first'],
  ['2', 'segunda', 'second'],
  ['3', 'tercera', 'third'],
];
const FILLER = new Set([
  'a',
  'al',
  'el',
  'la',
  'los',
  'las',
  'de',
  'del',
  'y',
  'on',
  'the',
  'and',
  'to',
  'up',
  'six',
]);
/** The tail of `2a`, `2.ª` or `2nd`. */
const ORDINAL = /(?<=\d)\.?(?:a|ra|da|st|nd|rd)\b/g;
/** A number or a word. A sign before a number is kept, so that `-1` is not taken for 1. */
const TOKEN = /^-\d+|\d+|[^\s\d,/-]+/g;
const LONGEST_BET = 100;

function wordsOf(typed: string): string[] {
  const tokens = fold(typed.trim()).replace(ORDINAL, '').match(TOKEN) ?? [];
  return tokens
    .filter((token) => !FILLER.has(token))
    .map((token) => SYNONYMS.find((words) => words.includes(token))?.[0] ?? token);
}

function covers({ numbers }: Wager, typed: readonly number[]): boolean {
  return numbers.length === typed.length && numbers.every((number) => typed.includes(number));
}

/** Whether `typed` gives the two ends of a bet on consecutive numbers, as in `13-24`. */
function spans({ numbers }: Wager, typed: readonly number[]): boolean {
  const [first, last] = [Math.min(...typed), Math.max(...typed)];
  const isRun = last - first + 1 === numbers.length;
  return typed.length === 2 && isRun && numbers[0] === first && numbers.at(-1) === last;
}

/** A bet of a named kind by one number: which dozen, or where a street starts. */
function byOneNumber(kind: Kind, number: number): Wager | undefined {
  if (kind === 'dozen') return DOZENS[number - 1];
  if (kind === 'column') return COLUMN_BETS[number - 1];
  if (kind !== 'street' && kind !== 'line') return undefined;
  const holding = WAGERS.filter(
    (wager) => wager.kind === kind && wager.numbers.includes(number) && wager.numbers[0] !== 0,
  );
  return holding.length === 1 ? holding[0] : holding.find(({ numbers }) => numbers[0] === number);
}

function ofKind(kind: Kind, numbers: readonly number[]): Wager | Refusal {
  const fits = (wager: Wager): boolean =>
    wager.kind === kind && (covers(wager, numbers) || spans(wager, numbers));
  const found =
    WAGERS.find(fits) ?? (numbers.length === 1 ? byOneNumber(kind, itemAt(numbers, 0)) : undefined);
  if (found) return found;
  const isPair = kind === 'split' && numbers.length === 2;
  return refuse('bad-argument', isPair ? 'roulette.not-neighbours' : `roulette.malformed.${kind}`, {
    numbers,
  });
}

function ofAnyKind(numbers: readonly number[]): Wager | Refusal {
  // `1-3` is more likely a mistaken split than a street, so only the outside bets go by their ends.
  const found =
    WAGERS.find((wager) => covers(wager, numbers)) ??
    [...DOZENS, ...EVEN_CHANCES].find((wager) => spans(wager, numbers));
  const key = numbers.length === 2 ? 'roulette.not-neighbours' : 'roulette.not-a-group';
  return found ?? refuse('bad-argument', key, { numbers });
}

export function parseWager(typed: string): Wager | Refusal {
  const words = typed.length > LONGEST_BET ? [] : wordsOf(typed);
  const evenChance = EVEN_CHANCES.find(({ word }) => word === words.join(' '));
  if (evenChance) return evenChance;

  const numbers = words.flatMap((word) => parseWholeNumber(word) ?? []);
  const name = words.filter((word) => parseWholeNumber(word) === null).join(' ');
  const kind = KIND_NAMES.find(([, ...names]) => names.includes(name))?.[0];
  if (!kind && (name !== '' || numbers.length === 0))
    return refuse('bad-argument', 'roulette.no-such-bet');
  // `00` is a pocket of other wheels, and is not this one's zero.
  const number = words.find((word) => word === '00' || Number(word) > HIGHEST);
  if (number !== undefined) return refuse('bad-argument', 'roulette.no-such-number', { number });
  if (new Set(numbers).size < numbers.length) return refuse('bad-argument', 'roulette.repeated');
  return kind ? ofKind(kind, numbers) : ofAnyKind(numbers);
}

export function wagerName({ kind, word, numbers }: Wager): Text {
  if (kind === 'evenChance') return msg(`roulette.chances.${word}`);
  const first = itemAt(numbers, 0);
  const params = { numbers: numbers.join('-'), first, last: Math.max(...numbers) };
  return msg(`roulette.bets.${kind}`, params);
}

export function kindName(kind: Kind): Text {
  return msg(`roulette.kinds.${toKebabCase(kind)}`);
}
