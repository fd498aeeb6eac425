import type { Logger } from 'pino';
import type { Clock, Timer } from '../../base/clock.js';
import { Outbox } from '../net/outbox.js';
import type { Database } from './database.js';
import type { Journal } from './journal.js';

interface UnitsParts {
  readonly database: Database;
  readonly clock: Clock;
  readonly log: Logger;
  /** The turn's writes were lost and its output dropped. No unit runs after this. */
  readonly onCommitFailure: (error: unknown) => void;
}

/**
 * Commit, then speak. Each command, timer or finished job is a synchronous unit that happens whole
 * or not at all. A turn's units share one commit, and their output leaves only after it.
 */
export class Units implements Journal {
  readonly outbox: Outbox = new Outbox(() => this.scheduleEndOfTurn());
  /** How many units have thrown. */
  failures = 0;

  private undos: (() => void)[] = [];
  private readonly timers = new Set<Timer>();
  private readonly lastWords: (() => void)[] = [];
  private depth = 0;
  private instant: number | null = null;
  private jobs = 0;
  private endScheduled = false;
  private stopped = false;

  constructor(private readonly parts: UnitsParts) {}

  /** A unit happens at one instant, however often it asks. */
  now(): number {
    return this.depth === 0 ? this.parts.clock.now() : (this.instant ??= this.parts.clock.now());
  }

  /** False if `work` threw: its writes, output and tracked changes are then undone. Units nest. */
  run(label: string, work: () => void): boolean {
    if (this.stopped) return false;
    const { database, log } = this.parts;
    const undoMark = this.undos.length;
    const outputMark = this.outbox.mark;
    if (this.depth++ === 0) this.instant = null;
    database.openScope();
    try {
      work();
      database.keepScope();
      return true;
    } catch (error) {
      database.undoScope();
      this.outbox.dropFrom(outputMark);
      for (const undo of this.undos.splice(undoMark).reverse()) undo();
      this.failures++;
      log.error({ err: error, unit: label }, 'unit failed and was undone');
      return false;
    } finally {
      if (--this.depth === 0 && this.undos.length > 0) this.undos = [];
      if (database.hasWrites) this.scheduleEndOfTurn();
    }
  }

  onUndo(undo: () => void): void {
    if (this.depth > 0) this.undos.push(undo);
  }

  /** Runs `work` as a unit after `ms` of real time. Setting and cancelling it are both undoable. */
  after(ms: number, label: string, work: () => void): Timer {
    const { clock } = this.parts;
    const due = this.now() + ms;
    let timer: Timer | null = null;
    const arm = (): void => {
      timer = clock.after(due - clock.now(), () => {
        disarm();
        this.run(label, work);
      });
      this.timers.add(timer);
    };
    const disarm = (): void => {
      if (!timer) return;
      timer.cancel();
      this.timers.delete(timer);
      timer = null;
    };
    arm();
    this.onUndo(disarm);
    return {
      cancel: () => {
        if (timer) this.onUndo(arm);
        disarm();
      },
    };
  }

  /**
   * Runs `then` as a unit when a background job ends, unless this unit is undone first. The world
   * may have changed by then, so it must check again. It gets a function that gives the job's
   * result or throws its error.
   */
  when<Result>(job: Promise<Result>, label: string, then: (result: () => Result) => void): void {
    let wanted = true;
    this.onUndo(() => (wanted = false));
    this.jobs++;
    const finish = (result: () => Result): void => {
      this.jobs--;
      if (wanted) this.run(label, () => then(result));
    };
    job.then(
      (value) => finish(() => value),
      (error: unknown) =>
        finish(() => {
          throw error;
        }),
    );
  }

  /** Runs `work` once the turn's other units are done, before its commit. */
  atEndOfTurn(work: () => void): void {
    this.lastWords.push(work);
    this.scheduleEndOfTurn();
  }

  /** Some background job has yet to end. */
  get working(): boolean {
    return this.jobs > 0;
  }

  /** No job is running and nothing waits to be committed or sent. */
  get idle(): boolean {
    return !this.working && !this.endScheduled;
  }

  /** Commits and speaks one last time, and leaves no timer behind. */
  stop(): void {
    this.endTurn();
    this.stopped = true;
    for (const timer of this.timers) timer.cancel();
  }

  private scheduleEndOfTurn(): void {
    if (this.endScheduled) return;
    this.endScheduled = true;
    setImmediate(() => this.endTurn());
  }

  /** Commits and speaks now. It happens by itself, unless something needs the disk up to date. */
  endTurn(): void {
    for (const work of this.lastWords) this.run('end of turn', work);
    this.lastWords.length = 0;
    this.endScheduled = false;
    try {
      if (!this.stopped) this.parts.database.commit();
    } catch (error) {
      this.stopped = true;
      this.outbox.dropFrom(0);
      this.parts.onCommitFailure(error);
    }
    this.outbox.flush();
  }
}
