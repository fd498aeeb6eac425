import type { Clock } from '../../base/clock.js';
import type { NetLimits } from './limits.js';

/** Counted in thousandths, so that each millisecond adds a whole number. */
const TOKEN = 1000;

/** Allows a burst of commands, and then a steady rate. */
export class TokenBucket {
  private spent = 0;
  private refilledAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly limits: () => NetLimits,
  ) {}

  get isFull(): boolean {
    return this.spent === 0;
  }

  get available(): number {
    return Math.max(0, this.limits().commandBurst - Math.ceil(this.spent / TOKEN));
  }

  get msUntilNext(): number {
    const { commandBurst, commandsPerSecond } = this.limits();
    return Math.ceil((this.spent - (commandBurst - 1) * TOKEN) / commandsPerSecond);
  }

  refill(): void {
    const now = this.clock.now();
    const earned = (now - this.refilledAt) * this.limits().commandsPerSecond;
    this.spent = Math.max(0, this.spent - earned);
    this.refilledAt = now;
  }

  take(): boolean {
    if (this.available === 0) return false;
    this.spent += TOKEN;
    return true;
  }
}
