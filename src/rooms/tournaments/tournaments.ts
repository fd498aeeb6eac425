import type { Timer } from '../../base/clock.js';
import { sum } from '../../base/lists.js';
import { Refusal } from '../../base/refusal.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Activity } from '../../mud/activity/activities.js';
import type { Setting } from '../../mud/config/part.js';
import { TrackedMap } from '../../mud/store/journal.js';
import type { CompetitorId } from '../competitions/formats/format.js';
import type { Needs } from '../feature.js';
import { FEWEST_SIDES } from '../lobby/teams.js';
import type { MatchResult } from '../matches/plan.js';
import type { InterruptedMatch } from '../matches/runner/venues.js';
import type { Rankings } from '../rankings/rankings.js';
import type { Draft } from '../setup/draft/draft.js';
import { draftAgain } from '../setup/draft/request.js';
import type { Offer } from '../setup/offer/offer.js';
import type { TournamentAnnouncer } from './announcer.js';
import type { Backlog } from './backlog.js';
import type { TournamentRules } from './config.js';
import type { GameParts, GameSetup } from './game.js';
import { Pairer } from './pairer.js';
import type { TournamentPlan } from './planner.js';
import type { TournamentPurse } from './purse.js';
import { Referee } from './referee.js';
import { liveTournaments } from './store.js';
import {
  namesOfSide,
  type Person,
  type StoredPairing,
  type TournamentProgress,
  type TournamentSide,
  type TournamentTerms,
} from './terms.js';
import { Tournament, type TournamentStorage } from './tournament.js';
import { tournamentTitle } from './views.js';

/** A feature that starts tournaments of its own. It is stored by name, so it outlives a restart. */
export interface Sponsor {
  /** Called once, in the unit that ends it or calls it off. `terms.sponsor.id` is the sponsor's own. */
  ended(tournament: Tournament): void;
  /** What holds the player between games, if anything does. They count as free while in it. */
  activityOf?(player: Player): Activity | undefined;
}

export interface TournamentsParts
  extends TournamentStorage, GameParts, Needs<'offThread' | 'database'> {
  readonly rules: Setting<TournamentRules>;
  readonly offer: Setting<Offer>;
  readonly announcer: TournamentAnnouncer;
  readonly purse: TournamentPurse;
  readonly backlog: Backlog;
  readonly rankings: Rankings;
  ratingOf(draft: Draft, accountId: number): number;
  score(draft: Draft, result: MatchResult): void;
}

type CallingOff = 'too-few' | 'expired' | 'by-hand' | 'not-on-offer';

/** Every tournament, from its opening to its end. Commands check that a step is allowed first. */
export class Tournaments {
  readonly live: Map<number, Tournament>;
  readonly sponsors = new Map<string, Sponsor>();
  private readonly referee: Referee;
  private readonly pairer: Pairer;
  private readonly timers: TrackedMap<Tournament, Timer>;

  constructor(private readonly parts: TournamentsParts) {
    this.live = new TrackedMap(parts.units);
    this.timers = new TrackedMap(parts.units);
    this.referee = new Referee({
      ...parts,
      heldBy: (tournament, player) => this.sponsorOf(tournament)?.activityOf?.(player),
      onDecided: (tournament, pairing) => this.pairer.decided(tournament, pairing),
    });
    this.pairer = new Pairer({
      ...parts,
      referee: this.referee,
      onLastRound: (tournament) => this.finish(tournament),
    });
    for (const id of liveTournaments(parts.database)) {
      const tournament = this.find(id);
      if (tournament) this.live.set(id, tournament);
    }
  }

  /** Live or ended. */
  find(id: number): Tournament | undefined {
    if (this.live.has(id)) return this.live.get(id);
    const head = this.parts.store.find(id);
    return (
      head && new Tournament(this.parts, head, draftAgain(head.terms.request, this.parts.offer()))
    );
  }

  /** The one in which the account may still have to play. */
  playedBy(accountId: number): Tournament | undefined {
    return [...this.live.values()].find((tournament) => {
      const side = tournament.sideOf(accountId);
      return side && tournament.isStillIn(side);
    });
  }

  organisedBy(accountId: number | undefined): Tournament[] {
    return [...this.live.values()].filter(({ terms }) => terms.organiser.id === accountId);
  }

  /** Opens sign-up, and says nothing. */
  open({ draft, terms }: TournamentPlan): Tournament {
    const { ids, store, units, rules } = this.parts;
    const dueAt = terms.startsAt ?? units.now() + rules().expiry;
    const progress: TournamentProgress = {
      state: 'signup',
      round: 0,
      dueAt,
      lastNumber: 0,
      barred: [],
    };
    const head = { id: ids.next(), terms, progress };
    store.add(head);
    const tournament = new Tournament(this.parts, head, draft);
    this.live.set(head.id, tournament);
    this.arm(tournament);
    return tournament;
  }

  /** For a sponsor: starts at once with these sides, seeded as given. `TournamentPlanner` makes the plan. */
  startWith(
    plan: TournamentPlan,
    sponsor: TournamentTerms['sponsor'],
    sides: readonly Person[][],
  ): Tournament {
    const tournament = this.open({ ...plan, terms: { ...plan.terms, sponsor } });
    for (const people of sides)
      this.enter(
        tournament,
        people.map(({ id, name }) => ({ id, name })),
      );
    this.start(tournament);
    return tournament;
  }

  enter(tournament: Tournament, people: Person[], bots: TournamentSide['bots'] = []): void {
    const { id } = tournament.addSide({ people, bots });
    this.parts.purse.charge(tournament, people);
    this.parts.announcer.changed(tournament, [id]);
    this.pairer.pair(tournament, [id]);
  }

  /** Before the start the entry goes back. After it, a game in play is cancelled and lost. */
  withdraw(tournament: Tournament, side: TournamentSide): void {
    const { purse, announcer, list } = this.parts;
    if (tournament.state === 'signup') {
      tournament.removeSide(side);
      purse.refund(tournament, side.people);
      return announcer.left(tournament, side.people);
    }
    tournament.changeSide(side.id, { withdrawn: true });
    announcer.changed(tournament, [side.id]);
    const pairing = tournament.openPairingOf(side.id);
    if (pairing?.isPlaying) list.find(pairing.match ?? 0)?.close();
    else if (pairing) this.referee.follow(tournament, pairing);
  }

  /** In an arena. A pairing that has yet to begin is undone at no cost. */
  setPaused(tournament: Tournament, { id }: TournamentSide, paused: boolean): void {
    const pairing = tournament.openPairingOf(id);
    tournament.changeSide(id, { paused });
    if (paused && pairing && pairing.match === null && pairing.games.length === 0) {
      this.unpair(tournament, pairing);
      for (const rival of pairing.sides)
        if (rival !== id) this.parts.announcer.tellSide(tournament, rival, 'unpaired');
      this.parts.announcer.changed(tournament, pairing.sides);
    }
    this.pairer.pair(tournament, pairing?.sides ?? [id]);
  }

  /** Decides a pairing that has no game in play, or decides it again. Null is a draw. A later round is paired afresh. */
  correct(tournament: Tournament, pairing: StoredPairing, winner: CompetitorId | null): void {
    const { round } = tournament.progress;
    const corrected = tournament.corrected(pairing, winner);
    if (!tournament.isLive) {
      tournament.savePairing(corrected);
      this.crown(tournament);
      return this.parts.purse.reshare(tournament);
    }
    if (pairing.round < round) {
      for (const later of tournament.pairingsIn(round)) this.unpair(tournament, later);
      tournament.update({ round: pairing.round });
      this.parts.announcer.pairedAgain(tournament, round);
    }
    this.referee.follow(tournament, tournament.savePairing(corrected));
  }

  /** Drops and refunds the `absent`, seeds the rest, and begins. A restart takes it up again. */
  start(tournament: Tournament, absent: readonly TournamentSide[] = []): void {
    const { draft, terms } = tournament;
    if (draft instanceof Refusal) return this.callOff(tournament, 'not-on-offer');
    if (terms.sponsor) return this.begin(tournament);
    tournament.update({ isStarting: true, dueAt: null });
    this.arm(tournament);
    this.forEachEntered(
      tournament,
      absent,
      (side) => {
        this.parts.announcer.tellSide(tournament, side.id, 'dropped');
        this.withdraw(tournament, side);
      },
      () => this.seed(tournament, draft, () => this.begin(tournament)),
    );
  }

  private begin(tournament: Tournament): void {
    const { terms, format, sides } = tournament;
    const { units, pace, announcer } = this.parts;
    if (sides.size < FEWEST_SIDES) return this.callOff(tournament, 'too-few');
    const length = format
      ? { dueAt: null, rounds: format.rounds(tournament.history) }
      : { dueAt: Math.ceil(units.now() + pace.real(terms.duration)), round: 1 };
    tournament.update({ state: 'running', isStarting: false, ...length });
    this.arm(tournament);
    announcer.started(tournament);
    this.pairer.pair(tournament, sides.keys());
  }

  callOff(tournament: Tournament, why: CallingOff): void {
    this.close(tournament, 'cancelled');
    this.parts.announcer.calledOff(tournament, why);
    this.parts.purse.refund(tournament, tournament.people);
    this.sponsorOf(tournament)?.ended(tournament);
  }

  /** The player has logged in or become free. It waits for whatever freed them to finish. */
  notice({ id }: Player): void {
    for (const tournament of this.live.values()) {
      if (tournament.state !== 'running' || !tournament.sideOf(id)) continue;
      this.parts.units.after(0, 'tournament check-in', () => {
        const side = tournament.sideOf(id);
        const pairing = side && tournament.openPairingOf(side.id);
        if (pairing) this.referee.checkIn(tournament, pairing);
        else if (side) this.pairer.pair(tournament, [side.id]);
      });
    }
  }

  /** A game goes on after a restart even if its arena has ended. */
  resumeGame(match: InterruptedMatch<GameSetup['notes']>): void {
    const tournament = this.find(match.notes.tournament);
    if (tournament) this.referee.gameOf(tournament, match.notes.pairing, match.id)?.resume([match]);
  }

  /** After its games have been resumed. One that could not be is played again. */
  recover(tournament: Tournament): void {
    if (tournament.draft instanceof Refusal) return this.callOff(tournament, 'not-on-offer');
    if (tournament.progress.isStarting) return this.start(tournament);
    this.arm(tournament);
    for (const pairing of tournament.openPairings) {
      if (!this.parts.matches.isRunning(pairing.match ?? 0))
        this.referee.follow(tournament, tournament.savePairing({ ...pairing, isPlaying: false }));
    }
    this.pairer.pair(tournament, tournament.sides.keys());
  }

  private sponsorOf({ terms }: Tournament): Sponsor | undefined {
    return terms.sponsor && this.sponsors.get(terms.sponsor.name);
  }

  private unpair(tournament: Tournament, pairing: StoredPairing): void {
    this.referee.stopWaiting(tournament, pairing);
    tournament.removePairing(pairing);
  }

  /** Passes over whoever leaves meanwhile, and stops if it is called off. */
  private forEachEntered<Side extends Pick<TournamentSide, 'id'>>(
    tournament: Tournament,
    sides: readonly Side[],
    step: (side: Side) => void,
    then: () => void,
  ): void {
    const { backlog } = this.parts;
    const steps = sides.map((side) => (): void => {
      if (tournament.sides.has(side.id)) step(side);
    });
    backlog.inOrder(
      tournament,
      [...steps, then].map((each) => (): void => {
        if (tournament.state === 'signup') each();
      }),
    );
  }

  /** By rating and then by arrival, with bots last. */
  private seed(tournament: Tournament, draft: Draft, then: () => void): void {
    const rated: { id: CompetitorId; rating: number }[] = [];
    const rate = ({ id, people }: TournamentSide): void => {
      rated.push({
        id,
        rating: sum(people.map((person) => this.parts.ratingOf(draft, person.id))),
      });
    };
    this.forEachEntered(tournament, [...tournament.sides.values()], rate, () => {
      const seeded = rated
        .sort((one, other) => other.rating - one.rating)
        .map(({ id }, index) => ({ id, seed: index + 1 }));
      this.forEachEntered(
        tournament,
        seeded,
        ({ id, seed }) => tournament.changeSide(id, { seed }),
        then,
      );
    });
  }

  private arm(tournament: Tournament): void {
    const { units } = this.parts;
    const { dueAt } = tournament.progress;
    this.timers.get(tournament)?.cancel();
    this.timers.delete(tournament);
    if (dueAt === null) return;
    const timer = units.after(Math.max(0, dueAt - units.now()), 'tournament deadline', () => {
      if (tournament.state === 'running') this.finish(tournament);
      else if (tournament.terms.startsAt === null) this.callOff(tournament, 'expired');
      else this.start(tournament);
    });
    this.timers.set(tournament, timer);
  }

  private finish(tournament: Tournament): void {
    this.close(tournament, 'over');
    this.crown(tournament);
    this.parts.purse.payOut(tournament);
    this.sponsorOf(tournament)?.ended(tournament);
  }

  private crown(tournament: Tournament): void {
    const { terms, progress, champions } = tournament;
    const { banners } = this.parts.rankings;
    this.parts.announcer.ended(tournament);
    if (!terms.request.scored) return;
    if (progress.banner !== undefined) banners.takeDown(progress.banner);
    const banner = { title: tournamentTitle(terms), champions: champions.flatMap(namesOfSide) };
    tournament.update({ banner: banners.hang(banner) });
  }

  private close(tournament: Tournament, state: 'over' | 'cancelled'): void {
    for (const pairing of tournament.openPairings) this.unpair(tournament, pairing);
    tournament.update({ state, dueAt: null });
    this.arm(tournament);
    this.pairer.forget(tournament);
    this.live.delete(tournament.id);
  }
}
