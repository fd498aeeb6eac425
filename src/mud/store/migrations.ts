import type { Database } from './database.js';

/** A feature's tables. Steps are only ever appended: their count is the stored format version. */
export interface Schema {
  readonly name: string;
  readonly steps: readonly string[];
}

export class NewerFormat extends Error {}

function storedVersions(database: Database): Map<string, number> {
  const exists = database.query(`SELECT 1 FROM sqlite_schema WHERE name = 'formats'`).get();
  if (!exists) return new Map();
  const rows = database.query<{ name: string; version: number }>('SELECT * FROM formats').all();
  return new Map(rows.map(({ name, version }) => [name, version]));
}

/** Brings every schema up to date in one transaction. A newer database is left as it is. */
export function migrate(database: Database, schemas: readonly Schema[]): void {
  const stored = storedVersions(database);
  for (const [name, version] of stored) {
    const known = schemas.find((schema) => schema.name === name)?.steps.length ?? 0;
    if (version > known) {
      throw new NewerFormat(`"${name}" is in format ${version}, and this release reads ${known}`);
    }
  }
  for (const { name, steps } of schemas) {
    const pending = steps.slice(stored.get(name) ?? 0);
    if (pending.length === 0) continue;
    database.execute(
      'CREATE TABLE IF NOT EXISTS formats (name TEXT PRIMARY KEY, version INTEGER NOT NULL) STRICT',
    );
    for (const step of pending) database.execute(step);
    database.write('INSERT OR REPLACE INTO formats VALUES (?, ?)').run(name, steps.length);
  }
  database.commit();
}
