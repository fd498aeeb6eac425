// Who may play with a bot account. Lobbies, seeks and tournaments all ask here.

import { type Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { namesAndCount } from '../../base/text/name-list.js';
import type { Output } from '../../base/text/output.js';
import { parseYesNo } from '../../base/words.js';
import type { Account } from '../../mud/accounts/accounts.js';
import { isBotAccount } from '../../mud/accounts/bot-mark.js';
import type { Player } from '../../mud/accounts/player.js';

/** What a gathering was opened as, which is what everyone in it has agreed to. */
export interface BotTerms {
  /** Money can be won or lost in it. */
  readonly isStaked: boolean;
  /** `both` is for a gathering by invitation, or one with `bots=si`. */
  readonly openTo: 'people' | 'bots' | 'both';
}

/** Without a list of guests or `bots=si`, a gathering is for its host's kind. */
export function openTo(host: Account | undefined, asksForBoth: boolean): BotTerms['openTo'] {
  if (asksForBoth) return 'both';
  return host && isBotAccount(host) ? 'bots' : 'people';
}

export function whyKeptApart(account: Account, terms: BotTerms): Refusal | null {
  const { name } = account;
  if (!isBotAccount(account))
    return terms.openTo === 'bots' ? refuse('not-allowed', 'bot-accounts.only-bots') : null;
  if (terms.isStaked) return refuse('not-allowed', 'bot-accounts.no-stake', { name });
  return terms.openTo === 'people' ? refuse('not-allowed', 'bot-accounts.only-people') : null;
}

/** The value of `bots=`. */
export function readBotsOption(typed: string = 'no'): boolean | Refusal {
  return parseYesNo(typed) ?? refuse('bad-argument', 'bot-accounts.bad-option');
}

/** Says which of `players` are bot accounts, to a reader who is a person. */
export function botsAmong(players: readonly Player[], reader: Player): Output {
  const bots = players.filter(({ account }) => isBotAccount(account));
  if (bots.length === 0 || isBotAccount(reader.account)) return [];
  return msg('bot-accounts.among', namesAndCount(bots));
}
