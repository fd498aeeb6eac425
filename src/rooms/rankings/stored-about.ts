import { msg } from '../../base/text/message.js';
import { hanging } from '../../base/text/output.js';
import type { StoredAbout } from '../../mud/accounts/character-data.js';
import type { Database } from '../../mud/store/database.js';
import { type Sweep, sweepAlongKey } from '../../mud/store/sweeps.js';
import type { Tally } from './standings.js';

export function storedRankings(database: Database): StoredAbout {
  // From one board to the next along the key, so that no other character's row is read.
  const standings = database.query<Tally & { board: string; rating: number }>(`
    WITH RECURSIVE boards (id) AS (
      SELECT min(board) FROM standings UNION ALL
      SELECT (SELECT min(board) FROM standings WHERE board > id) FROM boards WHERE id IS NOT NULL)
    SELECT board, points, wins, draws, losses, round(rating) AS rating
      FROM boards CROSS JOIN standings ON board = id AND account_id = ?`);
  return {
    show: ({ id }) =>
      standings.all(id).map((row) => hanging(msg('account.data.standing', { ...row }))),
    // Results go first, or annulling one meanwhile would put a standing back.
    *sweep(id): Sweep {
      for (const table of ['scored_results', 'period_tallies', 'standings'])
        yield* sweepAlongKey(database, table, 'account_id = ?1', id);
      yield* sweepAlongKey(database, 'meetings', '?1 IN (lower_id, higher_id)', id);
    },
  };
}
