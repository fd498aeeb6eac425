import { z } from 'zod';
import { flag, positiveDuration, scalar, section } from '../../../base/schema.js';
import { fold } from '../../../base/words.js';
import { ENOUGH_ROUNDS, bestOfFields } from '../../kit/rounds.js';
import { timeSpan } from '../../kit/timing.js';

/** What fires besides Enter alone, and what lets a target go. The first of each is printed. */
export const FIRE_WORDS = ['ya', 'fuego', 'disparar', 'now', 'fire', 'shoot'] as const;
export const PASS_WORDS = ['pasar', 'paso', 'pass'] as const;

const RESERVED = new Set<string>([...FIRE_WORDS, ...PASS_WORDS]);
const SHORT_WORD = /^[a-z]{2,7}$/;

const targetWord = scalar(
  `a word of 2 to 7 letters, other than ${[...RESERVED].join(', ')}`,
  (text) => {
    const word = fold(text.trim());
    return SHORT_WORD.test(word) && !RESERVED.has(word) ? word : null;
  },
  (word) => word,
);

export const options = section({
  turnTime: positiveDuration,
  wait: timeSpan,
  lateTime: positiveDuration,
  pause: positiveDuration,
  word: flag,
  words: z.array(targetWord).min(1, 'expected at least one word'),
  ...bestOfFields,
}).refine(...ENOUGH_ROUNDS);

export type Options = z.output<typeof options>;
