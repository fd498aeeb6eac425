import { z } from 'zod';
import { refuse } from '../../base/refusal.js';
import { msg, type Params, type Text, verbatim } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import type { CasinoGame } from '../../games/casino/casino-game.js';
import { multiplierText } from '../../games/casino/kit/multiplier.js';
import { isItem } from '../../mud/economy/items.js';
import { StoredJson } from '../../mud/store/stored-json.js';
import type { Needs } from '../feature.js';
import { reasonInWords } from '../matches/audience/verdict.js';
import { AGAINST_THE_HOUSE, type Decor, type Judgement, type MatchHooks } from '../matches/plan.js';
import type { Venue } from '../matches/runner/venues.js';
import { commandOf, nameOf } from '../tables/catalogue.js';
import { isAllowedInBooth, isCommandOf } from './booth.js';
import { fortuneOf, framed } from './bulb-frame.js';
import { type Cashier, type Receipt, receiptFor } from './cashier.js';
import type { CasinoRules, HouseGame } from './config.js';
import type { LossLimits } from './loss-limits.js';
import { percentage } from './wording.js';

export interface RoundParts extends Needs<'wallets' | 'players'> {
  readonly cashier: Cashier;
  readonly limits: LossLimits;
}

export const CASINO_VENUE: Venue<object> = { name: 'casino', notes: new StoredJson(z.object({})) };

/** What was in force when the bet was placed. A reload changes none of it. */
interface RoundTerms extends Pick<CasinoRules, 'arena' | 'booth'> {
  readonly id: number;
  readonly entry: HouseGame;
  readonly rtp: Text;
  readonly isRepeat: boolean;
}

/** The RTP of a round with these options. */
export function returnOf(game: CasinoGame, options: unknown): Text {
  const rtp = percentage(game.expectedReturn(options));
  return game.isReturnOpen?.(options) ? msg('casino.at-least', { rtp }) : rtp;
}

export function doingOf(entry: HouseGame): Text {
  return msg('casino.doing', { game: nameOf(entry) });
}

/** What a player who was away reads of a round. */
export function settledMeanwhile(receipt: Receipt, cashier: Cashier): Output {
  return [
    msg('casino.settled-meanwhile', { id: receipt.id }),
    judgementOf(receipt, cashier).verdict,
  ];
}

function decorOf({ id, entry, booth, isRepeat, rtp }: RoundTerms, cashier: Cashier): Decor {
  const game = nameOf(entry);
  const stakeAndReturn = (): Params => {
    const { asset, staked } = cashier.ticket(id);
    return { stake: cashier.describe({ asset, amount: staked }), rtp };
  };
  const surroundings = verbatim(booth);
  return {
    isRepeat,
    surroundings,
    opening: [
      isRepeat ? [] : surroundings,
      msg('casino.begins', { id, game, ...stakeAndReturn() }),
    ],
    frame(drawing, display, outcome) {
      const top = msg('casino.frame.title', { game });
      if (!outcome) {
        const bottom = msg('casino.frame.stake', stakeAndReturn());
        return framed({ top, bottom, fortune: null }, drawing, display);
      }
      const receipt = receiptFor(cashier.ticket(id), outcome);
      const fortune = fortuneOf(receipt);
      const bottom = msg(`casino.plaque.${fortune}`, sumsOf(receipt, cashier));
      return framed({ top, bottom, fortune }, drawing, display);
    },
  };
}

/** The house's side of one round, whose stake the cashier already holds. */
export function roundHooks(
  terms: RoundTerms,
  { wallets, players, cashier, limits }: RoundParts,
): MatchHooks {
  const { id, entry, arena } = terms;
  return {
    module: entry.module,
    policy: AGAINST_THE_HOUSE,
    isStaked: true,
    doing: doingOf(entry),
    decor: decorOf(terms, cashier),
    admit(command) {
      const isAllowed =
        isAllowedInBooth(command, arena) ||
        isCommandOf(entry, command) ||
        (command.walks === true && !arena.freeze);
      return isAllowed ? null : refuse('busy', 'casino.blocked', { word: commandOf(entry) });
    },
    hold(_occupant, stakes) {
      const { asset, stake, accountId } = cashier.ticket(id);
      const sum = { asset, amount: stake * stakes };
      const player = players.withId(accountId);
      if (!player || wallets.balance(player, asset) < sum.amount)
        return refuse('no-funds', 'casino.cannot-raise', { needed: cashier.describe(sum) });
      const refusal = limits.refusalOf(player, sum);
      if (!refusal) cashier.hold(id, accountId, sum);
      return refusal;
    },
    settle({ outcome, seats }) {
      const ticket = cashier.ticket(id);
      const receipt = outcome && receiptFor(ticket, outcome);
      if (receipt) cashier.pay(receipt);
      else cashier.refund(id);
      const notice = isItem(ticket.asset)
        ? []
        : wallets.balanceLine({ id: ticket.accountId }, ticket.asset);
      const payout = receipt
        ? {
            amount: receipt.paid,
            notice,
            judgement: judgementOf(receipt, cashier),
            whenAway: settledMeanwhile(receipt, cashier),
          }
        : { amount: ticket.staked, notice };
      return new Map(seats.map((_result, seat) => [seat, payout]));
    },
  };
}

function sumsOf(receipt: Receipt, cashier: Cashier): Params {
  const { asset, staked, paid } = receipt;
  const sum = (amount: number): Text => cashier.describe({ asset, amount });
  return {
    paid: sum(paid),
    net: sum(Math.max(0, paid - staked)),
    lost: sum(Math.max(0, staked - paid)),
    staked,
    back: paid,
    multiplier: multiplierText(receipt.multiplier),
  };
}

function judgementOf(receipt: Receipt, cashier: Cashier): Judgement {
  const fortune = fortuneOf(receipt);
  const kind = fortune === 'loss' && receipt.paid > 0 ? 'partial-loss' : fortune;
  const reason = reasonInWords(receipt.game, receipt.reason);
  return {
    fortune,
    verdict: msg(`casino.verdict.${kind}`, { ...sumsOf(receipt, cashier), reason }),
  };
}
