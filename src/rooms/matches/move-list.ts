import { msg } from '../../base/text/message.js';
import { type Output, hanging } from '../../base/text/output.js';

/** Characters. A list that is read aloud on every turn has to be shorter. */
const LONGEST = { seen: 150, heard: 70 };
/** Of a list that is too long, its two ends: a game's verbs tend to come first or last. */
const KEPT_AT_EACH_END = 3;

/** The moves now possible, for a match that lists them unasked. */
export function moveList(moves: readonly string[]): Output {
  if (moves.length === 0) return [];
  return ({ reader }) => {
    const more = moves.length - 2 * KEPT_AT_EACH_END;
    const fits = moves.join(', ').length <= (reader ? LONGEST.heard : LONGEST.seen);
    if (fits || more <= 1) return hanging(msg('match.moves', { moves }));
    const ends = [...moves.slice(0, KEPT_AT_EACH_END), ...moves.slice(-KEPT_AT_EACH_END)];
    return hanging(msg('match.some-moves', { moves: ends, more }));
  };
}
