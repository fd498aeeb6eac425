import type { Lab } from './lab.js';

export const ROUNDS = 7;

export interface Pair<Value> {
  readonly palenque: Value;
  readonly floor: Value;
}

/** One row of the report. */
export interface Figure {
  readonly label: string;
  readonly rounds: readonly Pair<number>[];
  /** The highest ratio to the floor that passes. Without one, the figure is only reported. */
  readonly target?: number | undefined;
  /** The highest ratio to the first release that passes, when run against it. */
  readonly ofRelease1?: number;
  /** Printed below it. */
  readonly note?: string;
}

export interface Scenario {
  /** As typed after `npm run bench --`. */
  readonly name: string;
  readonly title: string;
  /** How long it runs on purpose. One that sets this runs only when named, or with `--all`. */
  readonly lastsMs?: number;
  /** It measures the working tree's source in the driver, so no other commit can run it. */
  readonly isServerless?: boolean;
  run(lab: Lab): Promise<Figure[]>;
}

let handOver = (): Promise<void> => Promise.resolve();

export function betweenRounds(wait: () => Promise<void>): void {
  handOver = wait;
}

/** With `--against`, waits while the other build has a round. Nothing may be under way. */
function awaitRound(): Promise<void> {
  return handOver();
}

/** Measures the servers in turn, so that a busy spell of the machine falls on both. */
export function inRounds<Side, Sample>(
  sides: Pair<Side>,
  measure: (side: Side) => Promise<Sample>,
): Promise<Pair<Sample>[]> {
  return afterWarmUp(async () => ({
    palenque: await measure(sides.palenque),
    floor: await measure(sides.floor),
  }));
}

export async function afterWarmUp<Sample>(round: () => Promise<Sample>): Promise<Sample[]> {
  const rounds: Sample[] = [];
  while (rounds.length <= ROUNDS) {
    await awaitRound();
    rounds.push(await round());
  }
  return rounds.slice(1);
}

export function figureOf<Sample>(
  label: string,
  rounds: readonly Pair<Sample>[],
  read: (sample: Sample) => number,
): Figure {
  return {
    label,
    rounds: rounds.map(({ palenque, floor }) => ({ palenque: read(palenque), floor: read(floor) })),
  };
}
