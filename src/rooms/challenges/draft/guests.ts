import { type Refusal, refuse } from '../../../base/refusal.js';
import type { Accounts } from '../../../mud/accounts/accounts.js';

/** The guests as their characters spell their names, each once. */
export function guestsOf(accounts: Accounts, typed: readonly string[]): string[] | Refusal {
  const guests = new Set<string>();
  for (const name of typed) {
    const account = accounts.named(name);
    if (!account) return refuse('not-found', 'session.no-such-player', { name });
    guests.add(account.name);
  }
  return [...guests];
}
