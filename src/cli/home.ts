import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type ConfigCache, Configuration, formatProblem } from '../mud/config/configuration.js';
import { SHIPPED_DATA_DIR } from '../mud/config/paths.js';
import { Database, DatabaseInUse } from '../mud/store/database.js';
import { NewerFormat, migrate } from '../mud/store/migrations.js';
import { Failure, causeOf } from './failure.js';
import { CONFIG_PARTS, SCHEMAS } from './wiring/manifest.js';

const DATABASE_FILE = 'palenque.db';
/** The home holds password hashes and the seeds of running matches. */
const OWNER_ONLY = 0o700;

export function loadConfiguration(homeDir: string, cache?: ConfigCache): Configuration {
  const loaded = Configuration.load({ dataDir: SHIPPED_DATA_DIR, homeDir, cache }, CONFIG_PARTS);
  if (Array.isArray(loaded)) throw new Failure(loaded.map(formatProblem).join('\n'));
  return loaded;
}

export function createHome(homeDir: string): void {
  try {
    mkdirSync(homeDir, { recursive: true, mode: OWNER_ONLY });
  } catch (error) {
    throw new Failure(`Cannot create the home ${homeDir}: ${causeOf(error)}`);
  }
}

/** For a command that only makes sense on a home that a server has used. */
export function openExistingDatabase(homeDir: string): Database {
  if (existsSync(join(homeDir, DATABASE_FILE))) return openDatabase(homeDir);
  throw new Failure(`${homeDir} is not a server's home. Name one with --home.`);
}

/** Locks the home, and brings its database up to date. */
export function openDatabase(homeDir: string): Database {
  const path = join(homeDir, DATABASE_FILE);
  let database: Database | undefined;
  try {
    database = Database.open(path);
    migrate(database, SCHEMAS);
    return database;
  } catch (error) {
    database?.close();
    if (error instanceof DatabaseInUse) {
      throw new Failure(
        `Another server is already running on ${homeDir}. Stop it, or use another --home.`,
      );
    }
    if (error instanceof NewerFormat) {
      throw new Failure(`${path} was written by a newer release: ${error.message}.`);
    }
    throw new Failure(`Cannot open ${path}: ${causeOf(error)}`);
  }
}
