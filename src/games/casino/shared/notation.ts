import { parseAmount } from '../../../base/amount.js';
import { itemAt } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { msg, type Params, type Text, verbatim } from '../../../base/text/message.js';
import { fold, splitFirstWord, splitWords } from '../../../base/words.js';
import { asMove, type Notation } from '../../engine/notation.js';
import { isOneOf } from '../kit/notation.js';
import { readBets } from '../kit/several-bets.js';
import type { TableMove, TableView } from './rules.js';
import type { TableOptions } from './table-terms.js';
import type { Chip, Throw } from './throw.js';

const LAY = ['apostar', 'apuesto', 'apuesta', 'bet'];
const LIFT = ['quitar', 'quito', 'quitar fichas', 'quitar todo', 'levantar', 'lift', 'clear'];
const READY = ['listo', 'lista', 'estoy listo', 'estoy lista', 'ready', 'done'];
/** Between chips of different amounts. */
const CHIP_SEPARATOR = ';';
const LEAD_IN = /^(?:(?:a|al|el|la|los|en|por|on|the) )+/;

/** Bets that are each one of a few words. The first of each list is its stable spelling. */
export function namedBets(
  id: string,
  names: readonly (readonly string[])[],
): Pick<Throw, 'id' | 'bets' | 'parseBet'> & { readonly betName: (bet: string) => Text } {
  const bets = names.map((words) => itemAt(words, 0));
  return {
    id,
    bets: () => bets,
    parseBet(typed) {
      const word = splitWords(fold(typed)).join(' ').replace(LEAD_IN, '');
      const bet = names.find((each) => each.includes(word))?.[0];
      return bet ?? refuse('bad-argument', `${id}.no-such-bet`);
    },
    betName: (bet) => msg(`${id}.bets.${bet}`),
  };
}

export function tableNotation<Odds>(game: Throw<Odds>): Notation<TableMove, TableView<Odds>> {
  const readChips = (text: string, { odds, terms }: TableOptions<Odds>): Chip[] | Refusal => {
    const groups = text.split(CHIP_SEPARATOR);
    if (groups.length > terms.mostChips)
      return refuse('limit', 'shared-tables.too-many-chips', { most: terms.mostChips });
    const chips: Chip[] = [];
    for (const group of groups) {
      const [first, rest] = splitFirstWord(group);
      if (rest === '' || !/\d/.test(first))
        return refuse(
          'bad-argument',
          'shared-tables.how-to-bet',
          exampleBet(game, { odds, terms }),
        );
      const amount = parseAmount(first, 0);
      if (amount instanceof Refusal) return amount;
      const bets = readBets(rest, (typed) => game.parseBet(typed, odds));
      // As a bad argument, it would be answered with a list of guesses in place of its cause.
      if (bets instanceof Refusal) return new Refusal('illegal-move', bets.message);
      chips.push(...bets.map((bet) => ({ bet, amount })));
    }
    return chips;
  };
  return {
    parse(line, { options }) {
      if (isOneOf(LIFT, line)) return asMove({ kind: 'lift' });
      if (isOneOf(READY, line)) return asMove({ kind: 'ready' });
      const [verb, rest] = splitFirstWord(line);
      const hasVerb = LAY.includes(fold(verb));
      if (!hasVerb && !/^\d/.test(verb)) return null;
      const chips = readChips(hasVerb ? rest : line, options);
      return chips instanceof Refusal ? chips : asMove({ kind: 'lay', chips });
    },
    print(move) {
      if (move.kind !== 'lay') return move.kind === 'lift' ? 'quitar' : 'listo';
      return `apostar ${move.chips.map(({ amount, bet }) => `${amount} ${bet}`).join(`${CHIP_SEPARATOR} `)}`;
    },
    spanish: () => game.spanish ?? {},
    english: () => ({ ...game.english, apostar: 'bet', quitar: 'lift', listo: 'ready' }),
  };
}

/** The `amount` and `bet` of a sentence that shows how a chip is laid. */
export function exampleBet<Odds>(
  game: Pick<Throw<Odds>, 'bets' | 'english' | 'spanish'>,
  { odds, terms }: Omit<TableOptions<Odds>, 'history'>,
): Params {
  const bet = itemAt(game.bets(odds), 0);
  return {
    amount: String(terms.minimum),
    bet: verbatim({ es: game.spanish?.[bet] ?? bet, en: game.english[bet] ?? bet }),
  };
}
