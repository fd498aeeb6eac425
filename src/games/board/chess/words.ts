// What sentences call the pieces. The language files hold each form, since Spanish ones agree.
import { type Text, msg } from '../../../base/text/message.js';
import { type Kind, type Piece, kindName, kindOf, sideName, sideOf } from './pieces.js';

/** "torre" or "torres", "la torre", "una torre", and the "T" of algebraic notation. */
type Form = 'name' | 'the' | 'a' | 'letter';

export function kindWord(kind: Kind, form: Form, count: number = 1): Text {
  return msg(`chess.pieces.${kindName(kind)}.${form}`, { count });
}

/** "torre blanca". */
export function pieceWord(piece: Piece): Text {
  return msg(`chess.pieces.${kindName(kindOf(piece))}.${sideName(sideOf(piece))}`);
}
