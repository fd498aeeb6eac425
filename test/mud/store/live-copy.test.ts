import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Database } from '../../../src/mud/store/database.js';
import { DATABASE_FILE, copyLiveHome } from '../../../src/mud/store/home-copy.js';
import { temporaryHome, writeFiles } from '../../support/homes.js';

/** Each is far more than the log holds before SQLite folds it into the file. */
const REWRITE = 'UPDATE things SET era = era + 1, filling = randomblob(4000)';

function setUp() {
  const home = temporaryHome({ 'era.json': '1' });
  const path = join(home, DATABASE_FILE);
  const database = Database.open(path);
  onTestFinished(() => database.close());
  const commit = (sql: string) => {
    database.execute(sql);
    database.commit();
  };
  commit(`CREATE TABLE things (era, filling);
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1500)
    INSERT INTO things SELECT 0, randomblob(4000) FROM n`);
  // Small, so it is still in the log.
  commit('CREATE TABLE latest AS SELECT 1');
  const copy = join(temporaryHome(), "l'año #1?");
  const changed = () => statSync(path, { bigint: true }).mtimeNs;
  return { home, path, database, commit, copy, changed };
}

describe('a copy of a home in use', () => {
  it('is of the moment at which it began, whatever is written meanwhile', async () => {
    const { home, database, commit, copy, changed } = setUp();
    const copying = copyLiveHome(home, database, copy);
    const before = changed();
    commit(REWRITE);
    commit(REWRITE);
    writeFiles(home, { 'era.json': '2' });
    expect(changed()).toBe(before);
    await copying;
    expect(readdirSync(copy).sort()).toEqual(['era.json', DATABASE_FILE]);
    expect(readFileSync(join(copy, 'era.json'), 'utf8')).toBe('1');
    const restored = Database.open(join(copy, DATABASE_FILE));
    onTestFinished(() => restored.close());
    const eras = 'SELECT era, count(*) AS count FROM things, latest GROUP BY era';
    expect(restored.query(eras).all()).toEqual([{ era: 0, count: 1500 }]);
    expect([restored.damage(), restored.isCopy]).toEqual([[], true]);
    expect(database.query(eras).all()).toEqual([{ era: 2, count: 1500 }]);
    commit(REWRITE);
    expect(changed()).not.toBe(before);
  });

  it('puts off the clearing of the log after an erasure until it is done', async () => {
    const { home, path, database, commit, copy, changed } = setUp();
    const copying = copyLiveHome(home, database, copy);
    const before = changed();
    database.leaveNoTrace();
    commit('DELETE FROM things');
    expect(changed()).toBe(before);
    await copying;
    expect(statSync(`${path}-wal`).size).toBe(0);
  });

  it('leaves the home locked against other processes', async () => {
    const { home, path, database, copy } = setUp();
    await copyLiveHome(home, database, copy);
    const read = `new (require('libsql'))(process.argv[1]).exec('SELECT * FROM latest')`;
    expect(() => execFileSync(process.execPath, ['-e', read, path], { stdio: 'pipe' })).toThrow(
      'SQLITE_BUSY',
    );
  });

  it('lets the log be folded again after a failure', async () => {
    const { database, commit, copy, changed } = setUp();
    await expect(database.copyInBackground(join(copy, 'nowhere'))).rejects.toThrow(
      'unable to open',
    );
    const before = changed();
    commit(REWRITE);
    expect(changed()).not.toBe(before);
  });
});
