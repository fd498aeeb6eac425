import type { Refusal } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { isBotAccount } from '../../mud/accounts/bot-mark.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Sum } from '../../mud/economy/ledger.js';
import { whyKeptApart } from '../lobby/bot-rule.js';
import type { Board } from '../rankings/boards.js';
import type { SeekRules } from './config.js';

/** A match that someone wants to play, and how to start it. */
export interface Sought {
  /** Equal for those who seek the same. */
  readonly key: string;
  /** The id of a table game, or of the duel's type. */
  readonly game: string;
  /** The game and its options, in words. */
  readonly title: Text;
  /** As they are typed in English. */
  readonly options: readonly string[];
  readonly seats: number;
  readonly stake: Sum;
  /** What to know before staking on it. */
  readonly warning?: Output;
  /** The line that plays it against a bot. */
  readonly botLine: Text;
  /** Whose ratings it pairs by. */
  readonly board: Board;
  /** Why the player cannot play it now, money aside. */
  whyNot(player: Player): Refusal | null;
  /** Holds the stakes of free players, and gives the id of their match. */
  start(players: readonly Player[]): number;
}

export interface Seek {
  readonly player: Player;
  readonly sought: Sought;
  readonly rating: number;
  /** `bots=si`: a person will also play bot accounts. */
  readonly withBots: boolean;
  /** When it began, by the clock. */
  readonly since: number;
}

/** How far in rating a seeker will look after waiting so long. */
export function gapAfter(waited: number, { gap, widening, anyoneAfter }: SeekRules): number {
  return waited >= anyoneAfter ? Infinity : gap + widening.by * Math.floor(waited / widening.every);
}

export function withOptions(game: Text, options: readonly Text[]): Text {
  return options.length === 0 ? game : msg('seeks.with-options', { game, options });
}

/** A bot plays anyone who will play it. */
export function welcomes({ player, sought, withBots }: Seek, other: Seek): boolean {
  const openTo = withBots || isBotAccount(player.account) ? 'both' : 'people';
  return !whyKeptApart(other.player.account, { isStaked: sought.stake.amount > 0, openTo });
}
