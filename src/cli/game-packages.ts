import { existsSync } from 'node:fs';
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { LANGUAGES } from '../base/text/message.js';
import { SHIPPED_GAMES } from '../games/catalogue.js';
import type { Game } from '../games/engine/game.js';
import { GameRegistry } from '../games/engine/registry.js';
import { type DefinedGame, TABLE_FAMILIES } from '../games/kit/define-game.js';
import { wordingFaults } from '../games/kit/messages.js';
import { languagesConfig } from '../mud/config/languages.js';
import { Layer } from '../mud/config/layer.js';
import { type ConfigPart, configSection, derivedConfig, MAIN_FILE } from '../mud/config/part.js';
import { validate } from '../mud/config/validate.js';
import { readYamlFile } from '../mud/config/yaml-file.js';
import { causeOf, Failure } from './failure.js';
import { INSTALLED } from './package-hooks.js';

export const PACKAGES_FOLDER = 'node_modules';

const packageName = z.string().regex(/^(@\w[\w.-]*\/)?\w[\w.-]*$/, {
  error: 'expected the name of a package installed in the home',
});
const packageNames = z.array(packageName).default([]);
const packagesConfig = configSection('games', packageNames);

/** Which packages to load, and from where. Plain data, so that a worker thread loads the same. */
export interface PackageList {
  readonly names: readonly string[];
  readonly installedIn: string;
}

/** The shipped games and those of a home's packages. */
export interface HomeGames extends PackageList {
  readonly registry: typeof SHIPPED_GAMES;
  readonly dataDirs: readonly string[];
}

export const NO_PACKAGES: HomeGames = {
  names: [],
  installedIn: '',
  registry: SHIPPED_GAMES,
  dataDirs: [],
};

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

async function importGames(name: string, installedIn: string): Promise<DefinedGame[]> {
  if (!existsSync(join(installedIn, PACKAGES_FOLDER, name))) {
    throw new Error(
      `it is not installed in ${installedIn}. Install it there, or take it out of "games" in ${MAIN_FILE}`,
    );
  }
  const query = new URLSearchParams({ name, in: pathToFileURL(join(installedIn, '/')).href });
  const loaded = (await import(`${INSTALLED}?${query.toString()}`)) as { default?: unknown };
  return gamesIn(loaded.default);
}

/** Throws a `Failure` that names the package at fault. */
export async function loadPackages({ names, installedIn }: PackageList): Promise<HomeGames> {
  if (names.length === 0) return NO_PACKAGES;
  register('./package-hooks.js', import.meta.url);
  const owners = new Map(SHIPPED_GAMES.recorded.map(({ id }) => [id, 'Palenque']));
  const added: Game[] = [];
  const dataDirs: string[] = [];
  for (const name of new Set(names)) {
    try {
      const games = await importGames(name, installedIn);
      const taken = games.find(({ id }) => owners.has(id));
      if (taken) throw new Error(`${owners.get(taken.id) ?? ''} already has a game "${taken.id}"`);
      const dataDir = join(installedIn, PACKAGES_FOLDER, name, 'data');
      checkDataFiles(dataDir, games);
      for (const { id } of games) owners.set(id, name);
      added.push(...games);
      dataDirs.push(dataDir);
    } catch (error) {
      throw new Failure(`Cannot load the game package ${name}: ${causeOf(error)}`);
    }
  }
  const ascending = added.toSorted((one, other) => one.version - other.version);
  const latest = new Map(ascending.map((game) => [game.id, game]));
  const table = [...SHIPPED_GAMES.table, ...latest.values()];
  const { casino, shared, instant, all } = SHIPPED_GAMES;
  const current = new Set<Game>([...table, ...casino, ...shared]);
  const others = [...all, ...added].filter((game) => !current.has(game));
  return {
    names,
    installedIn,
    dataDirs,
    registry: new GameRegistry(table, casino, others, shared, instant),
  };
}

/** A config.yml that is wrong names no package here: reading the configuration reports it. */
export function loadHomeGames(homeDir: string, installedIn: string = homeDir): Promise<HomeGames> {
  const tree = new Layer([homeDir], readYamlFile).open(MAIN_FILE)?.tree;
  const reading = tree ? validate(packageNames, tree, ['games']) : [];
  return loadPackages({ names: Array.isArray(reading) ? [] : reading.value, installedIn });
}

/** Holds `games` to the packages that are loaded, and the languages to their games. */
export function homeGamesConfig({ names, registry }: HomeGames): ConfigPart<void> {
  return derivedConfig((get, report) => {
    if (get(packagesConfig).join() !== names.join())
      report(MAIN_FILE, 'games', 'packages are loaded at the start: restart the server');
    for (const { language, key, fault } of wordingFaults(get(languagesConfig), registry.all)) {
      const [prefix = '', ...path] = key.split('.');
      const isGame = registry.all.some(({ id }) => id === prefix);
      const file = isGame ? `modules/${prefix}/messages` : prefix;
      report(`lang/${language}/${file}.yml`, path, fault);
    }
  });
}
