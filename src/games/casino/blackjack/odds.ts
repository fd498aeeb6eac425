import type { z } from 'zod';
import { type Fraction, fraction, prizeOf, toNumber } from '../../../base/fraction.js';
import { positiveDuration, scalar, section } from '../../../base/schema.js';
import { betFields } from '../kit/odds.js';

/** So much won for so much staked, such as 3 to 2. */
export interface Ratio {
  readonly won: number;
  readonly staked: number;
}

export interface Odds {
  readonly turnTime: number;
  readonly stepTime: number;
  readonly blackjackPays: Ratio;
}

export interface Options extends Odds {
  readonly stake: number;
}

/** The return below holds for this shoe only. */
export const DECKS = 6;

/** Per first stake, with basic strategy, when a blackjack pays 3 to 2. */
const USUAL_RETURN = 0.9954;
const USUAL_PAY: Ratio = { won: 3, staked: 2 };

/** The chance of an ace and a ten-card, in either order, once `hands` of those have been dealt. */
function chanceOfBlackjack(hands: number): number {
  const [aces, tens, cards] = [4 * DECKS - hands, 16 * DECKS - hands, 52 * DECKS - 2 * hands];
  return (2 * aces * tens) / (cards * (cards - 1));
}

const CHANCE_OF_PAID_BLACKJACK = chanceOfBlackjack(0) * (1 - chanceOfBlackjack(1));

export function multiplierOf({ won, staked }: Ratio): Fraction {
  return fraction(won + staked, staked);
}

/** No decision depends on what a blackjack pays, so the return moves in step with it. */
function returnWhen(blackjackMultiplier: number): number {
  const change = blackjackMultiplier - toNumber(multiplierOf(USUAL_PAY));
  return USUAL_RETURN + CHANCE_OF_PAID_BLACKJACK * change;
}

export function expectedReturn({ stake, blackjackPays }: Options): number {
  return returnWhen(prizeOf(stake, multiplierOf(blackjackPays)) / stake);
}

function parseRatio(text: string): Ratio | null {
  const [, won, staked] = /^([1-9]\d?)\s*[:/]\s*([1-9]\d?)$/.exec(text.trim()) ?? [];
  const ratio = { won: Number(won), staked: Number(staked) };
  return ratio.won >= ratio.staked ? ratio : null;
}

export function formatRatio({ won, staked }: Ratio): string {
  return `${won}:${staked}`;
}

const fields = {
  turnTime: positiveDuration,
  stepTime: positiveDuration,
  blackjackPays: scalar('odds of 1:1 or better, such as 3:2', parseRatio, formatRatio).refine(
    (ratio) => returnWhen(toNumber(multiplierOf(ratio))) <= 1,
    { error: 'pays back over 100%: expected 8:5 at the most' },
  ),
};

export const odds: z.ZodType<Odds> = section(fields);
export const options: z.ZodType<Options> = section({ ...fields, stake: betFields.stake });
