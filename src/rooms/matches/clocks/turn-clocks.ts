import type { GameClock } from '../../../games/engine/game-clock.js';
import type { Seat, Wait } from '../../../games/engine/rules.js';
import { type Journal, Tracked, TrackedMap } from '../../../mud/store/journal.js';
import type { MatchRules } from '../config.js';
import { Alarm, type MatchTime } from './match-time.js';

interface Turn {
  readonly wait: Wait;
  readonly startedAt: number;
  /** Null for a turn without a clock. */
  readonly deadline: number | null;
  /** When it next needs attention: its warning, then its deadline. Infinity without a clock. */
  readonly due: number;
}

interface TurnListener {
  began(wait: Wait): void;
  warn(seat: Seat, realMsLeft: number): void;
  ranOut(seat: Seat): void;
}

/** Who is on the clock and until when, and who keeps letting it run out. */
export class TurnClocks {
  private readonly turns: TrackedMap<Seat, Turn>;
  private readonly misses: TrackedMap<Seat, number>;
  private readonly followed: Tracked<readonly Wait[] | null>;
  /** Left to ring early when a turn ends in time, which spares a timer for each move. */
  private readonly alarm: Alarm;

  /** `stretch` multiplies every clock, for a slow match. */
  constructor(
    journal: Journal,
    private readonly time: MatchTime,
    private readonly rules: MatchRules,
    private readonly stretch: number,
    private readonly listener: TurnListener,
  ) {
    this.turns = new TrackedMap(journal);
    this.misses = new TrackedMap(journal);
    this.followed = new Tracked<readonly Wait[] | null>(journal, null);
    this.alarm = new Alarm(journal, time, (now) => this.ring(now));
  }

  /** Starts a clock for each new turn, and stops those of seats no longer waited for. */
  follow(waiting: readonly Wait[]): void {
    // Or each order in a crowd would go through the whole crowd.
    if (waiting === this.followed.value && waiting.length === this.turns.size) return;
    this.followed.value = waiting;
    for (const wait of waiting) {
      if (this.turnOf(wait.seat) === wait.turn) continue;
      this.start(wait, this.time.now);
      this.listener.began(wait);
    }
    if (waiting.length === 0) this.alarm.set(null);
    if (waiting.length === this.turns.size) return;
    const waitedFor = new Set(waiting.map(({ seat }) => seat));
    for (const seat of this.turns.keys()) if (!waitedFor.has(seat)) this.turns.delete(seat);
  }

  get arePaused(): boolean {
    return this.time.pause.isOn;
  }

  turnOf(seat: Seat): number | undefined {
    return this.turns.get(seat)?.wait.turn;
  }

  /** Whether this very turn still runs. After a takeback, its number can come round again. */
  isRunning(wait: Wait): boolean {
    return this.turns.get(wait.seat)?.wait === wait;
  }

  /** A game clock as it reads now, in real milliseconds. */
  read({ left, increment }: GameClock): Pick<GameClock, 'left' | 'increment'> {
    return {
      left: left.map((ms, seat) => this.msLeft(seat) ?? this.time.inRealTime(ms)),
      increment: this.time.inRealTime(increment),
    };
  }

  /** Real milliseconds, or null when the seat is not on a clock. */
  msLeft(seat: Seat): number | null {
    return this.until(this.turns.get(seat)?.deadline ?? null);
  }

  /** Real milliseconds to a moment of the match, if there is one. */
  until(moment: number | null): number | null {
    return moment === null ? null : this.time.until(moment);
  }

  isAbsent(seat: Seat): boolean {
    return (this.misses.get(seat) ?? 0) >= this.rules.misses;
  }

  /** The player is there after all, and gets the whole of the running turn back. */
  present(seat: Seat): void {
    if (!this.misses.has(seat)) return;
    const wasAbsent = this.isAbsent(seat);
    this.misses.delete(seat);
    if (wasAbsent) this.rewind(seat);
  }

  /** For a seat that plays on after its player has left. */
  vacate(seat: Seat): void {
    this.misses.set(seat, this.rules.misses);
    this.rewind(seat);
  }

  private rewind(seat: Seat): void {
    const turn = this.turns.get(seat);
    if (turn) this.start(turn.wait, turn.startedAt);
  }

  private start(wait: Wait, startedAt: number): void {
    const { seat, ms } = wait;
    if (ms === null) return this.keep({ wait, startedAt, deadline: null, due: Infinity });
    const { warning, absentTurnTime } = this.rules;
    const allowed = this.isAbsent(seat) ? Math.min(ms, absentTurnTime) : ms * this.stretch;
    const deadline = startedAt + allowed;
    const notice = warning * this.stretch;
    this.keep({ wait, startedAt, deadline, due: allowed > notice ? deadline - notice : deadline });
  }

  private keep(turn: Turn): void {
    this.turns.set(turn.wait.seat, turn);
    this.ringBy(turn.due);
  }

  private ringBy(due: number): void {
    if (due < this.alarm.due) this.alarm.set(due);
  }

  /** Attends to one turn, so that each has a unit of its own. */
  private ring(now: number): void {
    const turn = this.soonest();
    this.alarm.set(null);
    if (turn && turn.due <= now) this.attend(turn);
    this.ringBy(this.soonest()?.due ?? Infinity);
  }

  private soonest(): Turn | undefined {
    let soonest: Turn | undefined;
    for (const turn of this.turns.values())
      if (turn.due < (soonest?.due ?? Infinity)) soonest = turn;
    return soonest;
  }

  private attend(turn: Turn): void {
    const { wait, deadline, due } = turn;
    const { seat } = wait;
    if (deadline !== null && due < deadline) {
      this.listener.warn(seat, this.time.until(deadline));
      this.turns.set(seat, { ...turn, due: deadline });
      return;
    }
    this.misses.set(seat, (this.misses.get(seat) ?? 0) + 1);
    // Forgotten first, so that a turn which outlasts its automatic move gets a new clock.
    this.turns.delete(seat);
    this.listener.ranOut(seat);
  }
}
