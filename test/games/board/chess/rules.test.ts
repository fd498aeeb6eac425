import { describe, expect, it } from 'vitest';
import { START, parseFen } from '../../../../src/games/board/chess/fen.js';
import { perft } from '../../../../src/games/board/chess/generate.js';
import { knownCounts } from './counts.js';
import { ANA, BRUNO, CASTLES, newTable, playInEnglish } from './table.js';

describe('moves', () => {
  it.each(knownCounts('quick'))('$fen has $count sequences of $depth', ({ fen, depth, count }) => {
    expect(perft(parseFen(fen), depth)).toBe(count);
  });

  it.each([
    ['r3k2r/8/8/8/8/8/1B4B1/R3K2R w KQkq -', 'Axh8', 'KQq'],
    ['r3k2r/8/8/8/8/8/1B4B1/R3K2R w KQkq -', 'Axa8', 'KQk'],
    ['r3k2r/1b4b1/8/8/8/8/8/R3K2R b KQkq -', 'Axh1', 'Qkq'],
    ['r3k2r/1b4b1/8/8/8/8/8/R3K2R b KQkq -', 'Axa1', 'Kkq'],
  ])('a rook captured at home takes only its own right: %s %s', (fen, move, rights) => {
    expect(newTable(fen).play(move).state.board.fen.split(' ')[2]).toBe(rights);
  });

  it('allows en passant only at once', () => {
    const opening = 'e4 a6 e5 d5';
    expect(newTable().play(opening).type(ANA, 'exd6')).toContain('capturas un peón al paso');
    expect(newTable().play(`${opening} a3 a5`).type(ANA, 'exd6')).toContain('no hay nada');
  });
});

describe('ends', () => {
  it('is won by checkmate', () => {
    const { outcome } = newTable().play('f3 e5 g4 Dh4');
    expect(outcome).toMatchObject({ winners: [BRUNO], reason: 'checkmate' });
  });

  it.each([
    ['stalemate', '7k/8/8/6Q1/8/8/8/K7 w - -', 'Dg6'],
    ['dead-material', '7k/8/8/8/8/8/1r6/K7 w - -', 'Rxb2'],
    ['dead-material', '7k/8/8/8/8/8/1r6/K6N w - -', 'Rxb2'],
    ['dead-material', 'b6k/8/8/8/8/8/1r6/K6B w - -', 'Rxb2'],
    ['fifty-moves', '7k/8/8/8/8/8/8/KR6 w - - 99 80', 'Tb2'],
    ['threefold', START, 'Cf3 Cf6 Cg1 Cg8 Cf3 Cf6 Cg1 Cg8'],
  ])('is drawn by %s: %s', (reason, fen, moves) => {
    expect(newTable(fen).play(moves).outcome).toMatchObject({ winners: [], reason });
  });

  it.each(['1b5k/8/8/8/8/8/1r6/K6B w - -', 'n6k/8/8/8/8/8/1r6/K6N w - -'])(
    'goes on while a mate could still be built: %s',
    (fen) => expect(newTable(fen).play('Rxb2').outcome).toBeNull(),
  );

  it('lets a mate on the fiftieth move stand', () => {
    const { outcome } = newTable('7k/8/6K1/8/8/8/8/R7 w - - 99 80').play('Ta8');
    expect(outcome?.reason).toBe('checkmate');
  });

  it('counts a repetition when the en passant was never legal', () => {
    const table = newTable('6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b');
    playInEnglish(table, 'h5 Rh6 Rh7 Re6 Rg7 Rh6 Rh7 Re6 Rg7'.split(' '));
    expect(table.outcome?.reason).toBe('threefold');
  });

  it('does not count a position whose castling rights were different', () => {
    const table = newTable(CASTLES).play('Tb1 Tb8 Ta1 Ta8');
    expect(table.news(ANA)).not.toContain('dos veces');
    expect(table.play('Tb1 Tb8 Ta1 Ta8').outcome).toBeNull();
    expect(table.news(ANA)).toContain('dos veces');
  });

  it('is drawn at the move limit', () => {
    const table = newTable(START, { drawAfter: 10 }).play('a3 a6 b3 b6 c3 c6 d3 d6 e3 e6');
    expect(table.outcome).toMatchObject({ winners: [], reason: 'move-limit' });
  });

  it('gives a time cap to whoever has more material', () => {
    const table = newTable().play('e4 d5 exd5');
    table.send({ kind: 'end', why: 'cap' });
    expect(table.outcome?.winners).toEqual([ANA]);
  });
});

describe('refusals', () => {
  it.each([
    ['4r2k/8/8/8/8/8/4N3/4K3 w - -', 'Cc3', 'tu rey quedaría en jaque por la torre de e8'],
    ['4r2k/8/8/8/8/8/P7/4K3 w - -', 'a3', 'y lo primero es'],
    ['3r3k/8/8/8/8/8/8/4K3 w - -', 'e1d1', 'tu rey quedaría en jaque'],
    ['8/8/8/KPp4r/8/8/8/7k w - c6', 'bxc6', 'tu rey quedaría en jaque por la torre de h5'],
    [START, 'e4e5', 'No hay ninguna pieza en e4'],
    [START, 'e7e5', 'es de tu rival'],
    [START, 'Ac4', 'el peón de e2 cierra el paso'],
    [START, 'Dd4', 'el peón de d2 cierra el paso'],
    ['7k/8/8/4p3/3P4/8/8/K2Q4 w - -', 'Dxe5', 'Tu dama no llega'],
    [START, 'Cd2', 'En d2 ya está tu peón'],
    [START, 'g1g3', 'salta en ele'],
    [START, 'e5', 'avanza una casilla'],
    [START, 'Ce5', 'No tienes caballos que puedan ir así a e5'],
    [START, 'e2e9', 'e9 queda fuera del tablero'],
    [START, 'e2e4q', 'Solo corona un peón que llega'],
    ['7k/8/8/4p3/4P3/8/8/K7 w - -', 'e4e5', 'no captura de frente'],
    ['7k/P7/8/8/8/8/8/K7 w - -', 'a8=K', 'corona dama, torre, alfil o caballo'],
    [START, 'O-O', 'despejar f1 y g1'],
    ['7k/8/8/8/8/8/8/K3R3 w - -', 'O-O', 'Ya no puedes enrocar'],
    ['4r2k/8/8/8/8/8/8/4K2R w K -', 'O-O', 'estando en jaque'],
    ['k4r2/8/8/8/8/8/8/4K2R w K -', 'e1g1', 'pasaría por f1'],
    ['k5r1/8/8/8/8/8/8/4K2R w K -', 'O-O', 'tu rey quedaría en jaque'],
  ])('in %s, %s gets its real reason and costs no turn', (fen, move, reason) => {
    const table = newTable(fen);
    expect(table.type(ANA, move)).toContain(reason);
    expect(table.state.turn).toBe(0);
  });

  it('refuses a move out of turn', () => {
    expect(newTable().type(BRUNO, 'e5')).toContain('No es tu turno');
  });
});
