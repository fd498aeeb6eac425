import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { syncToDisk } from '../../src/mud/store/files.js';
import { DATABASE_FILE } from '../../src/mud/store/home-copy.js';
import { LETTER_FOR_DIGIT, NAME_PREFIX } from './characters.js';
import Sqlite from 'libsql';

export interface Population {
  readonly accounts: number;
  readonly matches: number;
  readonly letters: number;
}

const CACHE_KB = 1_000_000;
const MATCHES_AT_ONCE = 10_000;
/** The two characters who played the real match. */
const FOUNDERS = 2;
/** Each account has this many friends on either side of it. */
const NEIGHBOURS = 2;
const LETTER = 'Mañana a las diez estoy en la taberna. ¿Jugamos la revancha?';

/** The numbers from `first` to `last`, as the column `n` of `series`. */
function series(first: number, last: number): string {
  return `WITH RECURSIVE series(n) AS (SELECT ${first} UNION ALL SELECT n + 1 FROM series WHERE n < ${last})`;
}

/** `nameOf`, in SQL. */
function nameSql(index: string): string {
  const suffix = Array.from(LETTER_FOR_DIGIT).reduce(
    (sql, letter, digit) => `replace(${sql}, '${digit}', '${letter}')`,
    index,
  );
  return `'${NAME_PREFIX}' || ${suffix}`;
}

function accountsSql({ accounts }: Population): string {
  const ids = series(FOUNDERS + 1, accounts);
  const name = nameSql('n - 1');
  return `
    ${ids} INSERT INTO accounts (id, name, folded_name, password_hash, preferences, created_at)
      SELECT n, ${name}, lower(${name}), password_hash, preferences, created_at
      FROM series, (SELECT * FROM accounts WHERE id = 1);
    ${ids} INSERT INTO grants SELECT n, reason, asset, at
      FROM series, (SELECT * FROM grants WHERE account_id = 1);
    ${ids} INSERT INTO balances SELECT 'wallet:' || n, asset, amount
      FROM series, (SELECT * FROM balances WHERE holder = 'wallet:1');
    ${ids} INSERT INTO standings
      SELECT board, n, points, n % 20, draws, losses, 1000 + n * 7 % 1000, deviation, volatility,
      rated_at, settled_until, settled
      FROM series, (SELECT * FROM standings WHERE account_id = 1);`;
}

/** Who sits in the copy `n` of the real match where a founder sat. */
function playerSql(founder: string, accounts: number): string {
  return `(2 * n + ${founder}) % ${accounts} + 1`;
}

/** Copies of the real match and its transfers, in columns that every release has. */
function matchesSql(first: number, last: number, accounts: number): string {
  const ids = series(first, last);
  const holder = (column: string): string => `CASE
    WHEN ${column} LIKE 'wallet:%' THEN 'wallet:' || (${playerSql(`substr(${column}, 8)`, accounts)})
    WHEN ${column} LIKE 'escrow:%' THEN 'escrow:' || n ELSE ${column} END`;
  return `
    ${ids} INSERT INTO matches
      (id, game, version, options_hash, entrants, seed, started_at, ended_at, inputs, outcome)
      SELECT n, game, version, options_hash, entrants, seed, started_at, ended_at, inputs, outcome
      FROM series CROSS JOIN real_match;
    ${ids} INSERT INTO transfers
      SELECT NULL, at, ${holder('source')}, ${holder('target')}, asset, amount, reason, n
      FROM series CROSS JOIN real_transfers;
    UPDATE last_id SET id = ${last};`;
}

function historySql({ accounts, matches }: Population): string {
  const player = (founder: string): string => playerSql(founder, accounts);
  return `
    ${series(2, matches)} INSERT INTO history
      SELECT ${player('account_id')}, n, at, game, verdict, rival, rivals, ${player('rival_id')}
      FROM series CROSS JOIN real_history ORDER BY 1, 2;`;
}

/** Letters come to each mailbox in turn, as they would over time, and every third is unread. */
function communitySql({ accounts, letters }: Population): string {
  const round = `n / ${accounts}`;
  return `
    ${series(0, letters - 1)} INSERT INTO letters (recipient_id, number, sender_id, at, is_read, words)
    SELECT n % ${accounts} + 1, ${round} + 1, (n + ${round} + 1) % ${accounts} + 1, created_at,
      ${round} % 3 > 0, '${LETTER}'
    FROM series, (SELECT created_at FROM accounts WHERE id = 1) WHERE n < ${letters};
    ${series(-NEIGHBOURS, NEIGHBOURS)} INSERT INTO friendships
    SELECT id, id + n, 'friend' FROM accounts, series WHERE n <> 0 AND id + n BETWEEN 1 AND ${accounts};`;
}

/**
 * Multiplies the rows of a stopped home in which two characters have played one staked match.
 * The copies have the size and spread of real rows, but the ledger no longer adds up.
 */
function multiplying(home: string, insert: (sqlite: Sqlite.Database) => void): void {
  const sqlite = new Sqlite(join(home, DATABASE_FILE));
  sqlite.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF;
    PRAGMA cache_size = -${CACHE_KB}; BEGIN;
    CREATE TEMP TABLE real_match AS SELECT * FROM matches;
    CREATE TEMP TABLE real_history AS SELECT * FROM history;
    CREATE TEMP TABLE real_transfers AS SELECT * FROM transfers WHERE source <> 'mint';`);
  insert(sqlite);
  sqlite.exec('COMMIT; PRAGMA shrink_memory;');
  sqlite.close();
  syncToDisk(join(home, DATABASE_FILE));
}

/** Adds matches between the two until the file has so many bytes. It works on any release's home. */
export function fillToSize(home: string, bytes: number): void {
  multiplying(home, (sqlite) => {
    const isSmall = sqlite.prepare(
      'SELECT 1 FROM pragma_page_count, pragma_page_size WHERE page_count * page_size < ?',
    );
    for (let next = 2; isSmall.all([bytes]).length > 0; next += MATCHES_AT_ONCE)
      sqlite.exec(matchesSql(next, next + MATCHES_AT_ONCE - 1, FOUNDERS));
  });
}

export function fill(home: string, population: Population): void {
  multiplying(home, (sqlite) => {
    sqlite.exec(`${accountsSql(population)} ${matchesSql(2, population.matches, population.accounts)}
    ${historySql(population)} ${communitySql(population)}`);
    const [counted] = sqlite
      .prepare(
        `SELECT (SELECT count(*) FROM accounts) AS accounts, (SELECT count(*) FROM matches) AS matches,
        (SELECT count(*) FROM letters) AS letters`,
      )
      .all() as Population[];
    if (!isDeepStrictEqual(counted, population))
      throw new Error(`The database was filled with ${JSON.stringify(counted)}.`);
  });
}
