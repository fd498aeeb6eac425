import { looksLikeAmount } from '../../base/amount.js';
import { memoize } from '../../base/memoize.js';
import { type Catalogue, placeholdersOfEntry } from '../../base/text/catalogue.js';
import { type Language, msg } from '../../base/text/message.js';
import { fold, parseYesNo } from '../../base/words.js';
import type { Commands } from '../commands/commands.js';
import type { Setting } from '../config/part.js';
import { RANKS } from './ranks.js';

/** The console's name, and the words of every usage line but for its `<blanks>`. */
const wordsOf = memoize((catalogue: Catalogue): ReadonlySet<string> => {
  const usages = [...catalogue.entries]
    .filter(([key, entry]) => key.endsWith('.usage') && placeholdersOfEntry(entry).length === 0)
    .map(([key]) => key);
  const text = ['session.console', ...usages].map((key) => catalogue.plain(msg(key))).join(' ');
  return new Set(fold(text.replace(/<[^>]*>/g, ' ')).match(/[a-z]+/g));
});

/** Tells the names that a rank or a command already gives a meaning to, in any language. */
export function wordsInUse(
  commands: Commands,
  languages: Setting<Record<Language, Catalogue>>,
): (name: string) => boolean {
  return (name) => {
    const word = fold(name);
    return (
      RANKS.some((rank) => rank === word) ||
      commands.named(word) !== undefined ||
      looksLikeAmount(word) ||
      parseYesNo(word) !== null ||
      Object.values(languages()).some((catalogue) => wordsOf(catalogue).has(word))
    );
  };
}
