import { msg } from '../../base/text/message.js';
import { hanging } from '../../base/text/output.js';
import type { Account } from '../accounts/accounts.js';
import { rowsIn, type StoredAbout } from '../accounts/character-data.js';
import type { Database } from '../store/database.js';
import type { Escrows } from './escrows.js';
import { isItem } from './items.js';
import { type Ledger, walletOf } from './ledger.js';
import type { Wallets } from './wallets.js';

interface StoredMoneyParts {
  readonly database: Database;
  readonly ledger: Ledger;
  readonly wallets: Wallets;

  readonly escrows: Escrows;
}

/** Transfers are never deleted, or the ledger would not balance. */
export function storedMoney({ database, ledger, wallets, escrows }: StoredMoneyParts): StoredAbout {
  const rows = rowsIn(database, 'grants', 'unheard_refunds');

  return {
    show: (account) =>
      hanging(
        msg('account.data.money', {
          sums: wallets.balances(account).map((sum) => wallets.describe(sum)),
          count: ledger
            .holdings(walletOf(account.id))
            .reduce((count, { asset, amount }) => count + (isItem(asset) ? amount : 0), 0),
        }),
      ),
    needs: ({ id }) => escrows.held().some(({ accountId }) => accountId === id),
    erase(account: Account): void {
      const from = walletOf(account.id);
      for (const sum of ledger.holdings(from))
        ledger.transfer({ ...sum, from, to: 'mint', reason: 'erasure' });
      rows.erase(account);
    },
  };
}
