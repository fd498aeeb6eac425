import { looksLikeAmount } from '../../base/amount.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { fold, parseWholeNumber, splitWords } from '../../base/words.js';

/** The words after `<game> crear` and its kin, sorted but not yet checked. */
export interface TableRequest {
  /** What came before the amount: guests, or a bot's level. */
  readonly words: readonly string[];
  readonly amount?: string | undefined;
  readonly currency?: string | undefined;
  readonly seats?: number | undefined;
  readonly slow?: boolean | undefined;
  readonly partner?: string | undefined;
}

const PACES = new Map([
  ['lento', true],
  ['slow', true],
  ['normal', false],
]);

function readOption(key: string, value: string): Partial<TableRequest> | Refusal {
  if (key === 'asientos' || key === 'seats') {
    const seats = parseWholeNumber(value);
    return seats === null ? refuse('bad-argument', 'tables.request.seats') : { seats };
  }
  if (key === 'ritmo' || key === 'pace') {
    const slow = PACES.get(fold(value));
    return slow === undefined ? refuse('bad-argument', 'tables.request.pace') : { slow };
  }
  if (key === 'pareja' || key === 'partner') return { partner: value };
  return refuse('bad-argument', 'tables.request.unknown-option');
}

/** The first number is the stake. `isWord` keeps a name such as Todo from being read as one. */
export function parseRequest(
  args: string,
  isWord: (word: string) => boolean = () => false,
): TableRequest | Refusal {
  let request: TableRequest = { words: [] };
  for (const word of splitWords(args.replace(/\s*=\s*/g, '=').replace(/,(?!\d)/g, ' '))) {
    const [key = '', value] = word.split('=');
    const { words, amount, currency } = request;
    let part: Partial<TableRequest> | Refusal;
    if (value !== undefined) part = readOption(fold(key), value);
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
