import type { Catalogue } from '../../base/text/catalogue.js';
import type { Language } from '../../base/text/message.js';
import { memoize } from '../../base/memoize.js';
import type { Setting } from '../config/part.js';
import { type Journal, TrackedSet } from '../store/journal.js';
import type { Account, Accounts } from './accounts.js';
import { type Preference, preferenceIn } from './preferences.js';

/** A program plays this character. Once on, it stays on. */
export const BOT_MARK: Preference<boolean | null> = { key: 'bot', fallback: false };

export function isBotAccount({ preferences }: Pick<Account, 'preferences'>): boolean {
  return preferenceIn(preferences, BOT_MARK) === true;
}

type Catalogues = Record<Language, Catalogue>;

/** Former names too, which records keep. In memory, since every sentence asks. */
function botNames(accounts: Accounts, journal: Journal): ReadonlySet<string> {
  const names = new TrackedSet<string>(journal);
  const note = (account: Account): void => {
    if (isBotAccount(account)) for (const name of accounts.namesOf(account)) names.add(name);
    else if (names.has(account.name))
      for (const name of accounts.namesOf(account)) names.delete(name);
  };
  accounts.having(BOT_MARK.key).forEach(note);
  accounts.on('changed', note);
  return names;
}

/** The languages, with a mark after the name of each bot account. */
export function markingBots(
  catalogues: Setting<Catalogues>,
  accounts: Accounts,
  journal: Journal,
): Setting<Catalogues> {
  const marks = { names: botNames(accounts, journal), key: 'bot-accounts.marked' };
  const marking = memoize(({ es, en }: Catalogues) => ({
    es: es.marking(marks),
    en: en.marking(marks),
  }));
  return () => marking(catalogues());
}
