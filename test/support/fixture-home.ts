import { createHash } from 'node:crypto';
import { cpSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from '../../src/mud/store/database.js';
import { temporaryHome } from './homes.js';

export const FIXTURE = join(import.meta.dirname, '../fixtures/home-1');

/** A copy of the first release's home, inside a folder that goes when the test ends. */
export function fixtureHome() {
  const home = join(temporaryHome(), 'home');
  cpSync(FIXTURE, home, { recursive: true });
  return home;
}

/** Every name under a folder, with a hash of each file's bytes. */
export function fingerprint(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return names.map((name) => {
    const path = join(folder, name);
    const bytes = statSync(path).isFile() ? readFileSync(path) : '';
    return `${name} ${createHash('sha256').update(bytes).digest('hex')}`;
  });
}

/** Changes a stopped home's database behind the server's back. */
export function tamper(home: string, sql: string) {
  const database = Database.open(join(home, 'palenque.db'));
  database.execute(sql);
  database.commit();
  database.close();
}
