import { setImmediate as nextTurn } from 'node:timers/promises';
import Sqlite from 'libsql';
import { expect, it, onTestFinished, vi } from 'vitest';
import { HOUR, MINUTE } from '../../../src/base/duration.js';
import { Database } from '../../../src/mud/store/database.js';
import { PASSWORD, startMud, type TestMud } from '../../support/mud.js';

const ROWS = 2500;
/** Tables that grow with play, and a row of each for match `n` of account `a`. */
const GROWING = {
  history: "a, n, 0, 'chess', 'wins', NULL, 1, NULL",
  award_gains: "n, a, 0, '{}'",
  scored_results: "n, a, 'table:chess', '{}'",
  period_tallies: "'table:chess', 'day ' || n, a, 0, 1, 0, 0",
};
/** These hold only what is in play, or a configured number of rows. */
const SMALL =
  /^SCAN (slot_\w+|streak_records|news|agenda\w*|CONSTANT ROW|matches USING (COVERING )?INDEX unfinished_matches)/;

async function withHistory() {
  const mud = await startMud({ files: { 'config.yml': 'accounts: { erasure-wait: 1m }' } });
  const [ana, bea] = [await mud.player('Ana'), await mud.player('Bea')];
  for (const [table, row] of Object.entries(GROWING))
    mud.server.database.execute(`WITH RECURSIVE matches (n) AS (
        SELECT 1000 UNION ALL SELECT n + 1 FROM matches LIMIT ${ROWS})
      INSERT INTO ${table} SELECT ${row} FROM matches, (SELECT 1 AS a UNION SELECT 2)`);
  for (const line of ['borrar personaje', PASSWORD, 'Ana']) await ana.type(line);
  return { mud, bea };
}

function rowsOf({ server: { database } }: TestMud, id: number) {
  return Object.keys(GROWING).map(
    (table) =>
      database
        .query<{ n: number }>(`SELECT count(*) AS n FROM ${table} WHERE account_id = ?`)
        .get(id)!.n,
  );
}

/** Collects the text of each statement that is run. */
function watchStatements() {
  const ran = new Set<string>();
  for (const kind of ['query', 'write'] as const) {
    const prepare: (sql: string) => object = Database.prototype[kind];
    const spy = vi.spyOn(Database.prototype, kind).mockImplementation(function (
      this: Database,
      sql: string,
    ) {
      const runners = Object.entries(prepare.call(this, sql)).map(([name, run]) => [
        name,
        (...values: unknown[]) => (ran.add(sql), run(...values)),
      ]);
      return Object.fromEntries(runners);
    });
    onTestFinished(() => spy.mockRestore());
  }
  return ran;
}

it('renames and erases without reading through any table that grows', async () => {
  const ran = watchStatements();
  const { mud } = await withHistory();
  ran.clear();
  expect(await mud.exec('renombrar Bea Eva')).toMatchObject({ ok: true });
  await mud.advance(MINUTE);
  expect(rowsOf(mud, 1)).toEqual([0, 0, 0, 0]);
  const statements = [...ran];
  // libsql leaves an explained write open, so the plans are asked of a database that commits nothing.
  const idle = new Sqlite(':memory:');
  const parts = mud.server.database.query<{ sql: string }>(
    "SELECT sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid",
  );
  for (const { sql } of parts.all()) idle.exec(sql);
  const scans = statements
    .filter(
      (sql) => !/count\(\*\) AS n FROM \w+ WHERE account_id|LIMIT 1( OFFSET 0)?$|pragma_/.test(sql),
    )
    .flatMap((sql) =>
      (idle.prepare(`EXPLAIN QUERY PLAN ${sql}`).all() as { detail: string }[])
        .filter(({ detail }) => detail.startsWith('SCAN') && !SMALL.test(detail))
        .map(({ detail }) => `${detail}: ${sql}`),
    );
  idle.close();
  expect(ran.size).toBeGreaterThan(20);
  expect(scans).toEqual([]);
});

it('erases a long history a little in each turn, and finishes after a restart', async () => {
  const { mud } = await withHistory();
  const left = () => rowsOf(mud, 1).reduce((sum, count) => sum + count);
  mud.clock.advance(MINUTE);
  for (let before = left(); before > 2 * ROWS; before = left()) {
    await nextTurn();
    expect(before - left()).toBeLessThanOrEqual(1000);
  }
  await mud.restart();
  expect(left()).toBeGreaterThan(0);
  expect(await mud.exec('ficha Ana')).toMatchObject({ ok: false });
  await mud.advance(HOUR);
  expect([left(), rowsOf(mud, 2)]).toEqual([0, [ROWS, ROWS, ROWS, ROWS]]);
  expect(mud.server.database.query('SELECT 1 FROM erasures').all()).toEqual([]);
});

it('keeps ignoring someone who is renamed, whether the listener is there or away', async () => {
  const mud = await startMud();
  const [ana, bea, cruz] = [
    await mud.player('Ana'),
    await mud.player('Bea'),
    await mud.player('Cruz'),
  ];
  for (const player of [bea, cruz]) await player.type('ignorar Ana');
  await ana.type('decir uno');
  await cruz.drop();
  await mud.exec('renombrar Ana Eva');
  await ana.type('decir dos');
  expect(bea.read()).not.toMatch(/uno|dos/);
  expect(await ana.command('correo Cruz hola')).toMatchObject({ code: 'not-allowed' });
  await bea.type('ignorar Eva');
  await ana.type('decir tres');
  expect(bea.read()).toContain('tres');
});
