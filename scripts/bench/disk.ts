import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/base/lists.js';
import { median, quantile } from './statistics.js';

const SYNCS = 200;
const PAGE_BYTES = 4096;

/** Says how long the disk under a folder takes to make a page safe, as each commit must. */
export function describeSyncTime(folder: string): string {
  const file = openSync(join(folder, 'sync-test'), 'w');
  const page = Buffer.alloc(PAGE_BYTES);
  const times = range(SYNCS).map(() => {
    const start = performance.now();
    writeSync(file, page, 0, PAGE_BYTES, 0);
    fsyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  const [usual, slow] = [median(times), quantile(times, 0.99)].map((ms) => ms.toFixed(2));
  return `the disk syncs in ${usual} ms (99th percentile ${slow} ms)`;
}
