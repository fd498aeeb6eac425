import { candidates, cues } from './cues.js';
import { looksLikeAmount, parseAmount } from '../../../base/amount.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { fold, splitWords } from '../../../base/words.js';
import {
  asMove,
  type Notation,
  type Reading,
  saying,
  type TableWords,
} from '../../engine/notation.js';
import type { Move } from './betting.js';
import { readSizedRaise } from './sizes.js';
import type { View } from './view.js';

type PlainKind = Exclude<Move['kind'], 'raise'>;

/** Whole lines. The first of each is the one that is printed. */
const PHRASES: Readonly<Record<PlainKind, readonly [string, ...string[]]>> = {
  fold: ['retirarse', 'retirarme', 'retirar', 'me retiro', 'retiro', 'no voy', 'tirar', 'fold'],
  check: ['pasar', 'paso', 'check'],
  call: ['igualar', 'igualo', 'ver', 'veo', 'lo veo', 'la veo', 'pagar', 'pago', 'voy', 'call'],
  'all-in': [
    ...(['all-in', 'all in', 'allin', 'voy all-in', 'voy all in', 'shove'] as const),
    ...['todo', 'con todo', 'voy con todo', 'resto', 'el resto', 'mi resto'],
  ],
};
const KINDS = new Map(
  (Object.keys(PHRASES) as PlainKind[]).flatMap((kind) =>
    PHRASES[kind].map((phrase) => [phrase, kind] as const),
  ),
);

const RAISE =
  /^(?:abrir|abro|apostar|apuesto|(?:re)?sub(?:ir|o)|bet|open|(?:re-?)?raise)(?: (?:a|con|hasta|to))?(?: (.+?))?(?: (?:puntos|points))?$/;
/** `ver 3` and `pagar Ana 5` are commands, so only these verbs may name the price. */
const PRICED_CALL = /^(?:igualar|igualo|call) (\S+)$/;

function readRaise(typed: string | undefined, view: View): Reading<Move> | Refusal | null {
  if (typed === undefined) {
    const key = `poker.refusals.${view.bet === 0 ? 'bet' : 'raise'}-how-much`;
    return refuse('bad-argument', key, { least: view.bet + view.leastRaise });
  }
  if (KINDS.get(typed) === 'all-in' || typed === 'all') return asMove({ kind: 'all-in' });
  if (!looksLikeAmount(typed)) return null;
  const to = parseAmount(typed, 0);
  return to instanceof Refusal ? to : asMove({ kind: 'raise', to });
}

/** The price may be what the call costs or the bet that it matches. Any other is a mistake. */
function readPricedCall(typed: string, { choices, bet }: View): Reading<Move> | Refusal {
  const price = parseAmount(typed, bet);
  if (price instanceof Refusal) return price;
  if (!choices || price === choices.call || price === bet) return asMove({ kind: 'call' });
  return refuse('illegal-move', 'poker.refusals.wrong-price', { call: choices.call });
}

function parse(line: string, view: View): Reading<Move> | Refusal | null {
  const text = splitWords(fold(line).replace(/[¡!]/g, '')).join(' ');
  const kind = KINDS.get(text);
  if (kind) return asMove({ kind });
  const raise = RAISE.exec(text);
  if (raise) return readRaise(raise[1], view);
  const price = PRICED_CALL.exec(text)?.[1];
  return price !== undefined && looksLikeAmount(price) ? readPricedCall(price, view) : null;
}

function print(move: Move, { bet }: View): string {
  if (move.kind !== 'raise') return PHRASES[move.kind][0];
  return `${bet === 0 ? 'abrir con' : 'subir a'} ${move.to}`;
}

const tableWords: TableWords<Move, View> = {
  fillers: splitWords('fichas chips'),
  sayings: [
    saying(
      "me (?:tiro|salgo|bajo|voy al mazo)|no (?:juego|entro|sigo|veo)|(?:tiro|tirar|boto) (?:las|mis) cartas|foldeo|foldear|muck|i['’]?m out",
      'retirarse',
    ),
    saying('chequeo|chequear|checkeo|pasa|toco', 'pasar'),
    saying(
      'iguala|(?:lo|la|te) (?:pago|igualo)|te veo|(?:igualo|igualar|veo|pago) la apuesta|call (?:it|you|the bet)',
      'igualar',
    ),
    saying('(?:me juego|me voy con|va) (?:todo|el resto)|todo a?dentro|jam', 'all-in'),
    saying('(?:sube|aumento|aumentar|reviro)( .+)?', 'subir$1'),
    saying('(?:pago|igualo|veo) (?:los|las|esos|esas|tus) (\\d+)', 'igualar $1'),
    saying('min[ -]?raise', 'raise min'),
  ],
  // `a ver` is as likely "let me see" as a call.
  read: (phrase, view) =>
    /^(?:vamos )?a ver$/.test(phrase)
      ? refuse('bad-argument', 'typed.say-call')
      : readSizedRaise(phrase, view),
  cues,
  candidates,
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse,
  print,
  english: () => ({
    retirarse: 'fold',
    pasar: 'check',
    igualar: 'call',
    abrir: 'bet',
    con: '',
    subir: 'raise',
    a: 'to',
  }),
};
