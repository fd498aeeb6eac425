import { Refusal, refuse } from '../../base/refusal.js';
import type { BotLevel, Entrant } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import { areLopsided, hasRivals } from '../lobby/teams.js';
import { requestOf } from '../setup/draft/request.js';
import {
  Challenge,
  CHALLENGE_VENUE,
  type ChallengeParts,
  type ChallengeSetup,
} from './challenge.js';

/** Anybody signs up, from anywhere, and it goes ahead with whoever comes. */
export class Omiq extends Challenge {
  override readonly kind: Challenge['kind'] = 'omiq';
  override readonly isGlobal = true;

  /** False if whatever put it on opens it again after a restart. */
  readonly isKept: boolean = true;

  /** What its kind needs in order to open it again. */
  keptNotes(): string {
    return CHALLENGE_VENUE.notes.stringify({ ...this.setup, request: requestOf(this.draft) });
  }

  override canStartShort(): boolean {
    return this.members.size > 0 && hasRivals(this.lineUp.map(({ team }) => team));
  }

  /** After a restart, in place of `open`, with `ms` of sign-up left. */
  reopen(ms: number): void {
    this.awaitPlayers(undefined, ms);
  }

  override startEarly(): Reply {
    const refusal = this.whyClosed() ?? (this.canStartShort() ? this.whyLopsided() : this.tooFew());
    if (!refusal) this.call();
    return refusal ?? DONE;
  }

  /** Whoever starts it by hand chooses who moves. At a deadline, the last to sign up do. */
  private whyLopsided(): Refusal | null {
    const { evenTeams, teams = [] } = this.terms;
    return evenTeams && areLopsided(this.lineUp, teams)
      ? refuse('wrong-state', 'hall.lopsided', { id: this.id })
      : null;
  }

  protected tooFew(): Refusal {
    return refuse(
      'wrong-state',
      this.draft.teams.length > 0 ? 'hall.needs-teams' : 'hall.needs-two',
      { id: this.id },
    );
  }

  /** At least one, if there is nobody else to fight. */
  protected override get placesForBots(): number {
    const wanted = Math.max(super.placesForBots, this.canStartShort() ? 0 : 1);
    return Math.min(wanted, this.draft.offer.settings.omiqs.mostBots);
  }

  protected override noRingYet(): Refusal {
    return refuse('wrong-state', 'hall.ring.still-signing-up', { id: this.id });
  }
}

/** Its ring is open from the first, and the first to enter starts the match. */
class WalkIn extends Challenge {
  override readonly kind = 'walk-in';

  override get stateName(): Challenge['stateName'] {
    return this.state === 'open' ? 'ring' : super.stateName;
  }

  override get groups(): string[] {
    const usual = super.groups.filter((group) => group !== `ring ${this.hall}`);
    return usual.length > 0 ? [...usual, `walk-in ${this.hall}`] : [];
  }

  /** Whoever is out has no place. */
  override get lineUp(): readonly Entrant[] {
    return this.matches.flatMap(({ stillIn }) => stillIn);
  }

  override whyNotSignUp(): Refusal {
    return refuse('wrong-state', 'hall.no-sign-up', { id: this.id });
  }

  override withdraw(player: Player): Reply {
    return this.parts.activities.busy(player) ?? this.whyNotSignUp();
  }

  override enter(player: Player): Reply {
    const {
      id,
      draft,
      matches: [match],
    } = this;
    const most = draft.offer.settings.entriesEach;
    const hasUsedAll = this.seatedAccounts.filter((each) => each === player.id).length >= most;
    const refusal =
      this.whyUnwelcome(player) ??
      (hasUsedAll ? refuse('limit', 'hall.too-many-entries', { id, most }) : null) ??
      match?.join({ entrant: this.parts.entrants.of(player, draft), player });
    if (refusal) return refusal;
    this.members.add(player);
    if (match) this.announce({ kind: 'changed', player });
    else this.start();
    return DONE;
  }

  /** The bout in play is the last, and the streaks stand. */
  override stop(player: Player): Reply {
    this.announce({ kind: 'queue-closed', player });
    return this.matches[0]?.end('closing') ?? DONE;
  }

  protected override addBots(by: Player, level: BotLevel): Reply {
    if (!this.names.includes(by.name)) {
      const entry = this.parts.activities.busy(by) ?? this.enter(by);
      if (entry instanceof Refusal) return entry;
    } else if (this.placesForBots === 0) {
      return refuse('limit', 'hall.queue-is-full', { id: this.id });
    }
    const bots = this.newBots(level);
    for (const entrant of bots) {
      const refusal = this.matches[0]?.join({ entrant, player: null });
      if (refusal) return refusal;
    }
    if (bots.length > 0) this.announce({ kind: 'filled', bots });
    this.announce({ kind: 'changed' });
    return DONE;
  }
}

const KINDS = { places: Challenge, omiq: Omiq, 'walk-in': WalkIn };

/** It is not open yet. */
export function newChallenge(parts: ChallengeParts, setup: ChallengeSetup, id?: number): Challenge {
  return new KINDS[setup.draft.type.admission](parts, setup, id);
}
