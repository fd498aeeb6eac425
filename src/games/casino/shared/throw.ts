import type { z } from 'zod';
import { type Fraction, prizeOf } from '../../../base/fraction.js';
import type { JsonObject } from '../../../base/json.js';
import { sum } from '../../../base/lists.js';
import type { Refusal } from '../../../base/refusal.js';
import type { Line } from '../../../base/text/line.js';
import type { Text } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import type { Rng } from '../../engine/rng.js';
import type { Payout } from '../kit/odds.js';

/** An amount on one bet, which is named by its one stable spelling. */
export interface Chip {
  readonly bet: string;
  readonly amount: number;
}

/** What a game's own picture may show. */
export interface Cloth<Result> {
  readonly shown: Result | null;
  /** The bets on which the viewer has chips. */
  readonly own: readonly string[];
}

/** What tells one shared table from another. Its sentences are `<id>.beat` and `<id>.guide.play`. */
export interface Throw<Odds = unknown, Result = unknown, Look = unknown> {
  readonly id: string;
  /** The module file's own keys. It refuses odds that pay over 100%. */
  readonly odds: z.ZodType<Odds>;
  readonly look: z.ZodType<Look>;
  /** The steps told between the close of betting and the result. */
  readonly beats: number;
  /** The bets that are offered. Others may be typed. */
  bets(odds: Odds): readonly string[];
  /** Reads one bet in any language, and gives its stable spelling, which reads as itself. */
  parseBet(typed: string, odds: Odds): string | Refusal;
  betName(bet: string): Text;
  /** The English for the words of its bets. */
  readonly english: Readonly<Record<string, string>>;
  /** Those of its words that Spanish writes otherwise than their stable spelling. */
  readonly spanish?: Readonly<Record<string, string>>;
  draw(odds: Odds, rng: Rng): Result;
  /** The part of a result that so many beats show. Without it, they show none. */
  glimpse?(result: Result, beats: number): Result;
  pays(odds: Odds, bet: string, result: Result): Fraction;
  /** The exact chance of each prize of a bet. */
  payouts(odds: Odds, bet: string): readonly Payout[];
  /** A result as the table's history keeps it. */
  mark(result: Result): string;
  /** For marks that are words. They are drawn by their initial. */
  markName?(mark: string): Text;
  /** At most 33 columns, with each bet that it shows marked by its spelling. */
  picture(cloth: Cloth<Result>, scene: Scene<Look>): Line[];
  /** Without it, the variants of `<id>.beat`, in order. */
  beat?(shown: Result): Text;
  call(result: Result): Text;
  prizeList(odds: Odds): Text[];
  gmcp(result: Result): JsonObject;
}

export function totalOf(chips: readonly Chip[]): number {
  return sum(chips.map(({ amount }) => amount));
}

export type Tally = (chips: readonly Chip[]) => Record<'staked' | 'paid', number>;

/** What chips come to on one result. A crowd lays thousands, of a few kinds, each priced once. */
export function tallying<Odds, Result>(
  game: Throw<Odds, Result>,
  odds: Odds,
  result: Result,
): Tally {
  const prizes = new Map<string, number>();
  const prize = ({ bet, amount }: Chip): number => {
    const kind = `${amount} ${bet}`;
    const known = prizes.get(kind) ?? prizeOf(amount, game.pays(odds, bet, result));
    prizes.set(kind, known);
    return known;
  };
  return (chips) => ({ staked: totalOf(chips), paid: sum(chips.map(prize)) });
}
