import { itemAt } from '../../base/lists.js';
import { msg, type Text } from '../../base/text/message.js';
import type { Seat } from '../../games/engine/rules.js';
import { fortuneOf } from '../casino/bulb-frame.js';
import type { LossLimits } from '../casino/loss-limits.js';
import type { Needs } from '../feature.js';
import {
  AGAINST_THE_HOUSE,
  type MatchHooks,
  type MatchResult,
  type Payout,
  type Payouts,
  type Policy,
} from '../matches/plan.js';
import { nameOf } from '../tables/catalogue.js';
import type { ChipBook, ChipTally, ThrowTicket } from './chip-book.js';
import type { SharedEntry } from './config.js';

export interface SettlingParts extends Needs<'wallets' | 'players'> {
  readonly book: ChipBook;
  readonly limits: LossLimits;
}

/** The rules return a leaver's chips until betting closes, and then play them. */
const POLICY: Policy = { ...AGAINST_THE_HOUSE, listsMoves: false };

export function doingAt(entry: SharedEntry): Text {
  return msg('shared-tables.doing', { game: nameOf(entry) });
}

function payoutOf(
  ticket: ThrowTicket,
  { accountId, staked, paid }: ChipTally,
  { wallets }: SettlingParts,
): Payout {
  const { id, asset } = ticket;
  const sum = (amount: number): Text => wallets.describe({ asset, amount });
  const fortune = fortuneOf({ staked, paid });
  const verdict = msg(`shared-tables.verdict.${fortune}`, {
    net: sum(Math.abs(paid - staked)),
    staked,
    paid,
  });
  return {
    amount: paid,
    notice: wallets.balanceLine({ id: accountId }, asset),
    judgement: { fortune, verdict },
    whenAway: [msg('shared-tables.settled-meanwhile', { id }), verdict],
  };
}

function settle(
  ticket: ThrowTicket,
  { outcome, seats }: MatchResult,
  parts: SettlingParts,
): Payouts {
  const { book, wallets } = parts;
  // Someone who left and came back has two seats, and chips on one at most.
  const tallies = (outcome?.tallies ?? []).flatMap(({ staked = 0, paid = 0 }, seat) => {
    const { accountId } = itemAt(seats, seat);
    return accountId === null || staked === 0 ? [] : { accountId, staked, paid };
  });
  book.pay(ticket, tallies);
  const byAccount = new Map<number | null, Payout>(
    tallies.map((tally) => [tally.accountId, payoutOf(ticket, tally, parts)]),
  );
  for (const held of book.close(ticket.id)) {
    const notice = msg('shared-tables.returned', { id: ticket.id, sum: wallets.describe(held) });
    byAccount.set(held.accountId, { amount: held.amount, notice, whenAway: notice });
  }
  const verdict = msg(
    outcome?.tallies ? 'shared-tables.verdict.watched' : 'shared-tables.verdict.no-throw',
  );
  const onlooker: Payout = {
    amount: 0,
    notice: [],
    judgement: { fortune: 'draw', verdict },
    tookNoPart: true,
  };
  return new Map<Seat, Payout>(
    seats.map(({ accountId }, seat) => [seat, byAccount.get(accountId) ?? onlooker]),
  );
}

/** The house's side of one throw. */
export function throwHooks(
  entry: SharedEntry,
  ticket: ThrowTicket,
  parts: SettlingParts,
): MatchHooks {
  const { wallets, players, limits, book } = parts;
  return {
    module: entry.module,
    policy: POLICY,
    isStaked: true,
    doing: doingAt(entry),
    hold({ accountId }, amount) {
      if (accountId === null) throw new Error('A bot has no purse');
      const sum = { asset: ticket.asset, amount };
      const player = amount > 0 ? players.withId(accountId) : undefined;
      const refusal = player && (wallets.cannotPay(player, sum) ?? limits.refusalOf(player, sum));
      if (refusal) return refusal;
      book.hold(ticket, accountId, amount);
      return null;
    },
    settle: (result) => settle(ticket, result, parts),
  };
}
