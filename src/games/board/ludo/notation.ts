import { refuse } from '../../../base/refusal.js';
import { fold } from '../../../base/words.js';
import { type Notation, asMove } from '../../engine/notation.js';
import type { Move, View } from './rules.js';
import { PAWNS_EACH, letterOf } from './track.js';

const ROLL = /^(?:t|(?:tirar|tiro|lanzar|roll)(?:\s+(?:(?:el|the)\s+)?(?:dado|die|dice))?)$/;
const PAWN =
  /^(?:(?:mover|muevo|sacar|move)\s+)?(?:la\s+)?(?:(?:ficha|pawn)\s+)?(?<letter>[a-d])?(?<digits>\d{1,2})$/;

export const notation: Notation<Move, View> = {
  parse(line, { viewer, pawns }) {
    const typed = fold(line.trim());
    if (ROLL.test(typed)) return asMove('roll');
    const parts = PAWN.exec(typed)?.groups;
    if (!parts || viewer === 'watcher') return null;
    const letter = letterOf(viewer, pawns);
    const number = Number(parts.digits);
    const isOwn = (parts.letter?.toUpperCase() ?? letter) === letter;
    if (isOwn && number >= 1 && number <= PAWNS_EACH) return asMove(number - 1);
    return refuse('illegal-move', 'ludo.no-such-pawn', { letter });
  },
  english: () => ({ tirar: 'roll' }),
  print: (move) => (move === 'roll' ? 'tirar' : String(move + 1)),
};
