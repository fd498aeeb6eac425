import { resolve } from 'node:path';
import { auditLedger } from '../mud/economy/audit.js';
import { Records } from '../rooms/matches/records.js';
import { storedOpenTables } from '../rooms/tables/register.js';
import { execIfRunning } from './exec.js';
import { Failure } from './failure.js';
import { openExistingDatabase } from './home.js';

/** Checks that the ledger balances and that every stake in escrow is for something in play. */
export async function audit(home: string): Promise<void> {
  const homeDir = resolve(home);
  if (await execIfRunning(homeDir, 'auditar')) return;
  const database = openExistingDatabase(homeDir);
  try {
    const live = new Set([...storedOpenTables(database), ...new Records(database).unfinishedIds()]);
    const problems = auditLedger(database, (id) => live.has(id));
    if (problems.length > 0) throw new Failure(problems.join('\n'));
    console.log('The ledger balances, and every stake in escrow is for something in play.');
  } finally {
    database.close();
  }
}
