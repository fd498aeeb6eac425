import { z } from 'zod';
import { LANGUAGES } from '../base/text/message.js';
import { SHIPPED_GAMES } from '../games/catalogue.js';
import type { Game } from '../games/engine/game.js';
import { type DefinedGame, TABLE_FAMILIES } from '../games/kit/define-game.js';
import { Layer } from '../mud/config/layer.js';
import { readYamlFile } from '../mud/config/yaml-file.js';

// What a game package must be, on a server and offline.
const method = z.custom((value) => typeof value === 'function', { error: 'expected a function' });
const withMethods = (names: string): z.ZodType =>
  z.object(Object.fromEntries(names.split(' ').map((name) => [name, method])));

/** A package may be plain JavaScript, which no compiler has held to the contract. */
const gameShape = z.object({
  id: z.string().regex(/^[a-z][a-z\d-]*$/, { error: 'expected lower-case letters, digits or -' }),
  version: z.int().min(1),
  family: z.enum(TABLE_FAMILIES),
  messages: z.object({ keys: z.record(z.string(), z.array(z.string())) }),
  options: z.instanceof(z.ZodType),
  look: z.instanceof(z.ZodType),
  seats: method,
  bounds: method,
  rules: withMethods('start apply waiting wakeAt view legal auto out outcome'),
  notation: withMethods('parse print'),
  presentation: withMethods('draw describe narrate answers guide toGmcp'),
  bot: withMethods('choose'),
});

function gamesIn(exported: unknown): DefinedGame[] {
  const games: unknown[] = [exported ?? []].flat();
  if (games.length === 0) throw new Error('its default export must be a game, or a list of games');
  const issues = games.flatMap((game) => gameShape.safeParse(game).error?.issues ?? []);
  if (issues.length === 0) return games as DefinedGame[];
  const faults = issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new Error(`its default export is not a game (${faults.join('; ')})`);
}

/** A package words and configures its own games, and nothing else of the server. */
function checkDataFiles(dataDir: string, games: readonly Game[]): void {
  const expected = games.flatMap(({ id }) => [
    `modules/${id}/config.yml`,
    ...LANGUAGES.map((language) => `lang/${language}/modules/${id}/messages.yml`),
  ]);
  const layer = new Layer([dataDir], readYamlFile);
  const found = ['', ...layer.topFolders()].flatMap((top) => [...layer.filesUnder(top).keys()]);
  const missing = expected.find((path) => !found.includes(path));
  if (missing !== undefined) throw new Error(`it has no data/${missing}`);
  const stray = found.find((path) => !expected.includes(path));
  if (stray !== undefined) throw new Error(`data/${stray} is not a file of its games`);
}

type PackageChecker = (exported: unknown, dataDir: string, name: string) => DefinedGame[];

/** Gives the games of one package after another, and throws with the cause if one is unfit. */
export function packageChecker(): PackageChecker {
  const owners = new Map(SHIPPED_GAMES.recorded.map(({ id }) => [id, 'Palenque']));
  return (exported, dataDir, name) => {
    const games = gamesIn(exported);
    const taken = games.find(({ id }) => owners.has(id));
    if (taken) throw new Error(`${owners.get(taken.id) ?? ''} already has a game "${taken.id}"`);
    checkDataFiles(dataDir, games);
    for (const { id } of games) owners.set(id, name);
    return games;
  };
}

/** A package keeps its older rules beside the present ones, for their records. */
export function latestOf(games: readonly Game[]): Game[] {
  const ascending = games.toSorted((one, other) => one.version - other.version);
  return [...new Map(ascending.map((game) => [game.id, game])).values()];
}
