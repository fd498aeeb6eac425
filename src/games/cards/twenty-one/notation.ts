import { type Notation, asMove } from '../../engine/notation.js';
import { cardWords, vocabulary } from '../../kit/cards/words.js';
import type { Move, View } from './rules.js';

const MOVES = vocabulary<Move>([
  ['hit', 'pedir pido pide carta otra dame hit twist card'],
  ['stand', 'plantarse plantarme plantar planto pasar paso stand stay stick'],
]);
/** As in `me planto` and `hit me`. */
const PRONOUN = 'me';

export const notation: Notation<Move, View> = {
  parse(line) {
    const words = cardWords(line).filter((word) => word !== PRONOUN);
    // Every word must say the same, as in `pedir otra carta`.
    const [move, ...others] = new Set(words.map((word) => MOVES.get(word)));
    return move === undefined || others.length > 0 ? null : asMove(move);
  },
  print: (move) => (move === 'hit' ? 'pedir' : 'plantarse'),
};
