// What players call out in the games that aim at 21.
import { type Reading, asMove } from '../../engine/notation.js';
import { type Vocabulary, cardWords } from './words.js';

/** Entries for a `vocabulary`. */
export const HIT_OR_STAND = [
  ['hit', 'pedir pido pide carta otra dame hit twist card'],
  ['stand', 'plantarse plantarme plantar planto pasar paso stand stay stick'],
] as const;

/** As in `me planto` and `hit me`. */
const PRONOUN = 'me';

/** Every word must say the same, as in `pedir otra carta`. */
export function readCall<Call>(line: string, calls: Vocabulary<Call>): Reading<Call> | null {
  const words = cardWords(line).filter((word) => word !== PRONOUN);
  const [call, ...others] = new Set(words.map((word) => calls.get(word)));
  return call === undefined || others.length > 0 ? null : asMove(call);
}
