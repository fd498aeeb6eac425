// The words by which a sentence may point to a chess move.

import { itemAt } from '../../../base/lists.js';
import { splitWords } from '../../../base/words.js';
import { columnName } from '../../kit/coordinates.js';
import { CAPTURE_CUES, cuesIf, LEFT_CUES, RIGHT_CUES } from '../../kit/cues.js';
import { parseFen } from './fen.js';
import { fileOf, rankOf, WIDTH } from './geometry.js';
import { type Move, originOf, promotionOf, targetOf } from './move.js';
import {
  BISHOP,
  type Kind,
  kindOf,
  KING,
  KNIGHT,
  NONE,
  PAWN,
  QUEEN,
  ROOK,
  WHITE,
} from './pieces.js';
import type { View } from './rules.js';
import { namesOfKind } from './spelling.js';

/** The pieces that start on each file, as in `peón de rey` and `queen's knight`. */
const FILE_OWNERS: readonly Kind[] = [ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK];
const WING_CUES = {
  short: 'corto short kingside rey king',
  long: 'largo long queenside dama queen',
};

export function cues(move: Move, { board }: View): string {
  const position = parseFen(board.fen);
  const castling = position.castlingBy(move);
  if (castling) return `enroque enrocar castle ${WING_CUES[castling.wing]}`;
  const [from, to] = [originOf(move), targetOf(move)];
  const [kind, taken] = [kindOf(position.at(from)), kindOf(position.at(to))];
  const isKingside = fileOf(from) >= WIDTH / 2;
  const steps = Math.abs(rankOf(to) - rankOf(from));
  const captures = taken !== NONE || (kind === PAWN && fileOf(from) !== fileOf(to));
  const owner = kind === PAWN ? itemAt(FILE_OWNERS, fileOf(from)) : isKingside ? KING : QUEEN;
  return [
    ...[kind, taken, promotionOf(move)].map(namesOfKind),
    // A side is only named after a piece, so a piece's name alone points to no other's move.
    ...splitWords(namesOfKind(owner)).map((name) => `of>${name}`),
    `column>${columnName(fileOf(from))}`,
    isKingside === (position.side === WHITE) ? RIGHT_CUES : LEFT_CUES,
    cuesIf(kind === KNIGHT, 'horse'),
    cuesIf(captures, CAPTURE_CUES),
    cuesIf(kind === PAWN && !captures, steps === 2 ? '2 doble double' : '1'),
    cuesIf(promotionOf(move) !== NONE, 'coronar promote'),
  ].join(' ');
}
