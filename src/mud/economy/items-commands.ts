import { looksLikeAmount, parseAmount } from '../../base/amount.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { columnsOf, table } from '../../base/text/table.js';
import { fold, splitWords } from '../../base/words.js';
import type { Player } from '../accounts/player.js';
import type { Command, StaffCommand } from '../commands/command.js';
import { usage } from '../commands/commands.js';
import { DONE } from '../commands/reply.js';
import type { Targets } from '../staff/targets.js';
import { type MoneyParts, tellOfGift, tooNewToGive } from './commands.js';
import type { Item } from './config.js';
import { type Sum, walletOf } from './ledger.js';

const TO = ['a', 'to'];
const GIVE = ['dar', 'give'];

/** The name and the words for the goods, from `Ana 2 manzanas` or `2 manzanas a Ana`. */
function splitGift(words: readonly string[]): [name: string | undefined, goods: string[]] {
  if (TO.includes(fold(words.at(-2) ?? ''))) return [words.at(-1), words.slice(0, -2)];
  const [name, ...goods] = TO.includes(fold(words[0] ?? '')) ? words.slice(1) : words;
  return [name, goods];
}

/** Reads `[n] <item>`, where `todo` is all that `owner` has. `unknown` is the refusal otherwise. */
function readGoods(
  { items, wallets }: MoneyParts,
  owner: Pick<Player, 'id'>,
  words: readonly string[],
  unknown: Refusal,
): Sum | Refusal {
  const [first = '', ...rest] = words;
  const isCounted = looksLikeAmount(first);
  const asset = items.named((isCounted ? rest : words).join(' '));
  if (asset === undefined) return unknown;
  const amount = isCounted ? parseAmount(first, wallets.balance(owner, asset)) : 1;
  if (amount instanceof Refusal) return amount;
  return amount === 0 ? refuse('bad-argument', 'economy.pay.nothing') : { asset, amount };
}

function useOf({ heals, armour }: Item = {}): Text[] {
  const uses = heals === undefined ? [] : [msg('items.uses.food', { percent: heals })];
  if (armour) {
    const { slot: value, protects: percent } = armour;
    const slot = { key: `items.slots.${value}`, otherwise: 'common.value', params: { value } };
    uses.push(msg('items.uses.armour', { slot, percent }));
  }
  return uses.length > 0 ? uses : [msg('items.uses.none')];
}

function inventoryCommand({ items }: MoneyParts): Command {
  return {
    names: { es: ['inventario', 'i'], en: ['inventory'] },
    help: 'items.help.inventario',
    topic: 'money',
    run(player) {
      const heading = columnsOf('items.columns', ['item', 'use']);
      const rows = items
        .heldBy(player)
        .map((sum) => [items.describe(sum), useOf(items.specOf(sum.asset))]);
      player.page(rows.length > 0 ? [table(heading, rows), msg('items.hint')] : msg('items.none'));
      return DONE;
    },
  };
}

function giveCommand(parts: MoneyParts): Command {
  const { accounts, activities, ledger, wallets, items } = parts;
  const give: Command = {
    names: { es: ['dar'], en: ['give'] },
    help: 'items.help.dar',
    topic: 'money',
    exact: true,
    run(player, args) {
      const [name, goods] = splitGift(splitWords(args));
      if (name === undefined || goods.length === 0) return usage(give);
      const taker = activities.busy(player) ?? accounts.find(name);
      if (taker instanceof Refusal) return taker;
      if (taker.id === player.id) return refuse('bad-argument', 'items.give.oneself');
      const sum = readGoods(parts, player, goods, refuse('not-found', 'items.give.unknown'));
      if (sum instanceof Refusal) return sum;
      const held = { ...sum, amount: wallets.balance(player, sum.asset) };
      if (held.amount < sum.amount) {
        const params = { needed: items.describe(sum), held: items.describe(held) };
        return refuse('no-funds', 'items.give.not-enough', params);
      }
      const tooNew = tooNewToGive(player, parts);
      if (tooNew) return tooNew;
      const [from, to] = [walletOf(player.id), walletOf(taker.id)];
      const reference = `${player.name} > ${taker.name}`;
      ledger.transfer({ ...sum, from, to, reason: 'gift', reference });
      const given = items.describe(sum);
      player.tell(msg('items.give.done', { sum: given, name: taker.name }));
      tellOfGift(
        parts,
        player,
        taker,
        msg('items.give.received', { sum: given, name: player.name }),
      );
      return DONE;
    },
  };
  return give;
}

export function itemCommands(parts: MoneyParts): Command[] {
  return [inventoryCommand(parts), giveCommand(parts)];
}

export function staffItemCommand(parts: MoneyParts, targets: Targets): StaffCommand {
  const { ledger, items } = parts;
  const command: StaffCommand = {
    names: { es: ['objeto'], en: ['item'] },
    help: 'items.help.objeto',
    topic: 'staff',
    permission: 'staff.economy',
    exact: true,
    run(actor, args) {
      const [verb = '', ...words] = splitWords(args);
      const [name, goods] = splitGift(words);
      if (!GIVE.includes(fold(verb)) || name === undefined || goods.length === 0)
        return usage(command);
      const account = targets.below(actor, name);
      if (account instanceof Refusal) return account;
      const names = items.assets.map((asset) => items.nameOf(asset));
      const sum = readGoods(parts, account, goods, refuse('not-found', 'items.unknown', { names }));
      if (sum instanceof Refusal) return sum;
      const to = walletOf(account.id);
      ledger.transfer({ ...sum, from: 'mint', to, reason: 'staff', reference: actor.name });
      return targets.report(actor, account, 'economy.staff.give', { sum: items.describe(sum) });
    },
  };
  return command;
}
