import type { z } from 'zod';
import { type Fraction, exceeds } from '../../base/fraction.js';
import type { Refusal } from '../../base/refusal.js';
import type { Text } from '../../base/text/message.js';
import type { Game } from '../engine/game.js';
import type { Outcome } from '../engine/rules.js';

/** What the player decides before a round, such as how many mines. */
export interface BetOption<Odds> {
  readonly question: Text;
  /**
   * Offered as a menu. A free value, such as a number, may have none or only examples. Each `label`
   * must parse too, since it is what a player is shown to type.
   */
  listed(
    odds: Odds,
  ): readonly { readonly word: string; readonly label: Text; readonly detail?: Text }[];
  /** Reads it as typed, in any language. Gives its one stable spelling, which parses to itself. */
  parse(typed: string, odds: Odds): string | Refusal;
  /** The spelling that applies when none is typed. With it, the question is never asked. */
  readonly usual?: string;
  /** How many stakes an option takes, where it can be several bets. */
  stakes?(option: string): number;
}

export interface Bet {
  /** Coins, or so many of an item. It is only there so that prizes can be shown. */
  readonly stake: number;
  /** As `BetOption.parse` gave it, or null in a game that has none. */
  readonly option: string | null;
  /** A climb is cashed out before a step that would pass it. */
  readonly maxMultiplier: number;
  /** For a screen reader, how many times longer to make a wait that is on no turn's clock. */
  readonly stretch?: number;
}

/**
 * A game of one seat against the house. `leave`, `end` and the automatic move all settle a round
 * as it stands, and every outcome has a `multiplier`.
 */
export interface CasinoGame<
  Odds = unknown,
  Options = unknown,
  State = unknown,
  Move = unknown,
  View = unknown,
  Event = unknown,
  Look = unknown,
> extends Game<Options, State, Move, View, Event, Look> {
  readonly family: 'casino';
  /** The module file's own keys. It refuses odds that pay over 100%, at the key that is at fault. */
  readonly odds: z.ZodType<Odds>;
  readonly staked: 'money' | 'item';
  readonly option?: BetOption<Odds>;
  /** All that one round is played by, and that its record keeps. */
  optionsFor(odds: Odds, bet: Bet): Options;
  /** The share of the stake that comes back on average, from 0 to 1, allowing for rounding. */
  expectedReturn(options: Options): number;
  /** Whether the player has yet to choose between tables, so that `expectedReturn` is the lowest. */
  isReturnOpen?(options: Options): boolean;
  /** Its own verbs, folded, that also mean "again" after a round. Without it, none is offered. */
  readonly again?: {
    /** Bets again and is played as the first move, like `girar`. */
    readonly atOnce: readonly string[];
    /** Asks first, like `retirar`, which may be a late cash-out. */
    readonly confirmed: readonly string[];
  };
}

/** `multiplier` counts in first stakes; `stakes` is how many of those were put in. */
export function paying(multiplier: Fraction, reason: string, stakes: number = 1): Outcome {
  return { places: [[0]], winners: exceeds(multiplier, stakes) ? [0] : [], reason, multiplier };
}
