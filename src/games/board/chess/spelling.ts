// What a typed line could mean, before looking at the board.
import type { Language } from '../../../base/text/message.js';
import { fold } from '../../../base/words.js';
import type { Wing } from './castling.js';
import { BISHOP, KING, KNIGHT, type Kind, NONE, PAWN, QUEEN, ROOK } from './pieces.js';

/** What a line says of a move. */
export interface MovePattern {
  /** `NONE` for whichever piece is on `origin`. */
  readonly piece: Kind;
  /** A square, a file, a rank or nothing. */
  readonly origin: string;
  /** It may be off the board. */
  readonly target: string;
  readonly promotion: Kind;
}

/** Far more than any move, and little enough to match quickly. */
const LONGEST_MOVE = 60;

/** `r` is missing: it is the rey or the rook. */
const SPELLINGS: readonly (readonly [Kind, string])[] = [
  [KING, 'rey king k ♔ ♚'],
  [QUEEN, 'dama reina queen d q ♕ ♛'],
  [ROOK, 'torre rook t ♖ ♜'],
  [BISHOP, 'alfil bishop a b ♗ ♝'],
  [KNIGHT, 'caballo knight c n ♘ ♞'],
  [PAWN, 'peon pawn p ♙ ♟'],
];
const KINDS_SPELT = new Map(
  SPELLINGS.flatMap(([kind, words]) => words.split(' ').map((word) => [word, kind] as const)),
);
const NAMES = [...KINDS_SPELT.keys(), 'r'];
const WORD = NAMES.filter((name) => name.length > 1).join('|');
const LETTER = `[${NAMES.filter((name) => name.length === 1).join('')}]`;

const LINK = String.raw`(?: ?[-x:,] ?| (?:a|to|por|takes) | )?`;
const PROMOTION = String.raw`(?: ?[=/(]? ?(?<promotion>${WORD}|${LETTER})\)?)?`;
const COORDINATES = new RegExp(
  String.raw`^(?<origin>[a-z]\d)${LINK}(?<target>[a-z]\d)${PROMOTION}$`,
);
// A letter is never followed by a space, so that `r e4` stays a reply to a friend.
const PIECE_MOVE = new RegExp(
  `^(?<piece>(?:${WORD})(?: de| from)?|${LETTER}(?! (?!x))) ??(?<origin>[a-h]?[1-8]?)${LINK}(?<target>[a-h]\\d)${PROMOTION}$`,
);
const PAWN_MOVE = new RegExp(
  String.raw`^(?<origin>[a-h]?)(?<capture> ?[x:] ?)?(?<target>[a-h]\d)${PROMOTION}$`,
);
/** Check signs, praise and "en passant", which say nothing of which move it is. */
const REMARKS = /(?: ?(?:[+#!?]|\be\.? ?p\.?|\ba\.? ?p\.?|al paso|en passant))+$/;

const CASTLES: readonly (readonly [RegExp, readonly Wing[]])[] = [
  [/^(?:[o0][- ]?[o0]|(?:enroque|enrocar) corto|castle (?:short|king ?side))$/, ['short']],
  [/^(?:[o0](?:[- ]?[o0]){2}|(?:enroque|enrocar) largo|castle (?:long|queen ?side))$/, ['long']],
  [/^(?:enroque|enrocar|castle)$/, ['short', 'long']],
];

/** In lower case, with single spaces and without remarks. Empty if it is too long for a move. */
export function tidy(line: string): string {
  const spaced = line.trim().replace(/\s+/g, ' ');
  return spaced.length > LONGEST_MOVE
    ? ''
    : fold(spaced).replace(/[–—]/g, '-').replace(REMARKS, '');
}

export function readCastling(line: string): readonly Wing[] | null {
  const text = tidy(line);
  return CASTLES.find(([pattern]) => pattern.test(text))?.[1] ?? null;
}

/** A piece's names in both languages, between spaces. */
export function namesOfKind(kind: Kind): string {
  return NAMES.filter((name) => name.length > 1 && KINDS_SPELT.get(name) === kind).join(' ');
}

/** The names and letters of the piece that a pawn becomes. */
export function promotionWords(kind: Kind): string[] {
  return NAMES.filter((name) => (KINDS_SPELT.get(name) ?? ROOK) === kind);
}

function sketchOf(
  { origin = '', target = '', promotion }: Readonly<Record<string, string | undefined>>,
  piece: Kind,
): MovePattern {
  // No pawn becomes a king, so here `r` is the rook in any language.
  const promoted = promotion === undefined ? NONE : (KINDS_SPELT.get(promotion) ?? ROOK);
  return { piece, origin, target, promotion: promoted };
}

function asPieceMove(text: string, language: Language): MovePattern[] {
  const parts = PIECE_MOVE.exec(text)?.groups;
  if (!parts) return [];
  const [name = ''] = parts.piece?.split(' ') ?? [];
  return [sketchOf(parts, KINDS_SPELT.get(name) ?? (language === 'es' ? KING : ROOK))];
}

function asPawnMove(text: string): MovePattern[] {
  const parts = PAWN_MOVE.exec(text)?.groups;
  if (!parts) return [];
  const filesApart = Math.abs(text.charCodeAt(0) - (parts.target ?? '').charCodeAt(0));
  if (parts.origin && filesApart !== 1) return [];
  const advances = !parts.origin && !parts.capture;
  return [sketchOf(advances ? { ...parts, origin: text.charAt(0) } : parts, PAWN)];
}

/**
 * The readings of a line in groups, likeliest first. The letters a to d are files as well as
 * pieces: case decides where the line is standard notation, and otherwise both readings are equal.
 */
export function readPatterns(line: string, language: Language): MovePattern[][] {
  const text = tidy(line);
  const byPiece = asPieceMove(text, language);
  const namesPiece = /^\s*[A-Z].*[a-h]\d/.test(line);
  const squares = COORDINATES.exec(text)?.groups;
  if (squares) {
    const bySquares = [sketchOf(squares, NONE)];
    const isRank = namesPiece || !/^[a-h]/.test(text);
    return isRank ? [byPiece, bySquares] : [bySquares];
  }
  const byPawn = asPawnMove(text);
  // A queen that cannot play `Dxe5` must not turn into the pawn's `dxe5`.
  if (namesPiece && byPiece.length > 0) return [byPiece];
  return /^\s*[a-h]\s*x/.test(line) ? [byPawn, byPiece] : [[...byPawn, ...byPiece]];
}
