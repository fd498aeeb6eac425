import { describe, expect, it } from 'vitest';
import { diceDuel } from '../../../../src/games/dice/dice-duel/index.js';
import { stackedRng } from '../../../support/games/rng.js';
import { Table, drawing } from '../../../support/games/table.js';

/** Ana opens. Every die but the last `rolling` ones has stopped. */
function rolled(dice: number[], rolling = 0) {
  const table = new Table(diceDuel, { rng: stackedRng(0, ...dice.map((die) => die - 1)) });
  dice.forEach((_die, index) => {
    if (index % 2 === 0) table.play('tirar');
    if (index < dice.length - rolling) table.send({ kind: 'wake' });
  });
  return table;
}

describe('dice duel', () => {
  it('gives rounds to the higher total, replays ties and alternates the first roller', () => {
    const table = rolled([6, 5, 1, 2, /* Bruno opens */ 3, 4, 5, 2, /* Ana opens */ 4, 4, 1, 6]);
    expect(table.state.rounds.winners).toEqual([0, null, 0]);
    expect(table.outcome).toMatchObject({ winners: [0] });
    expect(rolled([6, 5, 1, 2]).type(0, 'tirar')).toContain('No es tu turno');
  });

  it.each([
    [[1, 2, 3, 1], 'ya basta'],
    [[3, 4, 3, 1], 'hace falta un 5 o más'],
    [[3, 4, 2, 1], 'solo un 6 gana'],
    [[3, 4, 1, 1], 'solo un 6 salva el empate'],
    [[4, 4, 1, 1], 'ya no alcanza'],
  ])('says what the last die of %j needs', (dice, words) => {
    expect(rolled(dice, 1).news(0)).toContain(words);
  });

  it('reads a roll aloud as one sentence, and refuses another while it lasts', () => {
    expect(rolled([3, 4], 2).news(1, { reader: true })).toBe('');
    expect(rolled([3, 4], 1).news(1, { reader: true })).toBe('');
    expect(rolled([3, 4]).news(1, { reader: true })).toBe('Ana saca 3 y 4: 7 en total.');
    expect(rolled([3, 4], 1).type(1, 'Tirar los dados')).toContain('siguen rodando');
  });

  it('draws both rolls and who took the round', () => {
    const board = rolled([6, 5, 1, 2]).board(0, { unicode: false });
    expect(board.replace(/ +$/gm, '')).toBe(drawing`
      Ronda 1
      .-------. .-------.
      | O   O | | O   O | Ana
      | O   O | |   O   | * .
      | O   O | | O   O | Suma 11, ¡gana!
      '-------' '-------'
      .-------. .-------.
      |       | |     O | Bruno
      |   O   | |       | . .
      |       | | O     | Suma 3
      '-------' '-------'
    `);
  });
});
