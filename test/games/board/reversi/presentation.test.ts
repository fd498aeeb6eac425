import { describe, expect, it } from 'vitest';
import { drawing } from '../../../support/games/table.js';
import { ANA, ANA_PASSES, BRUNO, WIPE_OUT, newTable } from './table.js';

describe('the board', () => {
  it('shows the last move, the legal moves and the score', () => {
    expect(newTable().play('f5').board(BRUNO)).toBe(drawing`
          a   b   c   d   e   f   g   h
        ┌───┬───┬───┬───┬───┬───┬───┬───┐
      1 │ · │ · │ · │ · │ · │ · │ · │ · │
        ├───┼───┼───┼───┼───┼───┼───┼───┤
      2 │ · │ · │ · │ · │ · │ · │ · │ · │
        ├───┼───┼───┼───┼───┼───┼───┼───┤
      3 │ · │ · │ · │ · │ · │ · │ · │ · │
        ├───┼───┼───┼───┼───┼───┼───┼───┤
      4 │ · │ · │ · │ ○ │ ● │ + │ · │ · │
        ├───┼───┼───┼───┼───┼───┼───┼───┤
      5 │ · │ · │ · │ ● │ ● │[●]│ · │ · │
        ├───┼───┼───┼───┼───┼───┼───┼───┤
      6 │ · │ · │ · │ + │ · │ + │ · │ · │
        ├───┼───┼───┼───┼───┼───┼───┼───┤
      7 │ · │ · │ · │ · │ · │ · │ · │ · │
        ├───┼───┼───┼───┼───┼───┼───┼───┤
      8 │ · │ · │ · │ · │ · │ · │ · │ · │
        └───┴───┴───┴───┴───┴───┴───┴───┘
          ●  Ana: 4
          ○  Bruno: 1
    `);
  });

  it('marks the legal moves for a watcher, but not for the player who waits', () => {
    expect(newTable().board('watcher')).toContain('+');
    expect(newTable().board(BRUNO)).not.toContain('+');
  });
});

describe('a screen reader', () => {
  const reader = { reader: true };

  it('hears what a move flips and, on its own turn, where it can play', () => {
    const table = newTable().play('f5');
    expect(table.news(ANA, reader)).toBe('Juegas en f5 y volteas e5.');
    expect(table.news(BRUNO, reader)).toBe(
      'Ana juega en f5 y voltea e5.\nPuedes jugar en f4, d6 o f6.',
    );
  });

  it('gets the whole position in prose', () => {
    expect(newTable().play('f5').board(BRUNO, reader)).toBe(drawing`
      Fila 4: blanca en d4; negra en e4.
      Fila 5: negra en d5, e5 y f5.
      Filas 1, 2, 3, 6, 7 y 8: vacías.
      Ana juega con las negras.
      Juegas con las blancas.
      Marcador: Ana tiene 4 fichas y tú tienes 1 ficha.
      Puedes jugar en f4, d6 o f6.
    `);
  });

  it('asks for the score', () => {
    expect(newTable().ask('watcher', 'marcador', { ...reader, language: 'en' })).toBe(
      'Score: Ana has 2 discs and Bruno has 2 discs.',
    );
  });
});

it('a script is told what was flipped and who passed', () => {
  expect(newTable().play(ANA_PASSES).gmcp(ANA)).toMatchObject({
    colors: ['black', 'white'],
    discs: [8, 4],
    last: 'c1',
    flipped: ['b2'],
    passed: ANA,
  });
});

it('a pass and an end have their sounds', () => {
  expect(newTable().play(ANA_PASSES).sounds(ANA)).toEqual(['place', 'pass']);
  expect(newTable().play(WIPE_OUT).sounds(BRUNO)).toEqual(['place', 'lose']);
});
