import { looksLikeAmount, parseAmount } from '../../base/amount.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { glossary } from '../../base/text/glossary.js';
import { msg, verbatim } from '../../base/text/message.js';
import { fold, splitWords } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import type { Sum } from '../../mud/economy/ledger.js';
import { obtainStake, type StakeQuestion } from '../../mud/economy/stakes.js';
import type { Wallets } from '../../mud/economy/wallets.js';
import { amountRange } from '../../mud/session/amount-range.js';
import { showMenu } from '../../mud/session/menu.js';
import { askValue } from '../../mud/session/questions.js';
import type { Needs } from '../feature.js';
import { commandOf } from '../tables/catalogue.js';
import type { CasinoRules, HouseGame } from './config.js';
import type { Dealer } from './dealer.js';
import { obtainItemStake } from './item-stakes.js';

interface BettingParts extends Needs<'wallets' | 'items'> {
  readonly dealer: Dealer;
  readonly rules: Setting<CasinoRules>;
}

interface TypedBet extends Pick<StakeQuestion, 'amount' | 'currency'> {
  readonly option?: string | undefined;
}

/** Reads `[amount] [currency] [option]`. The first number is the stake, or else the last word. */
function readBet(entry: HouseGame, words: readonly string[], wallets: Wallets): TypedBet | Refusal {
  const { option: question } = entry.game;
  const parse = (typed: readonly string[]): string | undefined | Refusal => {
    if (typed.length === 0) return undefined;
    return (
      question?.parse(typed.join(' '), entry.module.options) ??
      refuse('bad-argument', 'casino.only-a-stake', { word: commandOf(entry) })
    );
  };
  const rest = [...words];
  const [first = ''] = words;
  // `17-18` starts like an amount, but can only be a bet on the roulette.
  const isOption = parseAmount(first, 0) instanceof Refusal && !(parse([first]) instanceof Refusal);
  let amount = looksLikeAmount(first) && !isOption ? rest.shift() : undefined;
  const currencyAt = fold(rest[0] ?? '') === 'de' ? 1 : 0;
  const currency = wallets.currencyNamed(rest[currencyAt] ?? '');
  if (currency !== undefined) rest.splice(0, currencyAt + 1);
  if (amount === undefined && parse(rest) instanceof Refusal && looksLikeAmount(rest.at(-1) ?? ''))
    amount = rest.pop();
  const option = parse(rest);
  return option instanceof Refusal ? option : { amount, currency, option };
}

/** Offered for an option that lists nothing, which is a number. */
const USUAL_NUMBERS = ['1', '2', '3', '5', '10', '20'];

function askOption(
  player: Player,
  entry: HouseGame,
  then: (option: string | null) => Reply,
): Reply {
  const { option } = entry.game;
  if (!option || option.usual !== undefined) return then(option?.usual ?? null);
  const odds = entry.module.options;
  const listed = option.listed(odds);
  const parse = (line: string): string | Refusal => option.parse(line, odds);
  const answer = (line: string): Reply => {
    const chosen = parse(line);
    return chosen instanceof Refusal ? chosen : then(chosen);
  };
  // Where a number is itself an answer, a menu's own numbers would place the wrong bet.
  if (
    listed.length === 0 ||
    listed.some((_each, index) => !(parse(String(index + 1)) instanceof Refusal))
  ) {
    player.show(({ catalogue }) =>
      glossary(
        listed.map(({ label, detail = label }) => ({
          term: catalogue.plain(label),
          meaning: detail,
        })),
      ),
    );
    const numbers = USUAL_NUMBERS.filter((word) => !(parse(word) instanceof Refusal));
    const offered =
      listed.length > 0 ? listed : numbers.map((word) => ({ word, label: verbatim(word) }));
    const suggestions = offered.map(({ label, word }) => ({ label, line: verbatim(word) }));
    const prompt = msg('casino.ask-option', { question: option.question });
    return askValue(player.session, { kind: 'text', prompt, suggestions, answer });
  }
  return showMenu(player.session, {
    title: option.question,
    options: listed.map(({ word, label, detail }) => ({
      label,
      detail,
      words: [word],
      choose: () => then(word),
    })),
    readOther: (line) => (parse(line) instanceof Refusal ? null : () => answer(line)),
  });
}

/** Why no answer to the question of the stake could be accepted, if none could. */
function whyNoStake(parts: BettingParts, player: Player, { currency }: TypedBet): Refusal | null {
  const amount = parts.rules().wager.minimum;
  const assets = currency === undefined ? parts.wallets.offeredTo(player) : [currency];
  const refusals = assets.map((asset) => parts.dealer.badStake(player, { asset, amount }));
  return refusals.includes(null) ? null : (refusals[0] ?? null);
}

/** The one flow behind every way in: it asks for whatever `args` leaves out, and then bets. */
export function takeBet(parts: BettingParts, player: Player, gameId: string, args: string): Reply {
  const { dealer, wallets, items, rules } = parts;
  const entry = dealer.openGame(player, gameId);
  if (entry instanceof Refusal) return entry;
  const words = splitWords(args);
  const accept = (stake: Sum, typed?: string): Reply => {
    const place = (option: string | null): Reply => dealer.place(player, { gameId, stake, option });
    return (
      dealer.badStake(player, stake) ??
      (typed === undefined ? askOption(player, entry, place) : place(typed))
    );
  };
  if (entry.game.staked === 'item') return obtainItemStake(player, items, words, accept);
  if (wallets.offeredTo(player).length === 0) return refuse('no-funds', 'casino.no-currency');
  const bet = readBet(entry, words, wallets);
  if (bet instanceof Refusal) return bet;
  const hopeless = bet.amount === undefined ? whyNoStake(parts, player, bet) : null;
  if (hopeless) return hopeless;
  return obtainStake(player, wallets, {
    ...bet,
    prompt: (held) => msg('casino.ask-stake', { held, least: rules().wager.minimum }),
    range: (balance) =>
      amountRange(rules().wager.minimum, Math.min(balance, rules().wager.maximum)),
    accept: (stake) => accept(stake, bet.option),
  });
}
