import type { Clock, Timer } from '../../base/clock.js';
import type { NetLimits } from './limits.js';
import type { LinkLimit, LinkListener, Request } from './link.js';
import { TokenBucket } from './token-bucket.js';

/** Input that was refused. It waits its turn, so that answers keep the order of what was sent. */
interface Refused {
  readonly limit: LinkLimit;
  readonly dropped: readonly Request[];
}

export interface QueueContext {
  readonly clock: Clock;
  readonly limits: () => NetLimits;
  readonly onError: (error: unknown) => void;
}

/** How many of one link's requests run before the other links get their turn. */
const REQUESTS_PER_TURN = 8;
/** Past so many dropped requests it is a flood and no paste, and even reading it costs too much. */
const MOST_DROPPED = 10_000;

/**
 * Paces one link's requests, whatever carries them. It alone calls the listener, and never from
 * within a call that the listener can make.
 */
export class RequestQueue {
  private listener: LinkListener | null = null;
  private waiting: (Request | Refused)[] = [];
  /** Null for a trusted link. */
  private readonly bucket: TokenBucket | null;
  private refillTimer: Timer | null = null;
  /** Requests that found the queue full, when the listener has yet to hear of it. */
  private overflow: Request[] | null = null;
  /** Since the link was last calm. */
  private droppedCount = 0;
  private toldOfOverflow = false;
  private toldOfRate = false;
  private hasChanged = false;
  private held = false;
  private scheduled = false;
  private stopped = false;

  /** `afterTurn` is told when requests have run, so that the carrier can read more, or close. */
  constructor(
    private readonly context: QueueContext,
    trusted: boolean,
    private readonly afterTurn: () => void,
  ) {
    this.bucket = trusted ? null : new TokenBucket(context.clock, context.limits);
  }

  get isIdle(): boolean {
    return this.waiting.length === 0 && !this.held;
  }

  /** The carrier must stop reading: a trusted link loses nothing, and a flood waits out its queue. */
  get isBacklogged(): boolean {
    if (this.bucket) return this.droppedCount >= MOST_DROPPED && this.waiting.length > 0;
    return this.waiting.length >= this.context.limits().commandsWaiting;
  }

  start(listener: LinkListener): void {
    this.listener = listener;
  }

  add(entry: Request | Refused): void {
    if (this.stopped) return;
    if (this.hasRoom()) {
      this.waiting.push(entry);
      return;
    }
    this.droppedCount++;
    const dropped = 'limit' in entry ? entry.dropped : [entry];
    // Once the player has been told, only commands that await a result are worth reporting.
    if (!this.toldOfOverflow || dropped.some((each) => each.command ?? each.credentials)) {
      (this.overflow ??= []).push(...dropped);
    }
  }

  noteChange(): void {
    this.hasChanged = true;
    this.schedule();
  }

  hold(): void {
    this.held = true;
  }

  release(): void {
    this.held = false;
    this.schedule();
  }

  /** For the carrier to call after adding what it read, unless a turn is already on its way. */
  run(): void {
    if (this.scheduled || this.stopped || !this.listener) return;
    try {
      this.reportNews(this.listener);
      this.runWaiting(this.listener);
    } catch (error) {
      this.context.onError(error);
      this.schedule();
    }
    this.afterTurn();
  }

  /** Forgets what waits, and takes no more. */
  stop(): void {
    this.stopped = true;
    this.waiting = [];
    this.refillTimer?.cancel();
  }

  /** The connection is gone. */
  end(): void {
    this.stop();
    try {
      this.listener?.closed();
    } catch (error) {
      this.context.onError(error);
    }
  }

  private hasRoom(): boolean {
    if (!this.bucket) return true;
    if (this.waiting.length === 0) {
      this.bucket.refill();
      this.toldOfOverflow = false;
      if (this.bucket.isFull) {
        this.toldOfRate = false;
        this.droppedCount = 0;
      }
    }
    return this.waiting.length < this.bucket.available + this.context.limits().commandsWaiting;
  }

  private reportNews(listener: LinkListener): void {
    if (this.hasChanged) {
      this.hasChanged = false;
      listener.changed();
    }
    const dropped = this.overflow;
    if (!dropped) return;
    this.overflow = null;
    const alreadyTold = this.toldOfOverflow;
    this.toldOfOverflow = this.toldOfRate = true;
    listener.limited('command-queue', dropped, alreadyTold);
  }

  private runWaiting(listener: LinkListener): void {
    for (let count = 0; count < REQUESTS_PER_TURN; count++) {
      const entry = this.waiting[0];
      if (!entry || this.held || !this.mayRun(listener)) return;
      this.waiting.shift();
      if ('limit' in entry) listener.limited(entry.limit, entry.dropped);
      else listener.request(entry);
    }
    this.schedule();
  }

  private mayRun(listener: LinkListener): boolean {
    if (!this.bucket || this.bucket.take()) return true;
    this.bucket.refill();
    if (this.bucket.take()) return true;
    this.refillTimer ??= this.context.clock.after(this.bucket.msUntilNext, () => {
      this.refillTimer = null;
      this.schedule();
    });
    if (!this.toldOfRate) {
      this.toldOfRate = true;
      listener.limited('command-rate', []);
    }
    return false;
  }

  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      this.run();
    });
  }
}
