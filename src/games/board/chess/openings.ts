import type { Board } from './board.js';
import { START, parseFen } from './fen.js';
import type { Move } from './move.js';
import { formatSan } from './san.js';

/** Main lines, so that a bot opens soundly and not always alike. */
const OPENINGS = [
  'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6',
  'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O',
  'e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nxc6 bxc6',
  'e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4 d5',
  'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5',
  'e4 c5 Nf3 Nc6 Bb5 g6 O-O Bg7 Re1 e5',
  'e4 e6 d4 d5 Nc3 Nf6 Bg5 Be7 e5 Nfd7',
  'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6',
  'd4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6',
  'd4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5',
  'd4 d5 Bf4 Nf6 e3 c5 c3 Nc6 Nd2 e6',
  'd4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5',
  'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5',
  'c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5 cxd5 Nxd5',
  'Nf3 d5 g3 Nf6 Bg2 e6 O-O Be7 d3 O-O',
].map((moves) => moves.split(' '));

/** Those of `legal` that follow a known opening, once for each line that they follow. */
export function bookMoves({ fen, played }: Board, legal: readonly Move[]): Move[] {
  if (played.length === 0 && fen !== START) return [];
  const lines = OPENINGS.filter((moves) => played.every((move, ply) => move === moves[ply]));
  if (lines.length === 0) return [];
  const position = parseFen(fen);
  const written = new Map(legal.map((move) => [formatSan(position, move), move]));
  return lines.flatMap((moves) => written.get(moves[played.length] ?? '') ?? []);
}
