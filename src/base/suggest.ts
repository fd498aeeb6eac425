import { distance } from 'fastest-levenshtein';
import { fold } from './words.js';

function sortedLetters(word: string): string {
  return Array.from(word).sort().join('');
}

/** The candidate that `typed` is most likely a typo of, if any is close. */
export function suggest(typed: string, candidates: Iterable<string>): string | null {
  const word = fold(typed);
  let best: string | null = null;
  let fewestSlips = word.length <= 4 ? 2 : 3;
  for (const candidate of candidates) {
    const name = fold(candidate);
    if (Math.abs(name.length - word.length) >= fewestSlips) continue;
    const edits = distance(word, name);
    const swapped = edits === 2 && sortedLetters(word) === sortedLetters(name);
    const slips = swapped ? 1 : edits;
    if (slips < fewestSlips && slips < Math.min(word.length, name.length))
      [best, fewestSlips] = [candidate, slips];
  }
  return best;
}
