import { z } from 'zod';
import type { CasinoGame } from '../games/casino/casino-game.js';
import type { SharedGame } from '../games/casino/shared/shared-game.js';
import type { GameRegistry } from '../games/engine/registry.js';
import type { Rng } from '../games/engine/rng.js';
import type { Seed } from '../games/engine/seed.js';
import type { ConfigPart } from '../mud/config/part.js';
import { auditCommand } from '../mud/economy/audit.js';
import type { Mud } from '../mud/mud.js';
import type { Database } from '../mud/store/database.js';
import type { Schema } from '../mud/store/migrations.js';

export type Games = GameRegistry<CasinoGame, SharedGame>;

/** A pure function that takes too long for the main thread. `cli/job-worker.ts` lists them all. */
export type Job<Input, Result> = (input: Input, games: Games) => Result;

/** Runs a job without holding up the server. Its input and result are plain data. */
export type OffThread = <Input, Result>(job: Job<Input, Result>, input: Input) => Promise<Result>;

/** What the server hands to every feature. */
export interface Context extends Mud {
  readonly games: Games;
  readonly newSeed: () => Seed;
  /** For chance outside matches, such as a bot's class. */
  readonly rng: Rng;
  readonly offThread: OffThread;
  /** What another feature provides. It is installed first if need be, so order never matters. */
  readonly use: <Provided>(feature: Feature<Provided>) => Provided;
}

/** The parts of the context that one class or command uses. */
export type Needs<Name extends keyof Context> = Pick<Context, Name>;

/** All that the server knows of a feature. Its members are its phases, in the order they run. */
export interface Feature<Provided = unknown> {
  config?(games: Games): readonly ConfigPart<unknown>[];
  readonly schemas?: readonly Schema[];
  /** Its JSON files in the home, by name, for checking a backup. */
  readonly documents?: Readonly<Record<string, z.ZodType>>;
  /** Adds its commands and listeners, and gives what other features may use. */
  install(context: Context): Provided;
  /** Only at the first start on a backup, whose seeds may have been shown since. */
  afterRestore?(provided: Provided, context: Context): void;
  /** Takes up what the server stopped in. */
  recover?(provided: Provided, context: Context): void;
  /** The ids under which it holds stakes. After recovery, all other stakes are returned. */
  stakesInPlay?(database: Database): readonly number[];
}

export function holdsStakes(
  features: readonly Feature[],
  database: Database,
): (id: number) => boolean {
  const ids = new Set(features.flatMap((feature) => feature.stakesInPlay?.(database) ?? []));
  return (id) => ids.has(id);
}

/** Runs the phases from installation on. */
export function startFeatures(features: readonly Feature[], given: Omit<Context, 'use'>): Context {
  const installed = new Map<Feature, unknown>();
  const use = <Provided>(feature: Feature<Provided>): Provided => {
    if (!installed.has(feature)) installed.set(feature, feature.install(context));
    return installed.get(feature) as Provided;
  };
  const context = { ...given, use };
  const { database, commands, restartRefunds } = context;
  for (const feature of features) use(feature);
  if (database.isCopy) {
    for (const feature of features) feature.afterRestore?.(use(feature), context);
    database.clearCopyMark();
  }
  for (const feature of features) feature.recover?.(use(feature), context);
  restartRefunds.refundAllBut(holdsStakes(features, database));
  commands.addStaff(auditCommand(database, () => holdsStakes(features, database)));
  return context;
}
