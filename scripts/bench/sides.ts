// Each build is measured by a driver process of its own, and only one of them runs at a time.
import { type ChildProcess, fork } from 'node:child_process';
import type { Build } from './builds.js';
import type { Figure } from './scenario.js';

const DRIVER = new URL('driver.ts', import.meta.url);

/** Or the driver would collect its own garbage every second of a crowd, and time that as latency. */
const ROOMY_HEAP = '--initial-old-space-size=1024';

export interface Order {
  readonly scenario: string;
  readonly heapMinutes: number;
  readonly folder: string;
  readonly sides: number;
}

/** A scenario's figures, or why it has none. */
export type Result = Figure[] | string;

/** Gives the driver its turn. Resolves with its result, or with null if it has more rounds to go. */
function takeTurn(driver: ChildProcess, order: Order): Promise<Result | null> {
  return new Promise((resolve) => {
    const ended = (): void => resolve('The driver ended early.');
    driver.once('exit', ended).once('message', ({ result }: { result: Result | null }) => {
      driver.off('exit', ended);
      resolve(result);
    });
    driver.send(order, (error) => error && ended());
  });
}

/** Runs a scenario on each build, a round of one and then a round of the next. */
export async function runSides(
  scenario: string,
  heapMinutes: number,
  builds: readonly Build[],
): Promise<(Result | null)[]> {
  const sides = builds.map(({ folder }) => ({
    order: { scenario, heapMinutes, folder, sides: builds.length },
    // Plain JSON would turn a figure that is not a number into null, which divides as 0.
    driver: fork(DRIVER, {
      serialization: 'advanced',
      execArgv: [...process.execArgv, ROOMY_HEAP],
    }),
    result: null as Result | null,
  }));
  const hasFirstFailed = (): boolean => typeof sides[0]?.result === 'string';
  while (sides.some(({ result }) => result === null) && !hasFirstFailed()) {
    for (const side of sides) {
      if (!hasFirstFailed()) side.result ??= await takeTurn(side.driver, side.order);
    }
  }
  for (const { driver } of sides) if (driver.connected) driver.disconnect();
  return sides.map(({ result }) => result);
}
