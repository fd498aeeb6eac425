import type { Clock } from '../../base/clock.js';
import { spokenDuration } from '../../base/duration.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { columnsOf, table } from '../../base/text/table.js';
import { fold, splitWords } from '../../base/words.js';
import type { Account, Accounts } from '../accounts/accounts.js';
import type { Notices } from '../accounts/notices.js';
import type { Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import type { Activities } from '../activity/activities.js';
import type { Gate } from '../chat/gate.js';
import type { Command, StaffCommand } from '../commands/command.js';
import { usage } from '../commands/commands.js';
import { DONE } from '../commands/reply.js';
import type { Setting } from '../config/part.js';
import { isAboveSuspicion } from '../net/origin.js';
import type { Targets } from '../staff/targets.js';
import type { EconomyRules } from './config.js';
import type { Grants } from './grants.js';
import { isItem, type Items } from './items.js';
import { type Ledger, walletOf } from './ledger.js';
import type { Wallets } from './wallets.js';

export interface MoneyParts {
  readonly clock: Pick<Clock, 'now'>;
  readonly accounts: Accounts;
  readonly players: Players;
  readonly activities: Activities;
  readonly gate: Gate;
  readonly notices: Notices;
  readonly ledger: Ledger;
  readonly wallets: Wallets;
  readonly items: Items;
  readonly grants: Grants;
  readonly rules: Setting<EconomyRules>;
}

function info(es: string, en: string): Pick<Command, 'names' | 'help' | 'topic'> {
  return { names: { es: [es], en: [en] }, help: `economy.help.${es}`, topic: 'money' };
}

/** Fair play: a character made only to hand over its first purse has to wait. */
export function msUntilMayGive(
  { account, origin }: Player,
  now: number,
  { payAfter }: EconomyRules,
): number {
  return isAboveSuspicion(origin) ? 0 : Math.min(payAfter, account.createdAt + payAfter - now);
}

export function tooNewToGive(player: Player, { clock, rules }: MoneyParts): Refusal | null {
  const wait = msUntilMayGive(player, clock.now(), rules());
  if (wait <= 0) return null;
  return refuse('limit', 'economy.pay.too-new', { wait: spokenDuration(wait) });
}

/** The gift has been made either way: this only says so, if the gate lets it. */
export function tellOfGift(
  { gate, notices }: MoneyParts,
  giver: Player,
  taker: Account,
  text: Text,
): void {
  if (!gate.ignores(taker, giver) && !gate.admit(giver, 'gift')) notices.tell(taker.id, text);
}

function payCommand(parts: MoneyParts): Command {
  const { accounts, ledger, wallets } = parts;
  const pay: Command = {
    ...info('pagar', 'pay'),
    exact: true,
    run(player, args) {
      const [name, amount, currency, extra] = splitWords(args);
      if (name === undefined || amount === undefined || extra !== undefined) return usage(pay);
      const payee = accounts.find(name);
      if (payee instanceof Refusal) return payee;
      if (payee.id === player.id) return refuse('bad-argument', 'economy.pay.oneself');
      const sum = wallets.read(player, amount, currency);
      if (sum instanceof Refusal) return sum;
      if (sum.amount === 0) return refuse('bad-argument', 'economy.pay.nothing');
      const refusal = wallets.cannotPay(player, sum) ?? tooNewToGive(player, parts);
      if (refusal) return refusal;
      const reference = `${player.name} > ${payee.name}`;
      ledger.transfer({
        ...sum,
        from: walletOf(player.id),
        to: walletOf(payee.id),
        reason: 'payment',
        reference,
      });
      const paid = wallets.describe(sum);
      player.tell([
        msg('economy.pay.done', { sum: paid, name: payee.name }),
        wallets.balanceLine(player, sum.asset),
      ]);
      tellOfGift(
        parts,
        player,
        payee,
        msg('economy.pay.received', { sum: paid, name: player.name }),
      );
      return DONE;
    },
  };
  return pay;
}

export function moneyCommands(parts: MoneyParts): Command[] {
  const { clock, activities, ledger, wallets, items, grants, rules } = parts;
  /** Another character's money is for staff to see. */
  const ownerOf = (player: Player, name: string): Pick<Player, 'id' | 'name'> | Refusal => {
    if (name === '' || fold(name) === fold(player.name)) return player;
    if (player.can('staff.economy')) return parts.accounts.find(name);
    return refuse('not-allowed', 'economy.only-own');
  };
  const balance: Command['run'] = (player, args) => {
    const owner = ownerOf(player, args);
    if (owner instanceof Refusal) return owner;
    const balances = wallets.balances(owner);
    const sums = balances.filter(
      ({ asset, amount }) => amount > 0 || asset === wallets.defaultCurrency,
    );
    const told = { name: owner.name, sums: sums.map((sum) => wallets.describe(sum)) };
    player.show(msg(owner === player ? 'economy.balance' : 'economy.balance-of', told));
    if (owner === player) wallets.sendGmcp(player, balances);
    return DONE;
  };
  const allowance: Command['run'] = (player) => {
    // A stake in play would make a rich player look poor.
    const sum = activities.busy(player) ?? grants.topUp(player.id);
    if (sum instanceof Refusal) return sum;
    player.tell([
      msg('economy.allowance.paid', { sum: wallets.describe(sum) }),
      wallets.balanceLine(player, sum.asset),
    ]);
    return DONE;
  };
  const movements: Command['run'] = (player, args) => {
    const owner = ownerOf(player, args);
    if (owner instanceof Refusal) return owner;
    const heading = columnsOf('economy.columns', ['when', 'amount', 'reason']);
    const rows = ledger
      .movements(walletOf(owner.id), rules().movements)
      .map(({ at, asset, amount, reason, reference }) => [
        msg('common.ago', { time: spokenDuration(clock.now() - at, 1) }),
        msg(amount < 0 ? 'economy.out' : 'economy.in', {
          sum: (isItem(asset) ? items : wallets).describe({ asset, amount: Math.abs(amount) }),
        }),
        msg(`economy.reasons.${reason}`, {
          // These two are stored as "giver > taker".
          reference: ['payment', 'gift'].includes(reason)
            ? reference.replace(/[^ >]+/g, (name) => parts.accounts.presentName(name))
            : reference,
        }),
      ]);
    player.page(rows.length > 0 ? table(heading, rows) : msg('economy.no-movements'));
    return DONE;
  };
  return [
    { ...info('saldo', 'balance'), run: balance },
    { ...info('paga', 'allowance'), exact: true, run: allowance },
    { ...info('movimientos', 'statement'), run: movements },
    payCommand(parts),
  ];
}

const DIRECTIONS = new Map([
  ['dar', 'give'],
  ['give', 'give'],
  ['quitar', 'take'],
  ['take', 'take'],
]);

export function economyCommand({ ledger, wallets }: MoneyParts, targets: Targets): StaffCommand {
  const command: StaffCommand = {
    ...info('economia', 'economy'),
    topic: 'staff',
    permission: 'staff.economy',
    exact: true,
    run(actor, args) {
      const [verb = '', name, amount, currency, extra] = splitWords(args);
      const direction = DIRECTIONS.get(fold(verb));
      if (!direction || name === undefined || amount === undefined || extra !== undefined)
        return usage(command);
      const account = targets.below(actor, name);
      if (account instanceof Refusal) return account;
      const sum = wallets.read(account, amount, currency);
      if (sum instanceof Refusal) return sum;
      if (sum.amount === 0) return refuse('bad-argument', 'economy.pay.nothing');
      const held = wallets.balance(account, sum.asset);
      if (direction === 'take' && held < sum.amount) {
        return refuse('no-funds', 'economy.staff.not-enough', {
          name: account.name,
          sum: wallets.describe({ ...sum, amount: held }),
        });
      }
      const wallet = walletOf(account.id);
      const ends =
        direction === 'give'
          ? ({ from: 'mint', to: wallet } as const)
          : ({ from: wallet, to: 'mint' } as const);
      ledger.transfer({ ...sum, ...ends, reason: 'staff', reference: actor.name });
      return targets.report(actor, account, `economy.staff.${direction}`, {
        sum: wallets.describe(sum),
      });
    },
  };
  return command;
}
