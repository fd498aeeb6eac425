import type { Timer } from '../../../base/clock.js';
import { itemAt } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { msg, type Text } from '../../../base/text/message.js';
import {
  advance,
  costOf,
  dueAt,
  dueInput,
  type MatchInput,
  opening,
  type Position,
  recorded,
} from '../../../games/engine/position.js';
import type { Ending, Entrant, Outcome, Seat, Wait } from '../../../games/engine/rules.js';
import { type Seed, stream } from '../../../games/engine/seed.js';
import type { Player } from '../../../mud/accounts/player.js';
import { Tracked, TrackedMap } from '../../../mud/store/journal.js';
import type { Needs } from '../../feature.js';
import type { Follower } from '../audience/follower.js';
import { Followers, type Remark } from '../audience/followers.js';
import { aboutSeat, hurryWarning, remarkOn } from '../audience/remarks.js';
import { Situation } from '../audience/situation.js';
import { verdictOf } from '../audience/verdict.js';
import { Alarm, MatchTime, timeLimitOf } from '../clocks/match-time.js';
import { Pause } from '../clocks/pause.js';
import { TurnClocks } from '../clocks/turn-clocks.js';
import type { MatchRules } from '../config.js';
import type {
  Cancellation,
  MatchPlan,
  MatchResult,
  Occupant,
  Payout,
  Payouts,
  Seating,
  SeatResult,
} from '../plan.js';
import type { Records } from '../records/records.js';
import { occupantOf, Roster, sideOf } from './roster.js';

/** Frees a seat's player, or hands them back to where they came from. */
type Release = (playedOut: boolean) => void;

/** What is recorded beside an input: that nobody chose a move, or who it is that joins. */
interface Provenance {
  readonly auto?: true;
  readonly occupant?: Occupant;
}

/** What a match needs of the runner that holds it. */
export interface Runner {
  /** Makes the player busy with this seat. Gives what frees them. */
  claim(match: Match, seat: Seat, follower: Follower, seating: Seating): Release;
  /** A seat that a bot holds has a new turn. */
  botTurn(match: Match, wait: Wait): void;
  ended(match: Match): void;
  /** After the players have been told and freed. */
  report(result: MatchResult, payouts: Payouts): void;
}

/** Where a match stood when the server stopped. */
export interface Past {
  readonly position: Position;
  readonly roster: Roster;
  /** This one included. */
  readonly restarts: number;
}

export interface MatchParts extends Needs<'units' | 'players' | 'notices'> {
  readonly records: Records;

  readonly rules: MatchRules;
  readonly speed: number;
  readonly seed: Seed;
  readonly runner: Runner;
  readonly past?: Past | undefined;
}

/** One running match: it applies inputs, records them, keeps the time and says when it is over. */
export class Match {
  readonly time: MatchTime;
  readonly clocks: TurnClocks;
  readonly followers: Followers;
  private readonly current: Tracked<{ position: Position; situation: Situation }>;
  private readonly alarm: Alarm;
  private readonly ended: Tracked<boolean>;
  private readonly roster: Roster;
  private readonly releases: TrackedMap<Seat, Release>;
  private readonly slow: boolean;
  private readonly limit: Alarm;
  private readonly longest: number;
  private readonly cap: Timer | null;

  constructor(
    readonly plan: MatchPlan,
    private readonly parts: MatchParts,
  ) {
    const { units, rules, seed, past } = parts;
    const { game, options, seats, policy, mix, timeCap, clock } = plan;
    const leavesOnTimeout = policy.onTimeout === 'leave';
    this.slow = plan.slow ?? seats.some(({ player }) => player?.session?.screen.reader);
    const stretch = this.slow && !clock ? rules.slowFactor : 1;
    this.time = new MatchTime(units, parts.speed, new Pause(units, !!past), past?.position.at ?? 0);
    this.clocks = new TurnClocks(units, this.time, rules, stretch, {
      began: (wait) => {
        this.roster.note(wait.seat, 'hadTurn', true);
        if (this.position.entrants[wait.seat]?.bot) parts.runner.botTurn(this, wait);
      },
      warn: (seat, ms) => this.followers.show(seat, hurryWarning(plan, ms), 'time-low'),
      ranOut: (seat) =>
        this.orCancel(() =>
          leavesOnTimeout ? this.timeOut([seat]) : this.playAutomatically(seat),
        ),
    });
    this.followers = new Followers(parts, this.clocks, past?.restarts ?? 0);
    const entrants = seats.map(({ entrant }) => entrant);
    const position = past?.position ?? opening(game, options, entrants, mix?.seed ?? seed, plan);
    this.current = new Tracked(units, { position, situation: new Situation(plan, position) });
    this.alarm = new Alarm(units, this.time, (now) =>
      this.followers.backlog.pace(this.alarm, now, (due) => this.runOverdueWakes(due)),
    );
    this.ended = new Tracked(units, false);
    this.roster = past?.roster ?? new Roster(units, game);
    this.releases = new TrackedMap(units);
    this.longest = timeLimitOf(plan, stretch);
    this.limit = new Alarm(units, this.time, () =>
      leavesOnTimeout
        ? this.orCancel(() => this.timeOut(this.seatsStillIn))
        : this.cancel('time-limit'),
    );
    this.cap = timeCap === undefined ? null : this.time.at(timeCap, 'cap', () => this.end('cap'));
  }

  /** As it was promised, before any phrase was mixed into it. */
  get seed(): Seed {
    return this.parts.seed;
  }

  get situation(): Situation {
    return this.current.value.situation;
  }

  get position(): Position {
    return this.current.value.position;
  }

  /** The entrants who are not out. */
  get stillIn(): Entrant[] {
    return this.seatsStillIn.map((seat) => itemAt(this.position.entrants, seat));
  }

  private get seatsStillIn(): Seat[] {
    const { entrants, state } = this.position;
    const out = new Set(this.plan.game.rules.out(state));
    return [...entrants.keys()].filter((seat) => !out.has(seat));
  }

  /** Every seat so far, those who are out included. */
  get seats(): SeatResult[] {
    return this.roster.seats;
  }

  sideOf(seat: Seat): ReturnType<typeof sideOf> {
    return sideOf(this.plan.game, this.position.entrants, seat);
  }

  isOver(): boolean {
    return this.ended.value;
  }

  /** Milliseconds of play until the rules next act by themselves. */
  untilWake(): number {
    return Math.max(0, this.alarm.due - this.time.now);
  }

  begin(): void {
    const { plan, seed, position, slow } = this;
    const { venue, seats, timeCap } = plan;
    const bookmark = venue && {
      venue,
      occupants: seats.map(occupantOf),
      slow,
      timeCap,
      restarts: 0,
    };
    const startedAt = this.parts.units.now();
    this.parts.records.begin({ ...plan, entrants: position.entrants, seed, startedAt, bookmark });
    seats.forEach((seating, seat) => this.seat(seat, seating));
    this.settle({ isOpening: true });
  }

  /** Takes the place of `begin` after a restart. */
  resume(): void {
    const { followers, roster, clocks } = this;
    if (this.plan.policy.onRestart === 'leave') return this.leaveAll(this.seatsStillIn, {});

    for (const [seat, { gaveUpAt }] of roster.seats.entries())
      if (gaveUpAt !== null) clocks.vacate(seat);
    this.plan.seats.forEach((seating, seat) => {
      if (seating.player) this.claim(seat, followers.reseat(seating.player, seat), seating);
    });
    this.followRules();
    const awaited = (): Player[] => [...followers.seated.values()].map(({ player }) => player);
    const goOn = (): void => followers.announcePauseOver(this.situation);
    this.time.pause.waitFor(awaited, this.parts.rules.resumeWait, goOn);
  }

  move(seat: Seat, move: unknown): Refusal | null {
    return this.whyPaused() ?? this.submit({ kind: 'move', seat, move }, { mover: seat });
  }

  /** Goes back to before the seat's last move. */
  takeBack(seat: Seat): Refusal | null {
    return this.whyPaused() ?? this.submit({ kind: 'takeback', seat });
  }

  /** Seats a late arrival, if the rules take one. */
  join(seating: Seating): Refusal | null {
    const input = { kind: 'join', entrant: seating.entrant } as const;
    const refusal =
      this.whyPaused() ??
      this.runOverdueWakes() ??
      this.accept(input, this.now(), { occupant: occupantOf(seating) });
    if (refusal) return refusal;
    const seat = this.position.entrants.length - 1;
    this.seat(seat, seating);
    this.settle({ mover: seat });
    return null;
  }

  leave(seat: Seat): Refusal | null {
    const preface = aboutSeat(this.situation.names, seat, 'match.you-give-up', 'match.gives-up');
    const refusal = this.submit(
      { kind: 'leave', seat },
      this.plan.policy.leaving === 'forfeit' ? { mover: seat, preface } : { mover: seat },
    );
    if (refusal || this.isOver()) return refusal;
    this.clocks.vacate(seat);
    this.free(seat);
    this.closeIfDeserted();
    return null;
  }

  end(why: Ending): Refusal | null {
    return this.submit({ kind: 'end', why }, {});
  }

  cancel(reason: Cancellation): void {
    if (this.isOver()) return;
    const verdict = msg(`match.cancelled.${reason}`);
    this.parts.records.discard(this.plan.id);
    this.close(null, reason, verdict);
  }

  /** Brings the match up to the present. A refusal means that it is over. */
  runOverdueWakes(now: number = this.time.now): Refusal | null {
    while (this.alarm.due <= now && !this.time.pause.isOn) {
      const { due } = this.alarm;
      const done = this.orCancel(() => {
        this.alarm.set(null);
        const input = dueInput(this.position);
        this.insist(this.accept(input, due));
        this.settle(remarkOn(input, this.position));
      });
      if (!done) break;
    }
    return this.isOver() ? refuse('wrong-state', 'match.already-over') : null;
  }

  whyPaused(): Refusal | null {
    return this.time.pause.isOn ? refuse('wrong-state', 'match.paused') : null;
  }

  private now(): number {
    return Math.max(this.position.at, Math.min(this.time.now, this.alarm.due));
  }

  private submit(input: MatchInput<unknown>, remark?: Remark): Refusal | null {
    const refusal = this.runOverdueWakes() ?? this.accept(input, this.now());
    if (!refusal) this.settle(remark ?? remarkOn(input, this.position));
    return refusal;
  }

  private accept(
    input: MatchInput<unknown>,
    at: number,
    { auto, occupant }: Provenance = {},
  ): Refusal | null {
    const { game, id, hold } = this.plan;
    const before = this.position;
    const position = advance(game, before, input, at);
    if (position instanceof Refusal) return position;
    const cost = costOf(game, input, before, position);
    const unpaid = 'seat' in input && cost !== 0 ? hold?.(this.roster.at(input.seat), cost) : null;
    if (unpaid) return unpaid;
    const plain = recorded(game, before, input, at);
    const entry = auto && plain.kind === 'move' ? { ...plain, auto } : plain;
    this.roster.noteInput(entry);
    this.parts.records.append(id, position.inputs, entry, occupant);
    this.current.value = { position, situation: new Situation(this.plan, position) };
    return null;
  }

  private followRules(): void {
    const { outcome, waiting } = this.situation;
    this.alarm.set(outcome ? null : dueAt(this.plan.game, this.position));
    // Moves that were taken back are played again, so the limit counts from the last takeback.
    this.limit.set((this.position.history?.lastAt ?? 0) + this.longest);
    this.clocks.follow(waiting);
  }

  /** Everything that follows from a new position. */
  private settle(remark: Remark): void {
    const { rules } = this.plan.game;
    const { state, events } = this.position;
    const { outcome } = this.situation;
    this.followRules();
    this.followers.publish(this.situation, events, remark);
    if (!outcome) {
      for (const seat of rules.out(state)) this.free(seat);
      this.closeIfDeserted();
      return;
    }
    this.parts.records.finish(this.plan.id, outcome, this.parts.units.now());
    this.close(outcome, outcome.reason, verdictOf(this.situation, outcome));
  }

  private playAutomatically(seat: Seat): void {
    const { turn } = this.situation.waiting.find((wait) => wait.seat === seat) ?? {};
    if (this.runOverdueWakes()) return;
    if (!this.situation.waiting.some((wait) => wait.seat === seat && wait.turn === turn)) return;
    const { seed, inputs, names } = this.position;
    const move = this.plan.game.rules.auto(this.situation.view(seat), stream(seed, 'auto', inputs));
    const own = this.clocks.isAbsent(seat) ? 'match.you-are-absent' : 'match.you-ran-out';
    this.insist(this.accept({ kind: 'move', seat, move }, this.now(), { auto: true }));
    this.settle({ mover: seat, preface: aboutSeat(names, seat, own, 'match.ran-out') });
  }

  private timeOut(seats: readonly Seat[]): void {
    if (!this.runOverdueWakes()) this.leaveAll(seats, { preface: () => msg('match.timed-out') });
  }

  private leaveAll(seats: readonly Seat[], remark: Remark): void {
    for (const seat of seats)
      if (!this.isOver())
        this.insist(this.submit({ kind: 'leave', seat }, { ...remark, mover: seat }));
  }

  /** Nobody chose this input, so there is nobody to refuse: if it fails, the match cannot go on. */
  private orCancel(work: () => void): boolean {
    const done = this.parts.units.run(`match ${this.plan.id}`, work);
    if (!done) this.cancel('failed');
    return done;
  }

  private insist(refusal: Refusal | null): void {
    if (refusal) throw new Error(`The rules refused their own input: ${refusal.message.key}`);
  }

  private seat(seat: Seat, seating: Seating): void {
    const { player } = seating;
    this.roster.add(seat, this.position, occupantOf(seating));
    if (player)
      this.claim(seat, this.followers.seat(player, seat, this.situation, this.seed), seating);
  }

  private claim(seat: Seat, follower: Follower, seating: Seating): void {
    this.releases.set(seat, this.parts.runner.claim(this, seat, follower, seating));
  }

  private free(seat: Seat, playedOut: boolean = false): void {
    const release = this.releases.get(seat);
    if (!release) return;
    if (!this.isOver() && this.plan.policy.leaving === 'forfeit')
      this.followers.show(seat, msg('match.out', { id: this.plan.id }));
    this.roster.noteDone([seat], this.position.at);
    this.releases.delete(seat);
    this.followers.unseat(seat);
    release(playedOut);
  }

  private closeIfDeserted(): void {
    if (this.plan.policy.onOnlyBots === 'cancel' && this.followers.seated.size === 0)
      this.cancel('deserted');
  }

  private close(outcome: Outcome | null, reason: string, verdict: Text): void {
    const { id, game } = this.plan;
    this.roster.noteDone(this.position.entrants.keys(), this.position.at);
    const { seats } = this.roster;
    const result = { id, game, outcome, seats, verdict };
    const payouts = this.plan.settle?.(result) ?? new Map<Seat, Payout>();
    const told = this.followers.announceEnd(this.situation, {
      result,
      reason,
      payouts,
      seed: this.seed,
    });
    this.ended.value = true;
    this.limit.set(null);
    this.cap?.cancel();
    this.time.pause.abandon();
    this.alarm.set(null);
    this.clocks.follow([]);
    this.parts.runner.ended(this);
    for (const seat of [...this.releases.keys()])
      this.free(seat, outcome !== null && seats[seat]?.gaveUpAt === null);
    this.parts.runner.report(result, payouts);
    this.plan.onEnd?.(result, told);
  }
}
