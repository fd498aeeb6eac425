import { resolve } from 'node:path';
import { type OwnerAnswer, askBackup } from '../mud/net/owner-socket.js';
import type { Database } from '../mud/store/database.js';
import { copyHome } from '../mud/store/home-copy.js';
import { askIfRunning } from './exec.js';
import { Failure, causeOf } from './failure.js';

/** Done by whoever holds the database: the server, or else the command line. */
export function writeBackup(homeDir: string, database: Database, destination: string): OwnerAnswer {
  try {
    copyHome(homeDir, database, destination);
    return { ok: true, text: `${homeDir} is backed up in ${destination}.` };
  } catch (error) {
    return { ok: false, text: `Cannot back up to ${destination}: ${causeOf(error)}.` };
  }
}

/** Copies a home, whether or not its server is running. */
export async function backup(home: string, to: string): Promise<void> {
  const [homeDir, destination] = [resolve(home), resolve(to)];
  if (await askIfRunning(homeDir, askBackup(homeDir, destination))) return;
  const { inspectHome } = await import('./home.js');
  const { ok, text } = inspectHome(homeDir, (database) =>
    writeBackup(homeDir, database, destination),
  );
  if (!ok) throw new Failure(text);
  console.log(text);
}
