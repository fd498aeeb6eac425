import { looksLikeAmount } from '../../base/amount.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { verbatim } from '../../base/text/message.js';
import { fold, parseWholeNumber, splitWords } from '../../base/words.js';
import type { TableGame } from '../matches/config.js';
import { chooseRules, type RulePairs, withPair } from '../setup/house-rules/chosen.js';

/** The words after `<game> crear` and its kin, sorted but not yet checked. */
export interface TableRequest {
  /** What came before the amount: guests, or a bot's level. */
  readonly words: readonly string[];
  readonly amount?: string | undefined;
  readonly currency?: string | undefined;
  readonly seats?: number | undefined;
  readonly slow?: boolean | undefined;
  readonly partner?: string | undefined;
  /** Every other `name=value`, for `checkRules`. */
  readonly rules?: RulePairs | undefined;
}

const PACES = new Map([
  ['lento', true],
  ['slow', true],
  ['normal', false],
]);

const OWN_OPTIONS = [
  { es: 'asientos', en: 'seats' },
  { es: 'ritmo', en: 'pace' },
  { es: 'pareja', en: 'partner' },
];

/** A request's house rules in their stored form, if the game takes them. */
export function checkRules(entry: TableGame, typed: RulePairs | undefined): RulePairs | Refusal {
  const chosen = chooseRules(
    entry,
    typed,
    OWN_OPTIONS.map((names) => verbatim(names)),
  );
  return chosen instanceof Refusal ? chosen : chosen.rules;
}

function readOption(
  request: TableRequest,
  key: string,
  value: string,
): Partial<TableRequest> | Refusal {
  if (key === 'asientos' || key === 'seats') {
    const seats = parseWholeNumber(value);
    return seats === null ? refuse('bad-argument', 'tables.request.seats') : { seats };
  }
  if (key === 'ritmo' || key === 'pace') {
    const slow = PACES.get(fold(value));
    return slow === undefined ? refuse('bad-argument', 'tables.request.pace') : { slow };
  }
  if (key === 'pareja' || key === 'partner') return { partner: value };
  const rules = withPair(request.rules, key, value);
  return rules instanceof Refusal ? rules : { rules };
}

/** The first number is the stake. `isWord` keeps a name such as Todo from being read as one. */
export function parseTableRequest(
  args: string,
  isWord: (word: string) => boolean = () => false,
): TableRequest | Refusal {
  let request: TableRequest = { words: [] };
  for (const word of splitWords(args.replace(/\s*=\s*/g, '=').replace(/,(?!\d)/g, ' '))) {
    const [key = '', ...value] = word.split('=');
    const { words, amount, currency } = request;
    let part: Partial<TableRequest> | Refusal;
    if (value.length > 0) part = readOption(request, fold(key), value.join('='));
    else if (amount === undefined)
      part =
        looksLikeAmount(word) && !isWord(word) ? { amount: word } : { words: [...words, word] };
    else if (fold(word) === 'de') part = {};
    else if (currency === undefined && !looksLikeAmount(word)) part = { currency: word };
    else part = refuse('bad-argument', 'tables.request.too-many');
    if (part instanceof Refusal) return part;
    request = { ...request, ...part };
  }
  return request;
}
