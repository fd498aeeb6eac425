import type { Timer } from '../../base/clock.js';
import { MINUTE, SECOND } from '../../base/duration.js';
import { itemAt } from '../../base/lists.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { type Text, msg } from '../../base/text/message.js';
import { type Position, advance, opening, recorded } from '../../games/engine/position.js';
import type { Entrant, Input, Outcome, Seat, Viewer, Wait } from '../../games/engine/rules.js';
import { type Seed, stream } from '../../games/engine/seed.js';
import type { Players } from '../../mud/accounts/players.js';
import { Tracked, TrackedMap } from '../../mud/store/journal.js';
import type { Units } from '../../mud/store/units.js';
import type { MatchRules } from './config.js';
import type { Follower } from './follower.js';
import { Gallery, type Remark } from './gallery.js';
import { MatchTime } from './match-time.js';
import type { Cancellation, MatchPlan, MatchResult, Seating } from './plan.js';
import type { Records } from './records.js';
import { Roster } from './roster.js';
import { Stage } from './stage.js';
import { TurnClocks } from './turn-clocks.js';
import { verdictOf } from './verdict.js';

/** What a match needs of the runner that holds it. */
export interface Host {
  /** Makes the player busy with this seat. Gives what frees them. */
  claim(match: Match, seat: Seat, follower: Follower, seating: Seating): () => void;
  /** A seat that a bot holds has a new turn. */
  botTurn(match: Match, wait: Wait): void;
  ended(match: Match): void;
  /** After the players have been told and freed. */
  report(result: MatchResult): void;
}

export interface MatchParts {
  readonly units: Units;
  readonly records: Records;
  readonly players: Players;
  readonly rules: MatchRules;
  readonly speed: number;
  readonly seed: Seed;
  readonly host: Host;
}

/** Timers fire a little late, so slow play alone must stay well short of the last-resort limit. */
const TIME_LIMIT_MARGIN = { factor: 2, ms: MINUTE };

/** One running match: it applies inputs, records them, keeps the time and says when it is over. */
export class Match {
  readonly time: MatchTime;
  readonly clocks: TurnClocks;
  readonly gallery: Gallery;
  private readonly current: Tracked<{ position: Position; stage: Stage }>;
  private readonly wake: Tracked<{ due: number; timer: Timer } | null>;
  private readonly ended: Tracked<boolean>;
  private readonly roster: Roster;
  private readonly releases: TrackedMap<Seat, () => void>;
  private readonly timeLimit: Timer;

  constructor(
    readonly plan: MatchPlan,
    private readonly parts: MatchParts,
  ) {
    const { units, rules, seed } = parts;
    const { game, module, options, seats } = plan;
    const slow = plan.slow ?? seats.some(({ player }) => player?.session?.screen.reader);
    const stretch = slow ? rules.slowFactor : 1;
    this.time = new MatchTime(units, parts.speed);
    this.clocks = new TurnClocks(units, this.time, rules, stretch, {
      began: (wait) => {
        this.roster.note(wait.seat, 'hadTurn', true);
        if (this.position.entrants[wait.seat]?.bot) parts.host.botTurn(this, wait);
      },
      warn: (seat, ms) =>
        this.gallery.show(seat, msg('match.hurry', { count: Math.ceil(ms / SECOND) })),
      ranOut: (seat) => this.orCancel(() => this.playAutomatically(seat)),
    });
    this.gallery = new Gallery(units, this.clocks, parts.players);
    const position = opening(
      game,
      options,
      seats.map(({ entrant }) => entrant),
      seed,
    );
    this.current = new Tracked(units, { position, stage: new Stage(plan, position) });
    this.wake = new Tracked<{ due: number; timer: Timer } | null>(units, null);
    this.ended = new Tracked(units, false);
    this.roster = new Roster(units);
    this.releases = new TrackedMap(units);
    const longest = game.bounds(options, seats.length).ms * stretch;
    const limit = module.timeLimit ?? longest * TIME_LIMIT_MARGIN.factor + TIME_LIMIT_MARGIN.ms;
    this.timeLimit = this.time.at(limit, 'time limit', () => this.cancel('time-limit'));
  }

  get stage(): Stage {
    return this.current.value.stage;
  }

  get position(): Position {
    return this.current.value.position;
  }

  /** The entrants who are not out. */
  get stillIn(): Entrant[] {
    const { entrants, state } = this.position;
    const out = new Set(this.plan.game.rules.out(state));
    return entrants.filter((_entrant, seat) => !out.has(seat));
  }

  /** What the seat shares with its partners, or null if it plays alone. */
  sideOf(seat: Seat): string | number | null {
    const { entrants } = this.position;
    return entrants[seat]?.team ?? this.plan.game.sideOf?.(seat, entrants.length) ?? null;
  }

  isOver(): boolean {
    return this.ended.value;
  }

  /** Milliseconds of play until the rules next act by themselves. */
  untilWake(): number {
    return Math.max(0, (this.wake.value?.due ?? Infinity) - this.time.now);
  }

  begin(): void {
    const { entrants, seed } = this.position;
    this.parts.records.begin({ ...this.plan, entrants, seed, startedAt: this.time.startedAt });
    this.plan.seats.forEach((seating, seat) => this.seat(seat, seating));
    this.settle({ isOpening: true });
  }

  move(seat: Seat, move: unknown): Refusal | null {
    return this.submit({ kind: 'move', seat, move }, { mover: seat });
  }

  /** Seats a late arrival, if the rules take one. */
  join(seating: Seating): Refusal | null {
    const input = { kind: 'join', entrant: seating.entrant } as const;
    const refusal = this.runOverdueWakes() ?? this.accept(input, this.now());
    if (refusal) return refusal;
    const seat = this.position.entrants.length - 1;
    this.seat(seat, seating);
    this.settle({ mover: seat });
    return null;
  }

  leave(seat: Seat): Refusal | null {
    const name = itemAt(this.stage.names, seat);
    const preface = (viewer: Viewer): Text =>
      msg(viewer === seat ? 'match.you-give-up' : 'match.gives-up', { name });
    const refusal = this.submit({ kind: 'leave', seat }, { mover: seat, preface });
    if (refusal || this.isOver()) return refusal;
    this.clocks.vacate(seat);
    this.free(seat);
    this.closeIfDeserted();
    return null;
  }

  /** Ends it now, as a draw that was agreed or with whoever is ahead at a time cap. */
  end(why: 'agreed' | 'cap'): Refusal | null {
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
    for (let wake = this.wake.value; wake && wake.due <= now; wake = this.wake.value) {
      const { due } = wake;
      const done = this.orCancel(() => {
        this.setWake(null);
        this.insist(this.accept({ kind: 'wake' }, due));
        this.settle({});
      });
      if (!done) break;
    }
    return this.isOver() ? refuse('wrong-state', 'match.already-over') : null;
  }

  private now(): number {
    const { due = Infinity } = this.wake.value ?? {};
    return Math.max(this.position.at, Math.min(this.time.now, due));
  }

  private submit(input: Input<unknown>, remark: Remark): Refusal | null {
    const refusal = this.runOverdueWakes() ?? this.accept(input, this.now());
    if (!refusal) this.settle(remark);
    return refusal;
  }

  private accept(input: Input<unknown>, at: number, auto?: true): Refusal | null {
    const { game, id } = this.plan;
    const before = this.position;
    const position = advance(game, before, input, at);
    if (position instanceof Refusal) return position;
    if (input.kind === 'leave') this.roster.note(input.seat, 'gaveUpAt', at);
    if (input.kind === 'move' && !auto) this.roster.note(input.seat, 'moved', true);
    const entry = recorded(game, before, input, at);
    this.parts.records.append(
      id,
      position.inputs,
      auto && entry.kind === 'move' ? { ...entry, auto } : entry,
    );
    this.current.value = { position, stage: new Stage(this.plan, position) };
    return null;
  }

  /** Everything that follows from a new position. */
  private settle(remark: Remark): void {
    const { rules } = this.plan.game;
    const { state, events } = this.position;
    const outcome = rules.outcome(state);
    this.setWake(outcome ? null : rules.wakeAt(state));
    this.clocks.follow(this.stage.waiting);
    this.gallery.publish(this.stage, events, remark);
    if (!outcome) {
      for (const seat of rules.out(state)) this.free(seat);
      this.closeIfDeserted();
      return;
    }
    this.parts.records.finish(this.plan.id, outcome, this.parts.units.now());
    this.close(outcome, outcome.reason, verdictOf(this.stage, outcome));
  }

  private playAutomatically(seat: Seat): void {
    const { turn } = this.stage.waiting.find((wait) => wait.seat === seat) ?? {};
    if (this.runOverdueWakes()) return;
    if (!this.stage.waiting.some((wait) => wait.seat === seat && wait.turn === turn)) return;
    const { seed, inputs, names } = this.position;
    const move = this.plan.game.rules.auto(this.stage.view(seat), stream(seed, 'auto', inputs));
    const name = itemAt(names, seat);
    const own = this.clocks.isAbsent(seat) ? 'match.you-are-absent' : 'match.you-ran-out';
    this.insist(this.accept({ kind: 'move', seat, move }, this.now(), true));
    this.settle({
      mover: seat,
      preface: (viewer) => msg(viewer === seat ? own : 'match.ran-out', { name }),
    });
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

  private setWake(due: number | null): void {
    const { value: wake } = this.wake;
    if (due === (wake?.due ?? null)) return;
    wake?.timer.cancel();
    const run = (moment: number): Timer =>
      this.time.at(moment, 'wake', () => this.runOverdueWakes(Math.max(moment, this.time.now)));
    this.wake.value = due === null ? null : { due, timer: run(due) };
  }

  private seat(seat: Seat, seating: Seating): void {
    const { player } = seating;
    this.roster.add(seat, seating, this.sideOf(seat));
    if (!player) return;
    const follower = this.gallery.seat(player, seat, this.stage, this.position.seed);
    this.releases.set(seat, this.parts.host.claim(this, seat, follower, seating));
  }

  private free(seat: Seat): void {
    const release = this.releases.get(seat);
    if (!release) return;
    if (!this.isOver()) this.gallery.show(seat, msg('match.out', { id: this.plan.id }));
    this.releases.delete(seat);
    this.gallery.unseat(seat);
    release();
  }

  private closeIfDeserted(): void {
    if (this.plan.needsPeople && this.gallery.seated.size === 0) this.cancel('deserted');
  }

  private close(outcome: Outcome | null, reason: string, verdict: Text): void {
    const { id, game } = this.plan;
    const result = { id, game, outcome, seats: this.roster.seats, verdict };
    const payouts = this.plan.settle?.(result);
    const told = this.gallery.announceEnd(this.stage, {
      result,
      reason,
      payouts,
      seed: this.position.seed,
    });
    this.ended.value = true;
    this.timeLimit.cancel();
    this.setWake(null);
    this.clocks.follow([]);
    this.parts.host.ended(this);
    for (const seat of [...this.releases.keys()]) this.free(seat);
    this.parts.host.report(result);
    this.plan.onEnd(result, told);
  }
}
