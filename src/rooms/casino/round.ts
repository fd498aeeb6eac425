import { type Refusal, refuse } from '../../base/refusal.js';
import type { Line } from '../../base/text/line.js';
import { type Text, msg, verbatim } from '../../base/text/message.js';
import type { Display, Output } from '../../base/text/output.js';
import type { Outcome, Seat } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import type { CommandInfo } from '../../mud/commands/command.js';
import { isItem } from '../../mud/economy/items.js';
import type { Wallets } from '../../mud/economy/wallets.js';
import type { House, Judgement } from '../matches/house.js';
import type { Matches } from '../matches/matches.js';
import type { MatchResult, Payout } from '../matches/plan.js';
import { nameOf } from '../tables/catalogue.js';
import { isAllowedInBooth, isCommandOf } from './booth.js';
import { type Cashier, type Receipt, receiptFor } from './cashier.js';
import type { CasinoRules, HouseGame } from './config.js';
import { framed } from './lights.js';
import type { LossLimits } from './loss-limits.js';
import { judgementOf } from './verdict.js';
import { commandOf, percentage } from './wager.js';

export interface RoundParts {
  readonly wallets: Wallets;
  readonly cashier: Cashier;
  readonly limits: LossLimits;
  readonly matches: Matches;
}

/** What was in force when the bet was placed. A reload changes none of it. */
interface RoundTerms extends Pick<CasinoRules, 'arena' | 'booth'> {
  readonly id: number;
  readonly player: Player;
  readonly entry: HouseGame;
  readonly expectedReturn: number;
  readonly isRepeat: boolean;
}

/** The house's side of one round, whose stake the cashier already holds. */
export class Round implements House {
  readonly opening: Output;
  readonly surroundings: Output;
  readonly isRepeat: boolean;

  constructor(
    private readonly terms: RoundTerms,
    private readonly parts: RoundParts,
  ) {
    const { id, entry, booth, isRepeat } = terms;
    this.isRepeat = isRepeat;
    this.surroundings = verbatim(booth);
    this.opening = [
      isRepeat ? [] : this.surroundings,
      msg('casino.begins', { id, game: nameOf(entry), ...this.stakeAndReturn() }),
    ];
  }

  admit(command: CommandInfo): Refusal | null {
    const { entry, arena } = this.terms;
    const isAllowed =
      isAllowedInBooth(command, arena) ||
      isCommandOf(entry, command) ||
      (command.walks === true && !arena.freeze);
    return isAllowed ? null : refuse('busy', 'casino.blocked', { word: commandOf(entry) });
  }

  walkOff(): void {
    this.parts.matches.seatOf(this.terms.player)?.giveUp();
  }

  hold(stakes: number): Refusal | null {
    const { id, player } = this.terms;
    const { wallets, cashier, limits } = this.parts;
    const { asset, stake } = cashier.ticket(id);
    const sum = { asset, amount: stake * stakes };
    if (wallets.balance(player, asset) < sum.amount)
      return refuse('no-funds', 'casino.cannot-raise', { needed: cashier.describe(sum) });
    const refusal = limits.refusalOf(player, sum);
    if (!refusal) cashier.hold(id, player.id, sum);
    return refusal;
  }

  frame(drawing: readonly Line[], display: Display, outcome: Outcome | null): Line[] {
    const heading = [
      msg('casino.frame.title', { game: nameOf(this.terms.entry) }),
      msg('casino.frame.stake', this.stakeAndReturn()),
    ];
    const isLit = outcome !== null && this.judge(outcome).fortune === 'win';
    return framed(heading, drawing, display, isLit);
  }

  judge(outcome: Outcome): Judgement {
    return judgementOf(this.receipt(outcome), this.parts.cashier);
  }

  settle({ outcome }: MatchResult): Map<Seat, Payout> {
    const { id, player } = this.terms;
    const { cashier, wallets } = this.parts;
    const { asset, staked } = cashier.ticket(id);
    const receipt = outcome && this.receipt(outcome);
    if (receipt) cashier.pay(receipt, player.session !== null);
    else cashier.refund(id);
    const notice = isItem(asset) ? [] : wallets.balanceLine(player, asset);
    return new Map([[0, { amount: receipt?.paid ?? staked, notice }]]);
  }

  private receipt(outcome: Outcome): Receipt {
    return receiptFor(this.parts.cashier.ticket(this.terms.id), outcome);
  }

  private stakeAndReturn(): Record<'stake' | 'rtp', Text> {
    const { cashier } = this.parts;
    const { asset, staked } = cashier.ticket(this.terms.id);
    const stake = cashier.describe({ asset, amount: staked });
    return { stake, rtp: percentage(this.terms.expectedReturn) };
  }
}
