import { describe, expect, it } from 'vitest';
import { drawing } from '../../../support/games/table.js';
import { ANA, BRUNO, FULL_HANDS, newTable, tableWith } from './table.js';

describe('the board', () => {
  it('shows the last move, the mark about to go and the number of each free square', () => {
    expect(tableWith(FULL_HANDS).board(ANA)).toBe(drawing`
            a       b       c
        ┌───────┬───────┬───────┐
        │       │ ▀▄ ▄▀ │       │
      1 │  (x)  │   █   │   3   │
        │       │ ▄▀ ▀▄ │       │
        ├───────┼───────┼───────┤
        │ ▄▀▀▀▄ │ ▄▀▀▀▄ │ ▀▄ ▄▀ │
      2 │ █   █ │ █   █ │   █   │
        │ ▀▄▄▄▀ │ ▀▄▄▄▀ │ ▄▀ ▀▄ │
        ├───────┼───────┼───────┤
        │       │       │ ▄▀▀▀▄ │
      3 │   7   │   8   │[█   █]│
        │       │       │ ▀▄▄▄▀ │
        └───────┴───────┴───────┘
        X Ana: a1 b1 c2
        O Bruno: a2 b2 c3
        Se va a borrar: a1
    `);
  });

  it('shows the winning line in plain ASCII', () => {
    const table = tableWith(FULL_HANDS, { infinite: false }).play('c1');
    expect(table.board('watcher', { unicode: false })).toBe(drawing`
            a       b       c
        +-------+-------+-------+
        |  \ /  |  \ /  |  \ /  |
      1 |*  X  *|*  X  *|[  X  ]|
        |  / \  |  / \  |  / \  |
        +-------+-------+-------+
        |  .-.  |  .-.  |  \ /  |
      2 | ( O ) | ( O ) |   X   |
        |  '-'  |  '-'  |  / \  |
        +-------+-------+-------+
        |       |       |  .-.  |
      3 |       |       | ( O ) |
        |       |       |  '-'  |
        +-------+-------+-------+
        X Ana
        O Bruno
    `);
  });

  it('is small for a player who asked for few lines', () => {
    const table = tableWith(FULL_HANDS).play('b3');
    expect(table.board(BRUNO, { brief: true, language: 'en' })).toBe(drawing`
           a     b     c
        ┌─────┬─────┬─────┐
      1 │  1  │  X  │  3  │
        ├─────┼─────┼─────┤
      2 │ (o) │  O  │  X  │
        ├─────┼─────┼─────┤
      3 │  7  │[ X ]│  O  │
        └─────┴─────┴─────┘
        X Ana: b1 c2 b3
        O Bruno: a2 b2 c3
        About to go: a2
    `);
  });

  it('draws the mark about to go faint, in its own colour', () => {
    expect(tableWith(FULL_HANDS).board(ANA, { color: true })).toContain('\x1b[2;91m(x)');
  });

  it('has no fading mark once the match is over', () => {
    const table = tableWith(FULL_HANDS);
    table.send({ kind: 'leave', seat: BRUNO });
    expect(table.board(ANA)).not.toMatch(/\(x\)|borrar/);
  });
});

describe('a screen reader', () => {
  const reader = { reader: true };

  it('hears each move as a sentence, and is warned of its own fading mark', () => {
    const table = tableWith(FULL_HANDS).play('b3');
    expect(table.news(ANA, reader)).toBe('Marcas b3 y se borra tu marca de a1.');
    expect(table.news('watcher', reader)).toBe('Ana marca b3 y se borra su marca de a1.');
    expect(table.news(BRUNO, reader)).toBe(drawing`
      Ana marca b3 y se borra su marca de a1.
      Si no ganas con esta jugada, se borrará tu marca de a2.
    `);
    expect(table.play('a1').news(ANA, reader)).toBe('Bruno marca a1 y hace línea en a1, b2 y c3.');
  });

  it('gets the whole position in prose', () => {
    expect(tableWith(FULL_HANDS).board(BRUNO, reader)).toBe(drawing`
      Fila 1: X en a1 y b1.
      Fila 2: O en a2 y b2; X en c2.
      Fila 3: O en c3.
      Casillas libres: c1, a3 y b3.
      Ana juega con X; de más antigua a más nueva: a1, b1 y c2.
      Juegas con O; de más antigua a más nueva: a2, b2 y c3.
      Si Ana no gana con esta jugada, se borrará su marca de a1.
      Empate en 54 jugadas.
    `);
  });

  it('hears the empty rows together', () => {
    expect(newTable().board(ANA, reader)).toContain('El tablero está vacío.');
    expect(newTable().play('b2').board(ANA, reader)).toContain('Filas 1 y 3: vacías.');
  });

  it.each([
    ['fila 2', 'Fila 2: O en b2.'],
    ['fila 3', 'Fila 3: vacía.'],
    ['columna A', 'Columna a: X en a1.'],
    ['columna 2', 'Columna b: O en b2.'],
    ['casilla 2b', 'Casilla b2: O.'],
    ['casilla 9', 'Casilla c3: vacía.'],
    ['ultima', 'Bruno marca b2.'],
    ['fila 4', '¿Qué fila? Van de la 1 a la 3: escribe, por ejemplo, fila 1.'],
    ['columna', '¿Qué columna? Van de la a hasta la c: escribe, por ejemplo, columna a.'],
    ['casilla d4', '¿Qué casilla? Van de a1 a c3: escribe, por ejemplo, casilla a1.'],
  ])('asks "%s"', (question, answer) => {
    expect(newTable().play('a1 b2').ask(ANA, question, reader)).toBe(answer);
  });
});

it('the guide tells the rules that are in force', () => {
  expect(newTable().guide(ANA)).toContain('la cuarta borra la más antigua');
  expect(newTable({ infinite: false }).guide(ANA)).not.toContain('borra');
});

it('a script gets the position as data', () => {
  expect(tableWith(FULL_HANDS).gmcp('watcher')).toEqual({
    infinite: true,
    board: [
      ['X', 'X', null],
      ['O', 'O', 'X'],
      [null, null, 'O'],
    ],
    symbols: ['X', 'O'],
    marks: [
      ['a1', 'b1', 'c2'],
      ['a2', 'b2', 'c3'],
    ],
    last: 'c3',
    fading: 'a1',
    line: [],
    movesLeft: 54,
  });
});

it('each thing that happens has its sound', () => {
  expect(newTable().sounds(ANA)).toEqual(['start']);
  expect(tableWith(FULL_HANDS).sounds(ANA)).toEqual(['mark']);
  expect(tableWith(FULL_HANDS).play('b3').sounds(ANA)).toEqual(['erase']);
  const won = tableWith(FULL_HANDS).play('c1');
  expect([won.sounds(ANA), won.sounds(BRUNO)]).toEqual([['win'], ['lose']]);
});
