import { existsSync } from 'node:fs';
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { SHIPPED_GAMES } from '../games/catalogue.js';
import type { Game } from '../games/engine/game.js';
import { GameRegistry } from '../games/engine/registry.js';
import { wordingFaults } from '../games/kit/messages.js';
import { languagesConfig } from '../mud/config/languages.js';
import { Layer } from '../mud/config/layer.js';
import { type ConfigPart, configSection, derivedConfig, MAIN_FILE } from '../mud/config/part.js';
import { validate } from '../mud/config/validate.js';
import { readYamlFile } from '../mud/config/yaml-file.js';
import { latestOf, packageChecker } from '../offline/package-check.js';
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
  /** By data folder, the games of its package. */
  readonly packages: ReadonlyMap<string, readonly Game[]>;
}

export const NO_PACKAGES: HomeGames = {
  names: [],
  installedIn: '',
  registry: SHIPPED_GAMES,
  dataDirs: [],
  packages: new Map(),
};

async function importGames(name: string, installedIn: string): Promise<unknown> {
  if (!existsSync(join(installedIn, PACKAGES_FOLDER, name))) {
    throw new Error(
      `it is not installed in ${installedIn}. Install it there, or take it out of "games" in ${MAIN_FILE}`,
    );
  }
  const query = new URLSearchParams({ name, in: pathToFileURL(join(installedIn, '/')).href });
  const loaded = (await import(`${INSTALLED}?${query.toString()}`)) as { default?: unknown };
  return loaded.default;
}

/** Throws a `Failure` that names the package at fault. */
export async function loadPackages({ names, installedIn }: PackageList): Promise<HomeGames> {
  if (names.length === 0) return NO_PACKAGES;
  register('./package-hooks.js', import.meta.url);
  const admit = packageChecker();
  const packages = new Map<string, Game[]>();
  for (const name of new Set(names)) {
    try {
      const dataDir = join(installedIn, PACKAGES_FOLDER, name, 'data');
      packages.set(dataDir, admit(await importGames(name, installedIn), dataDir, name));
    } catch (error) {
      throw new Failure(`Cannot load the game package ${name}: ${causeOf(error)}`);
    }
  }
  const added = [...packages.values()].flat();
  const table = [...SHIPPED_GAMES.table, ...latestOf(added)];
  const { casino, shared, instant, all } = SHIPPED_GAMES;
  const current = new Set<Game>([...table, ...casino, ...shared]);
  const others = [...all, ...added].filter((game) => !current.has(game));
  return {
    names,
    installedIn,
    dataDirs: [...packages.keys()],
    packages,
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
