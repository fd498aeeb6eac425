import type { Text } from '../../base/text/message.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Activity } from '../../mud/activity/activities.js';
import type { Reply } from '../../mud/commands/reply.js';
import type { Payout } from '../matches/plan.js';
import type { Draft } from './draft/draft.js';

/** How one person did. Whoever was `idle` had the chance to move and never took it. */
export interface Showing {
  readonly accountId: number;
  readonly name: string;
  readonly verdict: 'won' | 'played' | 'idle';
}

/** Keeps a challenge's players itself, before and after they play, and says when it starts. */
export interface Usher {
  admit(player: Player): Reply;
  dismiss(player: Player): Reply;
  /** What holds the player while they are not in a match, if they are still the usher's. */
  activityOf(player: Player): Activity | undefined;
}

/** Whoever is behind a challenge that takes all comers, in as many parallel heats as they need. */
export interface Sponsor {
  readonly title: Text;
  /** What each heat plays. Its number of players is the most in one heat. */
  readonly draft: Draft;
  /** What there is to win, for the announcement. */
  readonly prize: Text;
  /** After this long, whoever is ahead wins. */
  readonly timeCap: number;
  /** Nobody whose match was over sooner than this counts as idle. */
  readonly timeToAct: number;
  /** The venue that resumes its heats after a restart, and the plain data that it needs. */
  readonly venue: string;
  readonly pledge: unknown;
  readonly usher?: Usher;
  /** Pays one winner of a heat. */
  reward(accountId: number): Payout | null;
  /** Called once, however it closed, with those whose heat was played to its end. */
  ended(showings: readonly Showing[]): void;
}

/** People sign up to a sponsored challenge as they do to an omiq with no limit and no teams. */
export function signUpDraft({ draft }: Sponsor): Draft {
  return { ...draft, type: { ...draft.type, admission: 'omiq' }, players: null, teams: [] };
}
