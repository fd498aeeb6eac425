import { type IntervalHistogram, monitorEventLoopDelay } from 'node:perf_hooks';
import { SECOND } from '../../base/duration.js';

const SAMPLE_MS = 10;
const NANOSECONDS_A_MS = 1e6;
const IDLE_MS = 5 * SECOND;

/** Measures the event loop's delay only for as long as somebody keeps asking. */
export class LoopDelay {
  private histogram: IntervalHistogram | undefined;
  private idle: NodeJS.Timeout | undefined;

  /** The longest delay since the last reading, in milliseconds. */
  read(): number {
    const histogram = (this.histogram ??= monitorEventLoopDelay({ resolution: SAMPLE_MS }));
    const longest = Math.max(0, Math.round(histogram.max / NANOSECONDS_A_MS - SAMPLE_MS));
    histogram.reset();
    histogram.enable();
    clearTimeout(this.idle);
    this.idle = setTimeout(() => {
      histogram.disable();
      this.histogram = undefined;
    }, IDLE_MS).unref();
    return longest;
  }
}
