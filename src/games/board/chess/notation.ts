import { cues } from './cues.js';
import { Refusal } from '../../../base/refusal.js';
import { msg, type Text } from '../../../base/text/message.js';
import { splitWords } from '../../../base/words.js';
import {
  asMove,
  type Notation,
  type Reading,
  saying,
  type TableWords,
} from '../../engine/notation.js';
import { parseSquare } from '../../kit/coordinates.js';
import { notYourTurn } from '../../kit/duel.js';
import type { Square } from '../../kit/grid.js';
import { CASTLINGS, type Wing } from './castling.js';
import { parseFen } from './fen.js';
import { candidateMoves, keepsKingSafe, legalMoves } from './generate.js';
import { GRID, nameOf, squareNamed } from './geometry.js';
import { formatUci, type Move, moveOf, originOf, promotionOf, targetOf } from './move.js';
import { kindOf, kindWord, KING, NONE, pieceOf, pieceWord, sideOf } from './pieces.js';
import type { Position } from './position.js';
import { castlingRefusal, illegal, pathOf, refusalOf } from './refusals.js';
import type { View } from './rules.js';
import { type MovePattern, promotionWords, readCastling, readPatterns, tidy } from './spelling.js';

type Parsed = Reading<Move> | Refusal;

function labelOf(position: Position, move: Move): Text {
  const castling = position.castlingBy(move);
  if (castling) return msg(`chess.choice.${castling.wing}`);
  return msg(promotionOf(move) === NONE ? 'chess.choice.move' : 'chess.choice.promotion', {
    piece: kindWord(promotionOf(move) || kindOf(position.at(originOf(move))), 'name'),
    from: nameOf(originOf(move)),
    to: nameOf(targetOf(move)),
  });
}

/** The only move, a question if there are several, or null if there is none. */
function oneOf(position: Position, moves: readonly Move[]): Reading<Move> | null {
  const [first] = moves;
  if (first === undefined) return null;
  if (moves.length === 1) return asMove(first);
  const promotes = moves.every((move) => promotionOf(move) !== NONE);
  return {
    kind: 'choice',
    question: msg(promotes ? 'chess.choice.which-piece' : 'chess.choice.which-move'),
    choices: moves.map((move) => ({
      label: labelOf(position, move),
      move,
      words: promotes ? promotionWords(promotionOf(move)) : [],
    })),
  };
}

function castle(position: Position, wings: readonly Wing[]): Parsed | null {
  const meant = CASTLINGS.filter(
    ({ side, wing }) => side === position.side && wings.includes(wing),
  );
  const refusals = meant.map((castling) => castlingRefusal(position, castling));
  const allowed = meant.filter((_castling, index) => !refusals[index]).map(({ move }) => move);
  return oneOf(position, allowed) ?? refusals[0] ?? null;
}

function originsOf(position: Position, { piece, origin }: MovePattern): Square[] {
  if (piece === NONE) return [squareNamed(origin)];
  const own = position.squaresWith(pieceOf(position.side, piece));
  return own.filter((square) => nameOf(square).includes(origin));
}

function movesFitting(position: Position, pattern: MovePattern): Move[] {
  const origins = originsOf(position, pattern);
  return candidateMoves(position).filter(
    (move) =>
      origins.includes(originOf(move)) &&
      nameOf(targetOf(move)) === pattern.target &&
      (pattern.promotion === NONE || pattern.promotion === promotionOf(move)),
  );
}

/** The move that a player most likely had in mind, when none fits. The rules say what is wrong. */
function nearestMiss(position: Position, pattern: MovePattern): Parsed {
  const { piece, origin, target, promotion } = pattern;
  for (const name of piece === NONE ? [origin, target] : [target]) {
    const square = parseSquare(GRID, name);
    if (square instanceof Refusal) return square;
  }
  const to = squareNamed(target);
  const origins = originsOf(position, pattern);
  const from =
    origins.length === 1 ? origins[0] : origins.find((square) => pathOf(position, square, to));
  if (from !== undefined) return asMove(moveOf(from, to, promotion));
  return illegal('none-reaches', { pieces: kindWord(piece, 'name', 2), to: target });
}

function resolve(position: Position, groups: readonly (readonly MovePattern[])[]): Parsed | null {
  for (const patterns of groups) {
    const fitting = [...new Set(patterns.flatMap((pattern) => movesFitting(position, pattern)))];
    const [first] = fitting;
    if (first === undefined) continue;
    const legal = fitting.filter((move) => keepsKingSafe(position, move));
    return oneOf(position, legal) ?? refusalOf(position, first);
  }
  const misses = groups.flat().map((pattern) => nearestMiss(position, pattern));
  return misses.find((miss) => !(miss instanceof Refusal)) ?? misses[0] ?? null;
}

/** Where the piece on `square` can go, or could if it were its turn. */
function listMoves(position: Position, square: Square): Reading<Move> {
  const piece = position.at(square);
  if (sideOf(piece) !== position.side) position.pass();
  const targets = legalMoves(position)
    .filter((move) => originOf(move) === square && kindOf(position.at(targetOf(move))) !== KING)
    .map((move) => nameOf(targetOf(move)));
  const params = {
    piece: pieceWord(piece),
    square: nameOf(square),
    targets: [...new Set(targets)].sort(),
  };
  return {
    kind: 'answer',
    text: msg(targets.length > 0 ? 'chess.reaches' : 'chess.stuck', params),
  };
}

/** `e1h1`, as castling is played on a screen. */
function readKingOntoRook(phrase: string, { board, viewer }: View): Parsed | null {
  const [, from, to] = /^(e[18])(?:[ -]| a | to )?([ah][18])$/.exec(phrase) ?? [];
  const castling = CASTLINGS.find(({ king, rook }) => nameOf(king) === from && nameOf(rook) === to);
  if (!castling || viewer !== board.toMove) return null;
  const position = parseFen(board.fen);
  const isKing = position.at(castling.king) === pieceOf(castling.side, KING);
  return isKing && castling.side === position.side ? castle(position, [castling.wing]) : null;
}

const tableWords: TableWords<Move, View> = {
  fillers: splitWords(
    'el la mi en al del avanzo avanzar adelanto saco casilla the my on at square push',
  ),
  sayings: [
    saying('\\d{1,3} ?\\.+ ?(.+)', '$1'),
    saying('(.+?),? (?:y )?(?:jaque(?: mate)?|mate|check(?:mate)?)', '$1'),
    saying('(.+\\d)e\\.?p', '$1'),
    saying('(.+) (?:come|captura|toma|mata|captures)(?: (?:a|en|on))? (.+)', '$1 x $2'),
    saying(
      '(?:como|capturo|tomo|take|capture) (?:en |on )?(\\w\\d) (?:con|with) (?:el |la |the |my )?(\\w+)',
      '$2 x $1',
    ),
    saying('(.+ x .*[2-7]) (?:pawn|knight|bishop|rook|queen)', '$1'),
    saying('(.+) (?:hasta|hacia) (.+)', '$1 a $2'),
    saying(
      '(.+\\d),? (?:y |and )?(?:corono|corona|coronar|promuevo|promote|promotes)(?: (?:a|en|to))? (\\w+)',
      '$1=$2',
    ),
    saying('(?:me )?enro(?:co|ca|que|car|carme)(?: en)?( corto| largo)?', 'enroque$1'),
    saying('(?:castles?|castling)( .+)?', 'castle$1'),
    saying('(short|long|king ?side|queen ?side) castl(?:es?|ing)', 'castle $1'),
  ],
  read: readKingOntoRook,
  cues,
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse(line, { board, viewer }, { language }) {
    const square = parseSquare(GRID, tidy(line));
    if (square instanceof Refusal) return square;
    const wings = readCastling(line);
    const groups = readPatterns(square === null ? line : nameOf(square), language);
    if (!wings && groups.flat().length === 0) return null;

    const position = parseFen(board.fen);
    // No pawn advances onto a piece, so a square alone is never both a move and a question.
    if (square !== null && position.at(square) !== NONE) return listMoves(position, square);
    if (viewer !== board.toMove) return notYourTurn();
    return wings ? castle(position, wings) : resolve(position, groups);
  },
  print: formatUci,
};
