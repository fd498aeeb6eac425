import type { Database, Query } from './database.js';

/** A long deletion. It yields after each step, which reads and deletes a bounded number of rows. */
export type Sweep = Generator<undefined, void, void>;

type Key = (string | number)[];

const DELETED_PER_STEP = 200;
const READ_PER_STEP = 1000;

function keyColumns(database: Database, table: string): string[] {
  return database
    .query<{ name: string }>('SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk')
    .all(table)
    .map(({ name }) => name);
}

/** Deletes the rows with `id` in `column`, which must lead an index. */
export function* sweepByIndex(
  database: Database,
  table: string,
  column: string,
  id: number,
): Sweep {
  const key = keyColumns(database, table).join();
  const some = database.write(`DELETE FROM ${table} WHERE (${key}) IN (
    SELECT ${key} FROM ${table} WHERE ${column} = ? LIMIT ${DELETED_PER_STEP})`);
  while (some.run(id).changes > 0) yield;
}

/**
 * Deletes the rows that meet `condition`, in which `?1` is `id`, by walking the whole table. It
 * spares an index that every match would pay for and only an erasure would use.
 */
export function* sweepAlongKey(
  database: Database,
  table: string,
  condition: string,
  id: number,
): Sweep {
  const columns = keyColumns(database, table);
  const key = columns.join();
  const marks = (first: number): string => columns.map((_, at) => `?${first + at}`).join();
  const from = (first: number): string => `(${key}) >= (${marks(first)})`;
  const keyAt = (where: string, skipped: number): Query<{ key: string }> =>
    database.query(`SELECT json_array(${key}) AS key FROM ${table} WHERE ${where}
      ORDER BY ${key} LIMIT 1 OFFSET ${skipped}`);
  const parse = (row?: { key: string }): Key | undefined => row && (JSON.parse(row.key) as Key);
  const further = keyAt(from(1), READ_PER_STEP);
  const rest = `DELETE FROM ${table} WHERE (${condition}) AND ${from(2)}`;
  const upTo = database.write(`${rest} AND (${key}) < (${marks(2 + columns.length)})`);
  let start = parse(keyAt('true', 0).get());
  while (start) {
    const end = parse(further.get(...start));
    if (end) upTo.run(id, ...start, ...end);
    else database.write(rest).run(id, ...start);
    start = end;
    yield;
  }
}
