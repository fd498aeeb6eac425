import { MINUTE, spokenDuration } from '../../base/duration.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import type { Account } from '../../mud/accounts/accounts.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Setting } from '../../mud/config/part.js';
import type { Context, Needs } from '../feature.js';
import type { CommunityRules } from './config.js';
import type { Drafts } from './drafts.js';

/** What the parts of this feature are given. */
export interface CommunityParts extends Context {
  readonly rules: Setting<CommunityRules>;
  readonly drafts: Drafts;
}

/** "hace 5 minutos". */
export function timeSince({ units }: Needs<'units'>, at: number): Text {
  const ms = units.now() - at;
  return ms < MINUTE
    ? msg('community.just-now')
    : msg('community.ago', { time: spokenDuration(ms, 1) });
}

/** The character of that name, if it is another and neither of the two ignores the other. */
export function reachable(
  { accounts, gate }: Needs<'accounts' | 'gate'>,
  sender: Player,
  name: string,
): Account | Refusal {
  const account = accounts.find(name);
  if (account instanceof Refusal) return account;
  if (account.id === sender.id) return refuse('bad-argument', 'chat.tell.self');
  return gate.between(sender, account) ?? account;
}
