import type { Timer } from '../../../base/clock.js';
import { refuse } from '../../../base/refusal.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Activity } from '../../../mud/activity/activities.js';
import type { Reply } from '../../../mud/commands/reply.js';
import type { Placing } from '../../competitions/competitions.js';
import type { ChallengeEvent } from '../../halls/challenge.js';
import type { Custody } from '../../matches/plan.js';
import type { Venue } from '../../matches/runner/venues.js';
import type { TournamentPlan } from '../../tournaments/planner.js';
import {
  EventChallenge,
  type EventParts,
  HEAT_NOTES,
  type HeatNotes,
  type PlayableEvent,
} from '../events/event-challenge.js';
import type { Progress } from './progress.js';

export const GAUNTLET_VENUE: Venue<HeatNotes> = { name: 'gauntlet', notes: HEAT_NOTES };

/** What a stage needs of its gauntlet, which keeps the players before and after they play. */
export interface StageOwner {
  admit(player: Player): Reply;
  dismiss(player: Player): Reply;
  /** What holds the player while they are not in a match, if they are still in the gauntlet. */
  activityOf(player: Player): Activity | undefined;
  score(placings: readonly Placing[]): void;
  playTournament(plan: TournamentPlan, players: readonly Player[]): void;
}

/** One event of a gauntlet, which announces it and says when it starts. Only staff manage it. */
export class Stage extends EventChallenge {
  override readonly isKept = false;
  protected override readonly venue = GAUNTLET_VENUE;

  constructor(
    parts: EventParts,
    private readonly owner: StageOwner,
    { hall, starter }: Progress,
    event: PlayableEvent,
    id?: number,
  ) {
    super(parts, { hall, organiser: { name: starter } }, event, id);
  }

  override get deadline(): null {
    return null;
  }

  openFor(players: readonly Player[], timer: Timer): void {
    for (const player of players) this.members.add(player);
    this.awaitPlayers(timer);
  }

  setPlace(player: Player, hasPlace: boolean): void {
    if (hasPlace) this.members.add(player);
    else this.members.delete(player);
    this.announce({ kind: 'changed', player });
  }

  override signUp(player: Player): Reply {
    return this.owner.admit(player);
  }

  override enter(player: Player): Reply {
    return this.owner.admit(player);
  }

  override withdraw(player: Player): Reply {
    return this.owner.dismiss(player);
  }

  override expel(player: Player): void {
    this.owner.dismiss(player);
  }

  override startEarly(): Reply {
    return refuse('wrong-state', 'hall.event.starts-itself', { id: this.id });
  }

  protected override custodyOf(player: Player): Custody {
    return { from: this.owner.activityOf(player), handBack: () => this.owner.activityOf(player) };
  }

  protected override announce(event: ChallengeEvent): void {
    if (event.kind !== 'started') super.announce(event);
  }

  protected override playTournament(plan: TournamentPlan): void {
    this.owner.playTournament(plan, [...this.members]);
  }

  protected override ended(placings: readonly Placing[]): void {
    this.owner.score(placings);
  }
}
