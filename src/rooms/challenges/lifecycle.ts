import { msg } from '../../base/text/message.js';
import type { Entrant } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Activities } from '../../mud/activity/activities.js';
import type { Pace } from '../../mud/activity/pace.js';
import { DONE } from '../../mud/commands/reply.js';
import type { Ids } from '../../mud/store/ids.js';
import type { Journal } from '../../mud/store/journal.js';
import type { Matches, Seating } from '../matches/matches.js';
import { Challenge, type Founding, type Phase } from './challenge.js';
import { gameOf } from './draft/game-of.js';
import type { Entrants } from './entrants.js';
import type { News } from './news.js';
import type { Register } from './register.js';
import { waitingIn } from './waiting.js';

interface LifecycleParts {
  readonly journal: Journal;
  readonly pace: Pace;
  readonly ids: Ids;
  readonly activities: Activities;
  readonly matches: Matches;
  readonly register: Register;
  readonly entrants: Entrants;
  readonly news: News;
}

/** Takes challenges from sign-up to their end. Callers have checked that each step is allowed. */
export class Lifecycle {
  constructor(private readonly parts: LifecycleParts) {}

  open(founding: Founding): Challenge {
    const challenge = this.found(founding);
    this.parts.news.organised(challenge);
    this.openSignUp(challenge);
    return challenge;
  }

  /** Skips sign-up and the ring, for one free player against bots. */
  startAtOnce(founding: Founding, player: Player, bots: readonly Entrant[]): Challenge {
    const challenge = this.found(founding);
    this.parts.register.addMember(challenge, player);
    this.start(challenge, bots);
    return challenge;
  }

  signUp(challenge: Challenge, player: Player): void {
    this.parts.register.addMember(challenge, player);
    this.parts.news.signedUp(challenge, player);
    if (challenge.vacancies === 0) this.openRing(challenge, []);
    else this.parts.news.changed(challenge);
  }

  fill(challenge: Challenge, bots: readonly Entrant[]): void {
    this.parts.news.filled(challenge, bots);
    this.openRing(challenge, bots);
  }

  enter(challenge: Challenge, player: Player): void {
    const waiting = waitingIn(challenge, player, () => (this.withdraw(challenge, player), DONE));
    this.parts.activities.claim(player, waiting);
    challenge.inside.set(player, waiting);
    this.parts.news.entered(challenge, player);
    if (challenge.inside.size === challenge.members.size) this.start(challenge, challenge.bots);
  }

  withdraw(challenge: Challenge, player: Player): void {
    const { register, news } = this.parts;
    register.removeMember(challenge, player);
    news.withdrew(challenge, player);
    if (challenge.origin === 'duel' && challenge.isOrganisedBy(player)) {
      this.dissolve(challenge, player);
    } else if (challenge.state === 'ring') {
      this.reopen(challenge);
    } else {
      news.changed(challenge);
    }
  }

  dissolve(challenge: Challenge, by: Player): void {
    const { phase } = challenge;
    this.parts.news.dissolved(challenge, by);
    if (phase.state === 'running') phase.match.cancel('dissolved');
    else this.close(challenge);
  }

  private found(founding: Founding): Challenge {
    return new Challenge(this.parts.ids.next(), founding, this.parts.journal);
  }

  private openSignUp(challenge: Challenge): void {
    const timer = this.parts.pace.after(challenge.draft.offer.settings.expiry, 'expiry', () => {
      this.parts.news.expired(challenge);
      this.close(challenge);
    });
    this.moveTo(challenge, { state: 'signup', timer });
  }

  private openRing(challenge: Challenge, bots: readonly Entrant[]): void {
    const { pace, register, news } = this.parts;
    const { enterTime } = challenge.draft.offer.settings;
    const timer = pace.after(enterTime, 'ring closes', () => {
      const late = challenge.outside;
      for (const player of late) register.removeMember(challenge, player);
      news.cameLate(challenge, late);
      this.reopen(challenge);
    });
    this.moveTo(challenge, { state: 'ring', timer, bots });
    news.ringOpened(challenge, pace.real(enterTime));
  }

  /** The bots go too, since they were chosen for the players that there were. */
  private reopen(challenge: Challenge): void {
    this.parts.news.reopened(challenge);
    this.openSignUp(challenge);
    this.emptyRing(challenge);
  }

  private start(challenge: Challenge, bots: readonly Entrant[]): void {
    const { matches, entrants, news } = this.parts;
    const { id, draft, members, inside } = challenge;
    const seats: Seating[] = [
      ...[...members].map((player) => ({
        entrant: entrants.of(player, draft),
        player,
        from: inside.get(player),
      })),
      ...bots.map((entrant) => ({ entrant, player: null })),
    ];
    inside.clear();
    const match = matches.start({
      id,
      ...gameOf(draft),
      seats,
      doing: msg('hall.doing.playing', { id }),
      onEnd: (result) => {
        news.ended(challenge, result);
        this.close(challenge);
      },
    });
    if (match.isOver()) return;
    this.moveTo(challenge, { state: 'running', match, bots });
    news.started(challenge);
  }

  private close(challenge: Challenge): void {
    this.moveTo(challenge, { state: 'closed' });
    this.emptyRing(challenge);
  }

  /** Always the last step: someone freed with their link down leaves the game, and so withdraws. */
  private emptyRing({ inside }: Challenge): void {
    const waiting = [...inside];
    inside.clear();
    for (const [player, activity] of waiting) this.parts.activities.release(player, activity);
  }

  private moveTo(challenge: Challenge, phase: Phase): void {
    challenge.moveTo(phase);
    this.parts.register.file(challenge);
    this.parts.news.changed(challenge);
  }
}
