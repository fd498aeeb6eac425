import type { Logger } from 'pino';
import type { Clock } from '../../base/clock.js';
import { SECOND } from '../../base/duration.js';

const QUIET_MS = 10 * SECOND;

/** Logs the limits that are reached: each once in a while, so that a flood cannot fill the disk. */
export class LimitLog {
  private readonly latest = new Map<string, { readonly at: number; skipped: number }>();

  constructor(
    private readonly log: Logger,
    private readonly clock: Pick<Clock, 'now'>,
  ) {}

  note(limit: string, address?: string): void {
    const now = this.clock.now();
    const last = this.latest.get(limit);
    if (last && now - last.at < QUIET_MS) {
      last.skipped++;
      return;
    }
    this.latest.set(limit, { at: now, skipped: 0 });
    this.log.warn({ limit, address, skipped: last?.skipped ?? 0 }, 'limit reached');
  }
}
