import { z } from 'zod';
import { sum } from '../../base/lists.js';
import { msg } from '../../base/text/message.js';
import type { Seat } from '../../games/engine/rules.js';
import { sumSchema } from '../../mud/economy/ledger.js';
import type { Needs } from '../feature.js';
import type { MatchResult, Payout } from '../matches/plan.js';

export const potTermsSchema = z.object({ stake: sumSchema, feePercent: z.number() });
export type PotTerms = z.output<typeof potTermsSchema>;

/**
 * What each seat takes from the pot. Winners share it less the fee; in a draw there is no fee, and
 * those who stayed share it. Whoever gave up takes nothing, and an odd coin is paid to nobody.
 */
function shares(
  { outcome, seats }: Pick<MatchResult, 'outcome' | 'seats'>,
  { stake, feePercent }: PotTerms,
): number[] {
  if (!outcome) return seats.map(() => stake.amount);
  const stayed = [...seats.keys()].filter((seat) => seats[seat]?.gaveUpAt === null);
  const isDraw = outcome.winners.length === 0;
  const takers = isDraw ? stayed : stayed.filter((seat) => outcome.winners.includes(seat));
  const pot = stake.amount * seats.length;
  const fee = isDraw ? 0 : Number((BigInt(pot) * BigInt(feePercent)) / 100n);
  return seats.map((_, seat) =>
    takers.includes(seat) ? Math.floor((pot - fee) / takers.length) : 0,
  );
}

/** Pays a finished table's pot out of escrow, and says to each seat what that came to. */
export function settlePot(
  result: MatchResult,
  wager: PotTerms,
  { escrows, wallets }: Needs<'escrows' | 'wallets'>,
): Map<Seat, Payout> {
  const { stake } = wager;
  const { asset } = stake;
  if (stake.amount === 0) return new Map();
  const amounts = shares(result, wager);
  const isWon = (result.outcome?.winners.length ?? 0) > 0;
  const owners = result.seats.map(({ accountId }) => accountId ?? 0);
  const prizes = new Map(amounts.map((amount, seat) => [owners[seat] ?? 0, amount]));
  escrows.payOut(result.id, prizes, isWon ? 'prize' : 'refund');
  const pot = stake.amount * amounts.length;
  return new Map(
    amounts.map((amount, seat) => {
      const balance = wallets.balance({ id: owners[seat] ?? 0 }, asset);
      const notice = msg(`tables.pot.${amount === 0 ? 'lost' : isWon ? 'won' : 'returned'}`, {
        sum: wallets.describe({ asset, amount: amount === 0 ? stake.amount : amount }),
        balance: wallets.describe({ asset, amount: balance }),
        pot,
        fee: pot - sum(amounts),
      });
      return [seat, { amount, notice }];
    }),
  );
}
