import type { Timer } from '../../base/clock.js';
import type { Text } from '../../base/text/message.js';
import type { Entrant } from '../../games/engine/rules.js';
import type { Accounts } from '../../mud/accounts/accounts.js';
import type { Actor, Player } from '../../mud/accounts/player.js';
import type { Action } from '../../mud/commands/reply.js';
import type { MatchResult, Seating } from '../matches/plan.js';
import type { Match } from '../matches/runner/match.js';
import { type BotTerms, openTo } from './bot-rule.js';
import type { PotTerms } from './pot.js';

/** What a lobby was opened for. A reload changes none of it. */
export interface LobbyTerms {
  /** Not a `Player`: a lobby outlasts its host's visit. Without an id, only staff manage it. */
  readonly host: { readonly id?: number | undefined; readonly name: string };
  /** Null for no limit. */
  readonly capacity: number | null;
  /** Names. If there are any, only they and the host may join. */
  readonly guests: readonly string[];
  readonly teams?: readonly string[];
  /** Teams start at most one apart, whichever people chose. */
  readonly evenTeams?: boolean;
  readonly wager?: PotTerms;
  /**
   * `seated` members wait in the lobby from joining, and the call is a countdown. With `check-in`
   * they are free until the call, and then have its time to come.
   */
  readonly gathering: 'seated' | 'check-in';
  readonly callTime: number;
  /** How long it stays open. At a deadline it goes ahead if it can; otherwise it just expires. */
  readonly openFor: number;
  readonly hasDeadline?: boolean;
}

/** Open and called take turns until everybody is in. Any phase can close. */
export interface Phase {
  readonly state: 'open' | 'called' | 'running' | 'closed';
  readonly timer?: Timer;
  readonly bots?: readonly Entrant[];
  readonly matches?: readonly Match[];
}

/** Why a lobby closed before its match. */
export type Closing = 'expired' | 'too-few' | 'left' | 'declined' | 'dissolved';

/** What happens in a lobby. Each venue has its own words for it. */
export type LobbyEvent =
  | { readonly kind: 'opened' | 'reopened' | 'started' }
  | { readonly kind: 'joined' | 'left' | 'entered'; readonly player: Player }
  /** `ms` is real time. */
  | { readonly kind: 'called'; readonly ms: number }
  | { readonly kind: 'filled'; readonly bots: readonly Entrant[] }
  | { readonly kind: 'late'; readonly players: readonly Player[] }
  | { readonly kind: 'seated'; readonly seats: readonly Seating[] }
  | { readonly kind: 'closing'; readonly why: Closing; readonly by: Actor | undefined }
  | { readonly kind: 'result'; readonly result: MatchResult; readonly told: ReadonlySet<Player> }
  /** Its listing is out of date, through one player's doing or a new phase. */
  | { readonly kind: 'changed'; readonly player?: Player };

/** What it is like to wait inside. */
export interface Waiting {
  readonly doing: Text;
  readonly look: () => void;
  readonly readMove?: (line: string) => Action | null;
}

/** Whoever joins by invitation has seen who else was invited. */
export function botTermsOf({ host, guests, wager }: LobbyTerms, accounts: Accounts): BotTerms {
  const account = host.id === undefined ? undefined : accounts.get(host.id);
  return { isStaked: (wager?.stake.amount ?? 0) > 0, openTo: openTo(account, guests.length > 0) };
}
