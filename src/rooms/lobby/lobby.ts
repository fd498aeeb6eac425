import type { Timer } from '../../base/clock.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import type { Entrant } from '../../games/engine/rules.js';
import type { Actor, Player } from '../../mud/accounts/player.js';
import type { Activity } from '../../mud/activity/activities.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import { Tracked, TrackedMap, TrackedSet } from '../../mud/store/journal.js';
import type { Needs } from '../feature.js';
import type { Matches } from '../matches/matches.js';
import type { Custody, MatchHooks, MatchSetup, Seating } from '../matches/plan.js';
import type { Match } from '../matches/runner/match.js';
import type { InterruptedMatch } from '../matches/runner/venues.js';
import { whyKeptApart } from './bot-rule.js';
import type { LobbyList } from './lobby-list.js';
import { settlePot } from './pot.js';
import type { LobbyStakes } from './stakes.js';
import { balanced } from './teams.js';
import {
  type Closing,
  botTermsOf,
  type LobbyEvent,
  type LobbyTerms,
  type Phase,
  type Waiting,
} from './terms.js';
import { Walkouts } from './walkouts.js';

export interface LobbyParts extends Needs<
  'units' | 'pace' | 'ids' | 'players' | 'activities' | 'gate' | 'escrows' | 'wallets' | 'accounts'
> {
  readonly matches: Matches;
  readonly stakes: LobbyStakes;
  readonly list: LobbyList<Lobby>;
}

/**
 * People gathering for a match, from the first to join until its end. A venue extends it with what
 * is played and its own words. Commands check that a step is allowed before they take it.
 */
export abstract class Lobby {
  /** The language file with its `not-invited`, `barred`, `ignored` and other common sentences. */
  abstract readonly wording: string;
  /** In order of arrival. */
  readonly members: Set<Player>;
  /** The members who chose a team. The others get theirs at the start. */
  readonly picks: Map<Player, string>;
  /** The members who wait inside, and what holds them there. */
  readonly inside: Map<Player, Activity>;
  readonly walkouts: Walkouts;
  private readonly phase: Tracked<Phase>;

  constructor(
    private readonly lobby: LobbyParts,
    readonly terms: LobbyTerms,
    readonly id: number = lobby.ids.next(),
  ) {
    this.members = new TrackedSet(lobby.units);
    this.picks = new TrackedMap(lobby.units);
    this.inside = new TrackedMap(lobby.units);
    this.walkouts = new Walkouts(lobby.units);
    this.phase = new Tracked<Phase>(lobby.units, { state: 'closed' });
  }

  /** The matches to play, which `seats` helps to fill. */
  protected abstract setUp(): MatchSetup[];
  protected abstract hooks(matchId: number): MatchHooks;
  protected abstract waiting(player: Player): Waiting;
  protected abstract announce(event: LobbyEvent): void;
  /** `empezar` and `rellenar`, by someone who may manage it. */
  abstract startEarly(by: Player): Reply;
  abstract fill(by: Player, level: string): Reply;

  get state(): Phase['state'] {
    return this.phase.value.state;
  }

  get bots(): readonly Entrant[] {
    return this.phase.value.bots ?? [];
  }

  get matches(): readonly Match[] {
    return this.phase.value.matches ?? [];
  }

  get groups(): string[] {
    const { state, terms, matches } = this;
    if (state === 'closed') return [];
    const guests = state === 'open' ? terms.guests.map((name) => `guest ${name}`) : [];
    return [
      'all',
      `host ${terms.host.id}`,
      ...guests,
      ...matches.map(({ plan }) => `match ${plan.id}`),
    ];
  }

  /** Everyone who has a place. */
  get lineUp(): readonly Entrant[] {
    if (this.state === 'running') return this.matches.flatMap(({ position }) => position.entrants);
    const people = [...this.members].map((each) => ({
      name: each.name,
      team: this.picks.get(each),
    }));
    return [...people, ...this.bots];
  }

  get taken(): number {
    return this.state === 'running' ? this.lineUp.length : this.members.size + this.bots.length;
  }

  get vacancies(): number {
    return (this.terms.capacity ?? Infinity) - this.taken;
  }

  /** Whether it can go ahead with just those who have a place now. */
  canStartShort(): boolean {
    return false;
  }

  /** The members who have yet to come in. */
  get outside(): Player[] {
    return [...this.members].filter((member) => !this.inside.has(member));
  }

  isHostedBy({ id }: Player): boolean {
    return id === this.terms.host.id;
  }

  /** Whether the list of guests, if there is one, lets the player in. */
  admits(player: Player): boolean {
    const { guests } = this.terms;
    return guests.length === 0 || guests.includes(player.name) || this.isHostedBy(player);
  }

  /** The rules about who may sit. */
  whyUnwelcome(player: Player): Refusal | null {
    const { id, name } = this.terms.host;
    const keptOut = (why: string): Refusal =>
      refuse('not-allowed', `${this.wording}.${why}`, { id: this.id, name });
    if (!this.admits(player)) return keptOut('not-invited');
    if (this.walkouts.isBarred(player)) return keptOut('barred');
    const isIgnored =
      id !== undefined && !this.isForEveryone() && this.lobby.gate.ignores({ id, name }, player);
    if (isIgnored) return keptOut('ignored');
    return whyKeptApart(player.account, botTermsOf(this.terms, this.lobby.accounts));
  }

  open(): this {
    this.awaitPlayers();
    this.announce({ kind: 'opened' });
    return this;
  }

  /** For someone who has a place already, it only changes their team. */
  join(player: Player, team?: string): void {
    if (!this.members.has(player)) this.addMember(player);
    if (team !== undefined) this.picks.set(player, team);
    this.announce({ kind: 'joined', player });
    if (this.vacancies === 0) this.call();
    else this.announce({ kind: 'changed', player });
  }

  /** Takes no more people, with `bots` in the places that are left. */
  call(bots: readonly Entrant[] = []): void {
    const { pace } = this.lobby;
    const timer = pace.after(this.terms.callTime, 'lobby call', () => {
      const players = this.outside;
      for (const player of players) {
        this.removeMember(player);
        if (!this.isHostedBy(player)) this.walkouts.bar(player);
      }
      if (players.length > 0) this.announce({ kind: 'late', players });
      if (players.length === 0 || this.canStartShort()) this.start();
      else this.callOff();
    });
    if (bots.length > 0) this.announce({ kind: 'filled', bots });
    this.moveTo({ state: 'called', timer, bots });
    this.announce({ kind: 'called', ms: pace.real(this.terms.callTime) });
  }

  /** A member answers the call. */
  checkIn(player: Player): void {
    this.bringIn(player);
    if (this.inside.size === this.members.size) this.start();
    else this.announce({ kind: 'entered', player });
  }

  leave(player: Player): void {
    if (this.closesWithout(player)) return this.close('left', player);
    const waiting = this.inside.get(player);
    const isCalled = this.state === 'called';
    if (isCalled && !this.isHostedBy(player)) this.walkouts.leftLate(player);
    this.removeMember(player);
    this.announce({ kind: 'left', player });
    if (isCalled && !this.canStartShort()) this.callOff();
    else if (isCalled && this.inside.size === this.members.size) this.start();
    else this.announce({ kind: 'changed', player });
    if (waiting) this.lobby.activities.release(player, waiting);
  }

  /** Takes a player out for good. In play, it counts as their giving up. */
  expel(player: Player): void {
    this.walkouts.bar(player);
    if (this.state === 'running') this.lobby.matches.seatOf(player)?.giveUp();
    else this.leave(player);
  }

  /** Every stake goes back and nothing is recorded. Without `why`, nothing is said. */
  close(why?: Closing, by?: Actor): void {
    const isRunning = this.state === 'running';
    if (!isRunning && this.terms.wager) this.lobby.stakes.refundAll(this.id);
    if (why) this.announce({ kind: 'closing', why, by });
    if (!isRunning) this.finish();
    for (const match of this.matches) match.cancel('dissolved');
  }

  start(bots: readonly Entrant[] = this.bots): void {
    this.phase.value = { ...this.phase.value, bots };
    const setups = this.setUp();
    this.inside.clear();
    if (this.terms.wager) this.lobby.stakes.forget(this.id);
    const matches = setups.map((setup) => {
      this.announce({ kind: 'seated', seats: setup.seats });
      return this.lobby.matches.start({ ...this.allHooks(setup.id), ...setup });
    });
    if (this.run(matches)) this.announce({ kind: 'started' });
  }

  /** Takes the place of all the above after a restart. False if nothing could go on. */
  resume(interrupted: readonly InterruptedMatch[]): boolean {
    const custodyOf = (player: Player): Custody => (
      this.members.add(player),
      this.custodyOf(player)
    );
    return this.run(
      interrupted.flatMap((each) => each.resume(this.allHooks(each.id), custodyOf) ?? []),
    );
  }

  /** What is put on for the whole server is not its host's to keep anyone from. */
  protected isForEveryone(): boolean {
    return false;
  }

  protected closesWithout(player: Player): boolean {
    return (
      this.terms.gathering === 'seated' && (this.isHostedBy(player) || this.terms.guests.length > 0)
    );
  }

  protected custodyOf(player: Player): Custody {
    return { from: this.inside.get(player) };
  }

  /** Seats `players` in order and the bots after them, each in a team if there are any. */
  protected seats(
    entrantOf: (player: Player) => Entrant,
    players: readonly Player[] = [...this.members],
    bots: readonly Entrant[] = this.bots,
    teams: readonly string[] = this.terms.teams ?? [],
  ): Seating[] {
    return balanced([...players.map(entrantOf), ...bots], teams, this.terms.evenTeams).map(
      (entrant, seat) => {
        const player = players[seat];
        return player ? { entrant, player, ...this.custodyOf(player) } : { entrant, player: null };
      },
    );
  }

  protected addMember(player: Player): void {
    const { wager, gathering } = this.terms;
    this.members.add(player);
    this.lobby.list.markMember(this, player, true);
    if (gathering === 'seated') this.bringIn(player);
    if (wager) this.lobby.stakes.hold(this.id, player, wager.stake);
  }

  /** `timer` takes the place of its own expiry. */
  protected awaitPlayers(timer?: Timer, openFor: number = this.terms.openFor): void {
    const { hasDeadline } = this.terms;
    timer ??= this.lobby.pace.after(openFor, 'lobby expiry', () => {
      if (hasDeadline && this.canStartShort()) this.call();
      else this.close(hasDeadline ? 'too-few' : 'expired');
    });
    this.moveTo({ state: 'open', timer });
  }

  /** Called once, however it ends. */
  protected finish(): void {
    this.moveTo({ state: 'closed' });
    this.releaseAll();
  }

  private removeMember(player: Player): void {
    for (const each of [this.members, this.picks, this.inside]) each.delete(player);
    this.lobby.list.markMember(this, player, false);
    if (this.terms.wager) this.lobby.stakes.refund(this.id, player);
  }

  private bringIn(player: Player): void {
    const own = this.waiting(player);
    const leave = (): Reply => (this.leave(player), DONE);
    const waiting = { ...own, company: () => this.inside.keys(), resume: own.look, leave };
    this.lobby.activities.claim(player, waiting);
    this.inside.set(player, waiting);
  }

  /** It opens again unless it had a deadline. The bots go: they were chosen for those players. */
  private callOff(): void {
    if (this.terms.hasDeadline) return this.close('too-few');
    this.awaitPlayers();
    this.announce({ kind: 'reopened' });
    if (this.terms.gathering === 'check-in') this.releaseAll();
  }

  private allHooks(matchId: number): MatchHooks {
    const { wager } = this.terms;
    const own = this.hooks(matchId);
    return {
      ...(wager && {
        isStaked: wager.stake.amount > 0,
        settle: (result) => settlePot(result, wager, this.lobby),
      }),
      ...own,
      onEnd: (result, told) => {
        this.announce({ kind: 'result', result, told });
        if (this.state === 'running' && this.matches.every((match) => match.isOver()))
          this.finish();
        else own.onEnd?.(result, told);
      },
    };
  }

  private run(matches: readonly Match[]): boolean {
    const isOver = matches.every((match) => match.isOver());
    if (isOver) this.finish();
    else this.moveTo({ state: 'running', matches });
    return !isOver;
  }

  /** Always a last step: someone freed with their link down leaves the game, and so their lobbies. */
  private releaseAll(): void {
    const waiting = [...this.inside];
    this.inside.clear();
    for (const [player, activity] of waiting) this.lobby.activities.release(player, activity);
  }

  /** The phase that ends takes its timer with it. */
  private moveTo(phase: Phase): void {
    const { list } = this.lobby;
    this.phase.value.timer?.cancel();
    this.phase.value = phase;
    list.file(this);
    if (!phase.timer) for (const member of this.members) list.markMember(this, member, false);
    this.announce({ kind: 'changed' });
  }
}
