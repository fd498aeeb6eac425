import { msg } from '../../base/text/message.js';
import type { Account } from '../../mud/accounts/accounts.js';
import type { StoredAbout } from '../../mud/accounts/character-data.js';
import type { Tournament } from './tournament.js';
import type { Tournaments } from './tournaments.js';

/** Stored names are not rewritten: a tournament takes them from the accounts when it is read. */
export function storedTournaments(tournaments: Tournaments): StoredAbout {
  const liveWith = ({ id }: Account): Tournament[] =>
    [...tournaments.live.values()].filter(
      (each) => each.sideOf(id) !== undefined || each.terms.organiser.id === id,
    );
  return {
    show: (account) => liveWith(account).map(({ id }) => msg('account.data.tournament', { id })),
    // Even one who is out may be owed a prize.
    needs: ({ id }) => [...tournaments.live.values()].some((each) => each.sideOf(id)),
    rename(account: Account): void {
      for (const each of liveWith(account)) each.rename({ id: account.id, name: account.name });
    },
  };
}
