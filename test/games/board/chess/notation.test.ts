import { expect, it } from 'vitest';
import { Refusal } from '../../../../src/base/refusal.js';
import type { Language } from '../../../../src/base/text/message.js';
import { newBoard } from '../../../../src/games/board/chess/board.js';
import { START } from '../../../../src/games/board/chess/fen.js';
import { formatUci } from '../../../../src/games/board/chess/move.js';
import { notation } from '../../../../src/games/board/chess/notation.js';
import { ANA, BRUNO, CASTLES, newTable } from './table.js';

const PROMOTING = '7k/4P3/8/8/8/8/8/K7 w - -';
/** The pawn on c3 and the knight can both take on d4, and so can the bishop on c5. */
const CROWDED = '7k/8/8/2B5/3p4/2P2N2/8/K7 w - -';

/** The move that a line is, or those that the player is asked about. */
function read(fen: string, line: string, language: Language = 'es') {
  const view = { board: newBoard(ANA, 400, fen), viewer: ANA, over: false };
  const reading = notation.parse(line, view, { names: [], language });
  if (reading === null || reading instanceof Refusal || reading.kind === 'answer') return reading;
  const moves = reading.kind === 'move' ? [reading] : reading.choices;
  return moves.map(({ move }) => formatUci(move)).join(' ');
}

it.each([
  [START, 'e2e4', ['e4', 'E4', 'e2e4', 'E2E4', ' e2 - e4 ', 'e2 e4', 'e2 a e4', 'peón e4', 'e4!?']],
  [START, 'b2b4', ['b4', 'B4', 'b2b4', 'B2b4', 'B2B4']],
  [START, 'g1f3', ['Cf3', 'cf3', 'CF3', 'Nf3', 'nf3', 'Ng1-f3', 'Cgf3', '♘f3', 'caballo f3']],
  [START, 'g1f3', ['Caballo a f3', 'caballo de g1 a f3', 'knight to f3', 'N1f3']],
  [CASTLES, 'e1g1', ['O-O', '0-0', 'o-o', 'OO', 'e1g1', 'enroque corto', 'castle kingside']],
  [CASTLES, 'e1c1', ['O-O-O', '0-0-0', 'ooo', 'O-O-O+', 'enroque largo']],
  [PROMOTING, 'e7e8q', ['e7e8q', 'e7e8d', 'e8=D', 'e8Q+', 'e8 dama', 'e8(D)']],
  [PROMOTING, 'e7e8r', ['e7e8r', 'e8=T', 'e8=R']],
  [PROMOTING, 'e7e8n', ['e7e8n', 'e8=C', 'e8 knight']],
  [CROWDED, 'c3d4', ['cxd4', 'c3xd4', 'c x d4', 'peón por d4']],
  [CROWDED, 'f3d4', ['Cxd4', 'Cd4', 'Nxd4']],
  [CROWDED, 'c5d4', ['Axd4', 'axd4', 'Bxd4', 'bxd4']],
  ['7k/8/8/3pP3/8/8/8/K7 w - d6', 'e5d6', ['exd6', 'exd6 e.p.', 'exd6 a.p.', 'ed6', 'Exd6']],
])('in %s, reads %s however it is typed', (fen, move, lines) => {
  for (const line of lines) {
    expect([line, read(fen, line), read(fen, line, 'en')]).toEqual([line, move, move]);
  }
});

it('takes R for the rey in Spanish and for the rook in English', () => {
  expect([read(CASTLES, 'Rd1'), read(CASTLES, 'Rd1', 'en')]).toEqual(['e1d1', 'a1d1']);
});

it.each([
  [CROWDED, 'cd4', 'c3d4 f3d4'],
  [CROWDED, 'CXD4', 'c3d4 f3d4'],
  ['7k/8/8/8/8/8/8/KN3N2 w - -', 'Cd2', 'b1d2 f1d2'],
  [CASTLES, 'enroque', 'e1g1 e1c1'],
  [PROMOTING, 'e8', 'e7e8q e7e8r e7e8b e7e8n'],
  [PROMOTING, 'e7e8', 'e7e8q e7e8r e7e8b e7e8n'],
])('in %s, asks what %s means', (fen, line, choices) => {
  expect(read(fen, line)).toBe(choices);
});

it('does not ask when one of two pieces is pinned', () => {
  expect(read('7k/8/8/8/8/8/8/rN1K1N2 w - -', 'Cd2')).toBe('f1d2');
});

it('lists the moves of a square alone, on either turn', () => {
  const table = newTable();
  expect(table.type(ANA, 'g1')).toBe('En g1, caballo blanco: puede ir a f3 o h3.');
  expect(table.type(BRUNO, 'e7')).toBe('En e7, peón negro: puede ir a e5 o e6.');
  expect(table.type(ANA, 'a1')).toBe('En a1, torre blanca: no tiene jugadas.');
  expect(table.state.turn).toBe(0);
});

it.each(['mirar', 'r hola', 'r e4', 'decir e4', 'tablas', 'ver 3', 'o', 'e', 'dama', 'casilla e4'])(
  'leaves "%s" to be a command',
  (line) => expect(read(START, line)).toBeNull(),
);
