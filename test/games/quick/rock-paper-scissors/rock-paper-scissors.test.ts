import { describe, expect, it } from 'vitest';
import { rockPaperScissors as game } from '../../../../src/games/quick/rock-paper-scissors/index.js';
import { stackedRng } from '../../../support/games/rng.js';
import { Table } from '../../../support/games/table.js';

function played(...rounds: string[]) {
  const table = new Table(game);
  for (const round of rounds) table.play(round).send({ kind: 'wake' });
  return table;
}

describe('rock paper scissors', () => {
  it.each([
    ['piedra tijera', 0],
    ['tijeras PAPEL', 0],
    ['paper rock', 0],
    ['3 1', 1],
    ['papel ¡Tijera!', 1],
    ['piedra papel', 1],
    ['piedra piedra', null],
  ])('gives "%s" to seat %s', (round, winner) => {
    expect(played(round).state.rounds.winners).toEqual([winner]);
  });

  it('replays ties, and ends at two wins', () => {
    expect(played('1 3', '2 2', '1 2').outcome).toBeNull();
    expect(played('1 3', '2 2', '1 2', '3 2').outcome).toMatchObject({ winners: [0] });
  });

  it('tells a choice only to the chooser, who cannot change it', () => {
    const table = new Table(game);
    expect(table.type(1, 'saco papel')).toBe('Has elegido papel en secreto.');
    expect(table.news(0)).toBe('Bruno ya ha elegido.');
    expect(table.type(1, 'piedra')).toContain('no se puede cambiar');
    expect(table.type(0, 'r hola')).toBeNull();
  });

  it('shows both hands with the reason, and marks the winner without colour', () => {
    const table = played('piedra papel');
    expect(table.news(1, { reader: true })).toBe(
      'Sacas papel y Ana saca piedra: el papel envuelve la piedra.\n' +
        '¡Te llevas la ronda! Marcador: Bruno 1, Ana 0.',
    );
    expect(table.board(0, { unicode: false, brief: true }).split('\n')).toEqual([
      '               Ronda 1',
      '       Ana                Bruno',
      '       . .                 * .',
      '     piedra             > papel <',
    ]);
  });

  it('has an easy bot that repeats itself and a hard one that sees a cycle coming', () => {
    const view = played('piedra piedra', 'papel papel', 'tijera tijera').view(1);
    expect(game.bot.choose(view, 'facil', stackedRng(0))).toBe('scissors');
    expect(game.bot.choose(view, 'dificil', stackedRng(0))).toBe('paper');
  });
});
