import { resolve } from 'node:path';
import { askBackup, type OwnerAnswer } from '../mud/net/owner-socket.js';
import { copyHome, copyLiveHome } from '../mud/store/home-copy.js';
import type { Needs } from '../rooms/feature.js';
import { askIfRunning } from './exec.js';
import { causeOf, Failure } from './failure.js';

function succeeded(homeDir: string, destination: string): string {
  return `${homeDir} is backed up in ${destination}.`;
}

function failed(destination: string, error: unknown): string {
  return `Cannot back up to ${destination}: ${causeOf(error)}.`;
}

/** A running server's backups, made one after another while play goes on. */
export class LiveBackups {
  private last: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(private readonly parts: Needs<'homeDir' | 'database' | 'units' | 'log'>) {}

  make(destination: string): Promise<OwnerAnswer> {
    const answer = this.last.then(() => this.write(destination));
    this.last = answer;
    return answer;
  }

  /** Waits for the one under way, which needs the database open, and refuses the rest. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.last;
  }

  private async write(destination: string): Promise<OwnerAnswer> {
    const { homeDir, database, units, log } = this.parts;
    let answer = { ok: true, text: succeeded(homeDir, destination) };
    try {
      if (this.isClosed) throw new Error('the server is stopping');
      units.endTurn();
      await copyLiveHome(homeDir, database, destination);
    } catch (error) {
      answer = { ok: false, text: failed(destination, error) };
    }
    log.info({ destination, ok: answer.ok }, 'backup');
    return answer;
  }
}

/** Copies a home, whether or not its server is running. */
export async function backup(home: string, to: string): Promise<void> {
  const [homeDir, destination] = [resolve(home), resolve(to)];
  if (await askIfRunning(homeDir, askBackup(homeDir, destination))) return;
  const { inspectHome } = await import('./home.js');
  inspectHome(homeDir, (database) => {
    try {
      copyHome(homeDir, database, destination);
    } catch (error) {
      throw new Failure(failed(destination, error));
    }
  });
  console.log(succeeded(homeDir, destination));
}
