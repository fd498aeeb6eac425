// Holds what players were shown against what a killed server left on disk.
import { itemAt } from '../../src/base/lists.js';
import { SHARED_GAMES } from '../../src/games/casino/shared/catalogue.js';
import type { RecordedInput, RecordedOutcome } from '../../src/games/engine/record.js';
import type { Entrant } from '../../src/games/engine/rules.js';
import type { Database } from '../../src/mud/store/database.js';
import type { Testimony } from './gambler.js';

function isSubsequence<Item>(shown: readonly Item[], stored: readonly Item[]): boolean {
  let from = 0;
  return shown.every((item) => (from = stored.indexOf(item, from)) >= 0);
}

export function walletNamed(database: Database, name: string): string {
  const account = database
    .query<{ id: number }>('SELECT id FROM accounts WHERE name = ?')
    .get(name);
  return `wallet:${account?.id ?? 'missing'}`;
}

/** Each balance shown is one that the wallet had, in order, since transfer number `since`. */
function balanceFaults(database: Database, { name, balances }: Testimony, since: number): string[] {
  const history = database.query<{ id: number; balance: number }>(`
    SELECT id, sum(iif(target = ?1, amount, -amount)) OVER (ORDER BY id) AS balance
    FROM transfers WHERE (source = ?1 OR target = ?1) AND asset = ?2 ORDER BY id`);
  return Object.entries(balances).flatMap(([asset, shown]) => {
    const rows = history.all(walletNamed(database, name), asset);
    const first = Math.max(
      0,
      rows.findLastIndex(({ id }) => id <= since),
    );
    const stored = rows.slice(first).map(({ balance }) => balance);
    return isSubsequence(shown, stored)
      ? []
      : `${name} was shown ${asset} at ${shown.join()}, but had ${stored.join()}.`;
  });
}

function storedInputs(database: Database, id: number): RecordedInput[] {
  const row = database
    .query<{ inputs: string }>(
      `SELECT coalesce(inputs, (
      SELECT json_group_array(json(input) ORDER BY number) FROM match_inputs WHERE match_id = id
    )) AS inputs FROM matches WHERE id = ?`,
    )
    .get(id);
  return JSON.parse(row?.inputs ?? '[]') as RecordedInput[];
}

function moveFaults(database: Database, { name, moves }: Testimony): string[] {
  return [...new Set(moves.map(({ id }) => id))].flatMap((id) => {
    const own = moves.filter((move) => move.id === id);
    const stored = storedInputs(database, id).flatMap((input) =>
      input.kind === 'move' && input.seat === own[0]?.seat ? input.move : [],
    );
    // A move that is played twice must be stored twice.
    let from = 0;
    const isKept = own.every(({ move }) => (from = stored.indexOf(move, from) + 1) > 0);
    return isKept ? [] : `A move that ${name} made in match ${id} is not in its record.`;
  });
}

function resultFaults(database: Database, { name, results }: Testimony): string[] {
  const match = database.query<Record<'entrants' | 'outcome', string>>(
    'SELECT entrants, outcome FROM matches WHERE id = ? AND outcome IS NOT NULL',
  );
  const paid = database.query<{ total: number }>(`SELECT total(amount) AS total FROM transfers
    WHERE target = ? AND reference = ? AND reason IN ('prize', 'refund')`);
  return results.flatMap(({ id, game, outcome, winners, payout }) => {
    const row = match.get(id);
    if (!row) return `Match ${id}, which ${name} saw end as ${outcome}, has no result.`;
    const entrants = [
      ...(JSON.parse(row.entrants) as Entrant[]),
      ...storedInputs(database, id).flatMap((input) =>
        input.kind === 'join' ? input.entrant : [],
      ),
    ];
    const stored = (JSON.parse(row.outcome) as RecordedOutcome).winners.map(
      (seat) => entrants[seat]?.name,
    );
    // Against the house, a multiplier over 1 can round down to the stake and be told as a draw.
    // At a shared table, only those who won are told the winners.
    const isToldWinners = outcome === 'win' || !SHARED_GAMES.some((each) => each.id === game);
    if (entrants.length > 1 && isToldWinners && stored.join() !== winners.join())
      return `Match ${id} has other winners than ${name} was told.`;
    const total = paid.get(walletNamed(database, name), String(id))?.total;
    return total === payout
      ? []
      : `${name} was told of ${payout} from match ${id}, and got ${String(total)}.`;
  });
}

function doublePayments(database: Database): string[] {
  return database
    .query<Record<'target' | 'reference', string>>(
      `SELECT target, reference FROM transfers
      WHERE reason IN ('prize', 'refund') GROUP BY target, reference HAVING count(*) > 1`,
    )
    .all()
    .map(({ target, reference }) => `${target} was paid twice for match ${reference}.`);
}

/** Each spin that was charged has either passed its cost to the pot, once, or still has its ticket. */
function spinFaults(database: Database): string[] {
  const { charged, paid, waiting, recorded } = itemAt(
    database
      .query<Record<'charged' | 'paid' | 'waiting' | 'recorded', number>>(
        `SELECT total(target LIKE 'pot:%:turning') AS charged,
          total(source LIKE 'pot:%:turning' AND reason = 'pot') AS paid,
          (SELECT count(*) FROM slot_tickets) AS waiting,
          (SELECT count(*) FROM matches WHERE game = 'slots') AS recorded
        FROM transfers`,
      )
      .all(),
    0,
  );
  if (charged === paid + waiting && recorded === paid) return [];
  return [
    `Of ${charged} spins, ${paid} were paid, ${recorded} have a record and ${waiting} are waiting.`,
  ];
}

export function lastTransfer(database: Database): number {
  return (
    database.query<{ id: number | null }>('SELECT max(id) AS id FROM transfers').get()?.id ?? 0
  );
}

export function crossExamine(
  database: Database,
  testimonies: readonly Testimony[],
  since: number,
): string[] {
  return [
    ...testimonies.flatMap((testimony) => [
      ...balanceFaults(database, testimony, since),
      ...moveFaults(database, testimony),
      ...resultFaults(database, testimony),
    ]),
    ...doublePayments(database),
    ...spinFaults(database),
  ];
}
