import type { Timer } from '../../base/clock.js';
import type { Text } from '../../base/text/message.js';
import type { Entrant } from '../../games/engine/rules.js';
import type { Account } from '../../mud/accounts/accounts.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Activity } from '../../mud/activity/activities.js';
import { type Journal, Tracked, TrackedMap, TrackedSet } from '../../mud/store/journal.js';
import type { Match } from '../matches/matches.js';
import { titleOf } from './draft/describe.js';
import type { Draft } from './draft/draft.js';

/** Sign-up and the open ring take turns until everybody is inside. Any phase can close. */
export type Phase =
  | { readonly state: 'signup'; readonly timer: Timer }
  | { readonly state: 'ring'; readonly timer: Timer; readonly bots: readonly Entrant[] }
  | { readonly state: 'running'; readonly match: Match; readonly bots: readonly Entrant[] }
  | { readonly state: 'closed' };

/** The command that made it: `organizar`, `retar` or `practicar`. */
export type Origin = 'organised' | 'duel' | 'practice';

export interface Founding {
  readonly hall: string;
  /** Not a `Player`: the challenge outlasts its organiser's visit. */
  readonly organiser: Pick<Account, 'id' | 'name'>;
  readonly draft: Draft;
  readonly origin: Origin;
}

/** What is known of one challenge. Only `Lifecycle` and `Register` change it. */
export class Challenge implements Founding {
  readonly hall: string;
  readonly organiser: Founding['organiser'];
  readonly draft: Draft;
  readonly origin: Origin;
  readonly title: Text;
  /** Those signed up, in order. */
  readonly members: Set<Player>;
  /** The members who wait in the ring, and what holds them there. */
  readonly inside: Map<Player, Activity>;
  private readonly current: Tracked<Phase>;

  constructor(
    readonly id: number,
    { hall, organiser, draft, origin }: Founding,
    journal: Journal,
  ) {
    this.hall = hall;
    this.organiser = { id: organiser.id, name: organiser.name };
    this.draft = draft;
    this.origin = origin;
    this.title = titleOf(draft, organiser.name);
    this.members = new TrackedSet(journal);
    this.inside = new TrackedMap(journal);
    this.current = new Tracked<Phase>(journal, { state: 'closed' });
  }

  get phase(): Phase {
    return this.current.value;
  }

  get state(): Phase['state'] {
    return this.phase.state;
  }

  get bots(): readonly Entrant[] {
    return 'bots' in this.phase ? this.phase.bots : [];
  }

  get taken(): number {
    return this.members.size + this.bots.length;
  }

  get vacancies(): number {
    return this.draft.players - this.taken;
  }

  /** Everyone who has a place, bots last. */
  get names(): string[] {
    return [...this.members, ...this.bots].map(({ name }) => name);
  }

  /** The members who have yet to enter the ring. */
  get outside(): Player[] {
    return [...this.members].filter((member) => !this.inside.has(member));
  }

  isOrganisedBy(player: Player): boolean {
    return player.id === this.organiser.id;
  }

  /** The phase that ends takes its timer with it. */
  moveTo(phase: Phase): void {
    if ('timer' in this.phase) this.phase.timer.cancel();
    this.current.value = phase;
  }
}
