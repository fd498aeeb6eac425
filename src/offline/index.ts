// What `import ... from 'palenque/games'` gives. See docs/scripts/offline.md.
import { createHash, randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { RefusedError } from '../base/refused-error.js';
import { SHIPPED_GAMES } from '../games/catalogue.js';
import type { Game } from '../games/engine/game.js';
import { type Seed, SEED_BYTES } from '../games/engine/seed.js';
import { ringGame } from '../games/ring/game.js';
import { offerInRing } from './fight-setup.js';
import { OfflineMatch } from './offline-match.js';
import { latestOf, packageChecker } from './package-check.js';
import {
  badArgument,
  checked,
  MOST_SEATS,
  offerAtSharedTable,
  offerAtTable,
  type Offered,
  offerInCasino,
} from './setup.js';
import { addLanguagesOf, shippedFile } from './shipped.js';
import type { GameInfo, Match, MatchSettings, PackageExport, PackageSettings } from './types.js';

export type * from '../protocol/views/index.js';
export type * from './types.js';
export { RefusedError };

const sitter = z.strictObject({
  name: z
    .string()
    .regex(/^\p{L}[\p{L}\d]{0,31}$/u, 'expected one word of up to 32 letters or digits')
    .exactOptional(),
  class: z.string().exactOptional(),
  level: z.number().exactOptional(),
  team: z.string().exactOptional(),
});

const settingsSchema = z.strictObject({
  seed: z.union([z.number(), z.string()], { error: 'expected a number or a text' }).optional(),
  seats: z
    .union([z.int().min(1).max(MOST_SEATS), z.array(sitter).max(MOST_SEATS)], {
      error: `expected a number from 1 to ${MOST_SEATS}, or a list such as [{ name: 'Ana' }]`,
    })
    .optional(),
  options: z.record(z.string(), z.unknown()).default({}),
});

/** Makes the offer from the game's module file, once and when it is first needed. */
function lazily(
  game: Game,
  offer: (file: unknown) => Offered,
  dataDir?: string,
): [string, () => Offered] {
  let offered: Offered | undefined;
  return [game.id, () => (offered ??= offer(shippedFile(`modules/${game.id}/config`, dataDir)))];
}

const OFFERS = new Map([
  ...SHIPPED_GAMES.table.map((game) => lazily(game, (file) => offerAtTable(game, file))),
  lazily(ringGame, offerInRing),
  ...SHIPPED_GAMES.casino.map((game) =>
    lazily(game, (file) => offerInCasino(game, file, shippedFile('config'))),
  ),
  ...SHIPPED_GAMES.shared.map((game) =>
    lazily(game, (file) => offerAtSharedTable(game, file, shippedFile('config'))),
  ),
]);

function infoOf([id, offered]: [string, () => Offered]): GameInfo {
  return {
    id,
    get seats(): number[] {
      return [...offered().seats];
    },
  };
}

const listed = [...OFFERS].map(infoOf);

/** The table games, the fight, the casino's games, and those of `addPackage`. */
export const games: readonly GameInfo[] = listed;

const packageSettings = z.strictObject({
  data: z.union([z.string(), z.instanceof(URL).transform((url) => fileURLToPath(url))], {
    error: "expected the package's data folder, as a path or a file URL",
  }),
});
const admit = packageChecker();

/** Offers the games of a package, given its default export. Throws a `RefusedError` if it is unfit. */
export function addPackage(exported: PackageExport, settings: PackageSettings): void {
  const dataDir = resolve(checked('settings', packageSettings, settings).data);
  let added: Game[];
  try {
    added = latestOf(admit(exported, dataDir, dataDir));
  } catch (error) {
    throw badArgument(`Cannot add the package of ${dataDir}: ${(error as Error).message}`);
  }
  addLanguagesOf(dataDir);
  for (const game of added) {
    const entry = lazily(game, (file) => offerAtTable(game, file), dataDir);
    OFFERS.set(...entry);
    listed.push(infoOf(entry));
  }
}

function seedFrom(given: number | string | undefined): Seed {
  if (given === undefined) return randomBytes(SEED_BYTES).toString('hex');
  const text = String(given);
  return /^[0-9a-f]{64}$/.test(text) ? text : createHash('sha256').update(text).digest('hex');
}

/** Starts a match. Throws a `RefusedError` that names whatever is wrong with its arguments. */
export function createMatch<Id extends string>(game: Id, settings: MatchSettings = {}): Match<Id> {
  const offered = OFFERS.get(game)?.();
  if (!offered) {
    const known = [...OFFERS.keys()].join(', ');
    throw new RefusedError(
      'not-found',
      `There is no game ${JSON.stringify(game)}. There are: ${known}.`,
    );
  }
  const { seed, seats, options } = checked('settings', settingsSchema, settings);
  return OfflineMatch.open(offered, offered.setUp(options, seats), seedFrom(seed));
}
