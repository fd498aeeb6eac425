import { fold, splitWords } from '../../../base/words.js';

/** Whether a line is one of these folded phrases, however it is spaced or accented. */
export function isOneOf(phrases: readonly string[], line: string): boolean {
  return phrases.includes(splitWords(fold(line)).join(' '));
}
