import type { Timer } from '../../base/clock.js';
import { itemAt } from '../../base/lists.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import type { Text } from '../../base/text/message.js';
import type { Player } from '../../mud/accounts/player.js';
import { DONE, made, type Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import { TrackedMap } from '../../mud/store/journal.js';
import type { Needs } from '../feature.js';
import type { LobbyStakes } from '../lobby/stakes.js';
import type { Board } from '../rankings/boards.js';
import type { Proposal } from '../lobby/proposals.js';
import { rivalsOf, type SeekAnnouncer, type SeekEnding } from './announcer.js';
import { availabilityOf, leaveOff } from './availability.js';
import type { SeekRules } from './config.js';
import { Pools } from './pools.js';
import { gapAfter, type Seek, type Sought, welcomes } from './seek.js';

export interface MatchmakerParts extends Needs<
  'units' | 'clock' | 'pace' | 'activities' | 'gate' | 'wallets'
> {
  readonly stakes: LobbyStakes;
  readonly rules: Setting<SeekRules>;
  readonly announcer: SeekAnnouncer;
  readonly ratingOf: (board: Board, accountId: number) => number;
}

/** Seekers who suit each other, while some have yet to say that they will leave what they are at. */
interface Pairing {
  readonly seeks: readonly Seek[];
  readonly answers: Map<Seek, 'asked' | 'accepted'>;
  readonly closesAt: number;
  readonly timer: Timer;
}

/** Who seeks what, and their pairing. It holds no money and stores nothing. */
export class Matchmaker {
  /** Oldest first. */
  private readonly seeks: TrackedMap<Player, Seek>;
  private readonly timers: TrackedMap<Seek, Timer>;
  private readonly pairings: TrackedMap<Seek, Pairing>;
  private readonly pools: Pools;

  constructor(private readonly parts: MatchmakerParts) {
    this.seeks = new TrackedMap(parts.units);
    this.timers = new TrackedMap(parts.units);
    this.pairings = new TrackedMap(parts.units);
    this.pools = new Pools(parts.units);
  }

  get all(): ReadonlyMap<Player, Seek> {
    return this.seeks;
  }

  /** It takes the place of the player's last seek, unless that is for the same. */
  seek(player: Player, sought: Sought, withBots: boolean = false): Reply {
    const { activities, announcer, clock, ratingOf } = this.parts;
    const isBusy = availabilityOf(activities, player) === 'busy';
    const refusal = (isBusy ? activities.busy(player) : null) ?? this.whyNot(player, sought);
    if (refusal) return refusal;
    const last = this.seeks.get(player);
    if (last?.sought.key === sought.key && last.withBots === withBots)
      return refuse('conflict', 'seeks.already', { title: sought.title });
    this.stop(player, 'replaced');
    const seek = {
      player,
      sought,
      withBots,
      rating: ratingOf(sought.board, player.id),
      since: clock.now(),
    };
    this.seeks.set(player, seek);
    announcer.seeking(seek);
    const id = this.review(seek);
    if (this.seeks.has(player) && !this.pairings.has(seek))
      announcer.keptWaiting(seek, !activities.of(player));
    return id === undefined ? DONE : made(id);
  }

  /** False if the player sought nothing. */
  stop(player: Player, why: SeekEnding, cause?: Text): boolean {
    const seek = this.seeks.get(player);
    if (!seek) return false;
    const pairing = this.pairings.get(seek);
    this.forget(seek);
    this.parts.announcer.ended(seek, why, cause);
    if (pairing) this.breakUp(pairing);
    return true;
  }

  /** The player took up or left something, which is looked at once that has settled. */
  moved(player: Player): void {
    const seek = this.seeks.get(player);
    if (seek) this.reviewIn(seek, 0);
  }

  /** The rivals who wait for this player's answer, as an invitation. */
  proposalsTo(player: Player): Proposal[] {
    const seek = this.seeks.get(player);
    const pairing = seek && this.pairings.get(seek);
    if (!pairing || pairing.answers.get(seek) !== 'asked') return [];
    const [from = ''] = rivalsOf(seek, pairing.seeks);
    const accept = (): Reply => {
      pairing.answers.set(seek, 'accepted');
      const id = this.advance(pairing);
      if (this.pairings.has(seek)) this.parts.announcer.accepted(seek);
      return id === undefined ? DONE : made(id);
    };
    return [{ from, accept, decline: () => (this.stop(player, 'declined'), DONE) }];
  }

  private whyNot(player: Player, sought: Sought): Refusal | null {
    return sought.whyNot(player) ?? this.parts.wallets.cannotPay(player, sought.stake);
  }

  /** In time of play. */
  private waited({ since }: Seek): number {
    return (this.parts.clock.now() - since) * this.parts.pace.speed;
  }

  private reviewIn(seek: Seek, ms: number): void {
    this.timers.get(seek)?.cancel();
    this.timers.set(
      seek,
      this.parts.pace.after(ms, 'seek', () => void this.review(seek)),
    );
  }

  /** Pairs the seeker if it can, or else sets when to try again. Gives the id of a match that began. */
  private review(seek: Seek): number | undefined {
    const pairing = this.pairings.get(seek);
    if (pairing) return this.advance(pairing);
    const { lasts, anyoneAfter, widening, candidates } = this.parts.rules();
    const waited = this.waited(seek);
    if (waited >= lasts) return void this.stop(seek.player, 'expired');
    const isBusy = availabilityOf(this.parts.activities, seek.player) === 'busy';
    const near = isBusy ? [] : this.pools.nearest(seek, candidates);
    const group = this.groupFor(seek, near);
    if (group) return this.advance(this.pair(group));
    if (isBusy) this.pools.remove(seek);
    else this.pools.add(seek);
    // Of any two in a pool, the later one keeps trying, so one who is alone need not.
    const next = near.length > 0 ? [waited - (waited % widening.every) + widening.every] : [];
    const due = Math.min(...[lasts, anyoneAfter, ...next].filter((at) => at > waited));
    this.reviewIn(seek, due - waited);
    return undefined;
  }

  /** The longer wait of two sets their gap. The longest waiting comes first. */
  private groupFor(seek: Seek, near: readonly Seek[]): Seek[] | null {
    const { gate, stakes, rules } = this.parts;
    const { stake, seats } = seek.sought;
    const suit = (one: Seek, other: Seek): boolean =>
      Math.abs(one.rating - other.rating) <=
        gapAfter(Math.max(this.waited(one), this.waited(other)), rules()) &&
      welcomes(one, other) &&
      welcomes(other, one) &&
      !gate.ignores(one.player, other.player) &&
      !gate.ignores(other.player, one.player) &&
      !stakes.whyTooNew(one.player, [other.player], stake);
    const group = [seek];
    for (const other of near) {
      if (group.every((member) => suit(member, other))) group.unshift(other);
      if (group.length === seats) return group.sort((one, next) => one.since - next.since);
    }
    return null;
  }

  private pair(seeks: readonly Seek[]): Pairing {
    const { pace, clock, units, rules } = this.parts;
    const { acceptTime } = rules();
    const timer = pace.after(acceptTime, 'seek pairing', () => {
      const late = seeks.filter((seek) => !this.isReady(seek, pairing));
      if (late.length === 0) this.advance(pairing);
      else
        this.dismiss(
          pairing,
          late.map((seek) => ({ seek, why: 'unanswered' })),
        );
    });
    const pairing: Pairing = {
      seeks,
      answers: new TrackedMap(units),
      closesAt: clock.now() + pace.real(acceptTime),
      timer,
    };
    for (const seek of seeks) {
      this.pools.remove(seek);
      this.timers.get(seek)?.cancel();
      this.pairings.set(seek, pairing);
    }
    return pairing;
  }

  private isReady(seek: Seek, { answers }: Pairing): boolean {
    return !this.parts.activities.of(seek.player) || answers.get(seek) === 'accepted';
  }

  /** Starts the match if all are ready, or else asks those who are not. */
  private advance(pairing: Pairing): number | undefined {
    const { activities, announcer, clock } = this.parts;
    const { seeks, answers } = pairing;
    const unable = seeks.flatMap((seek) => {
      const cause = this.whyNot(seek.player, seek.sought)?.message;
      return cause ? { seek, why: 'unable' as const, cause } : [];
    });
    const isAnyBusy = seeks.some(({ player }) => availabilityOf(activities, player) === 'busy');
    if (unable.length > 0 || isAnyBusy) {
      this.dismiss(pairing, unable);
      return undefined;
    }
    const awaited = seeks.filter((seek) => !this.isReady(seek, pairing));
    if (awaited.length === 0) return this.start(pairing);
    const unasked = awaited.filter((seek) => !answers.has(seek));
    const ms = pairing.closesAt - clock.now();
    if (answers.size === 0)
      for (const seek of seeks) if (!awaited.includes(seek)) announcer.waiting(seek, seeks, ms);
    for (const seek of unasked) {
      answers.set(seek, 'asked');
      announcer.asked(seek, seeks, ms);
    }
    return undefined;
  }

  /** Nobody leaves what they are at until the match is certain. */
  private start({ seeks, timer }: Pairing): number {
    const { activities, announcer } = this.parts;
    timer.cancel();
    for (const seek of seeks) this.forget(seek);
    for (const { player } of seeks) leaveOff(activities, player);
    for (const seek of seeks) announcer.found(seek, seeks);
    const id = itemAt(seeks, 0).sought.start(seeks.map(({ player }) => player));
    for (const seek of seeks) announcer.started(seek, seeks, id);
    return id;
  }

  private dismiss(
    pairing: Pairing,
    ended: readonly { seek: Seek; why: SeekEnding; cause?: Text }[],
  ): void {
    for (const { seek, why, cause } of ended) {
      this.forget(seek);
      this.parts.announcer.ended(seek, why, cause);
    }
    this.breakUp(pairing);
  }

  /** Those who still seek go on, with the wait that they had. */
  private breakUp({ seeks, answers, timer }: Pairing): void {
    timer.cancel();
    for (const seek of seeks) {
      if (!this.pairings.delete(seek)) continue;
      if (answers.size > 0) this.parts.announcer.resumed(seek);
      this.reviewIn(seek, 0);
    }
  }

  private forget(seek: Seek): void {
    this.timers.get(seek)?.cancel();
    this.timers.delete(seek);
    this.pairings.delete(seek);
    this.pools.remove(seek);
    this.seeks.delete(seek.player);
  }
}
