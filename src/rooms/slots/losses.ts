import { walletOf } from '../../mud/economy/ledger.js';
import type { Database, Query } from '../../mud/store/database.js';

/** The wallet's latest transfer before the time bounds the search, so no old one is read. */
function movedSince(side: 'source' | 'target'): string {
  return `SELECT total(amount) FROM transfers
    WHERE ${side} = ?1 AND asset = ?2 AND reason IN ('spin', 'spin-prize', 'jackpot')
    AND id > coalesce((SELECT max(id) FROM transfers WHERE ${side} = ?1 AND at < ?3), 0)`;
}

/** What spins have cost each player, net of the money that they paid. Items count for nothing. */
export class SpinLosses {
  private readonly net: Query<{ lost: number }>;

  constructor(database: Database) {
    this.net = database.query(
      `SELECT (${movedSince('source')}) - (${movedSince('target')}) AS lost`,
    );
  }

  lostSince(accountId: number, asset: string, since: number): number {
    return this.net.get(walletOf(accountId), asset, since)?.lost ?? 0;
  }
}
