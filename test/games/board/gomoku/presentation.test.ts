import { expect, it } from 'vitest';
import { drawing } from '../../../support/games/table.js';
import { ANA, BRUNO, newTable } from './table.js';

const WON = 'c3 c4 d4 d5 e5 e6 f6 f7 g7';

it('the board shows the last move and the winning line in plain ASCII', () => {
  const board = newTable({ size: 9 }).play(WON).board(ANA, { unicode: false });
  expect(board.replace(/ +$/gm, '')).toBe(drawing`
       a  b  c  d  e  f  g  h  i
    9  .  .  .  .  .  .  .  .  .
    8  .  .  .  .  .  .  .  .  .
    7  .  .  .  .  .  O [X] .  .
    6  .  .  .  .  O *X* .  .  .
    5  .  .  .  O *X* .  .  .  .
    4  .  .  O *X* .  .  .  .  .
    3  .  . *X* .  .  .  .  .  .
    2  .  .  .  .  .  .  .  .  .
    1  .  .  .  .  .  .  .  .  .

        X  Ana
        O  Bruno
  `);
});

it('a screen reader gets the size of the board and its stones', () => {
  expect(newTable().play('f6 g6 e5').board(BRUNO, { reader: true })).toBe(drawing`
    Tablero de 11 por 11, de a1 a k11.
    Fila 5: negra en e5.
    Fila 6: negra en f6; blanca en g6.
    Filas 1, 2, 3, 4, 7, 8, 9, 10 y 11: vacías.
    Ana juega con las negras.
    Juegas con las blancas.
  `);
});

it('a winning move is told with its line', () => {
  expect(newTable().play(WON).news(BRUNO)).toBe(
    'Ana juega en g7 y hace línea en c3, d4, e5, f6 y g7.',
  );
});

it('the guide gives the centre of the board in play as its example', () => {
  expect(newTable({ size: 19 }).guide(ANA)).toContain('como j10');
});

it('a script gets the rows from the top down, with each stone as its seat', () => {
  const empty = Array(9).fill(null);
  expect(newTable({ size: 9 }).play('a1 i9').gmcp('watcher')).toEqual({
    size: 9,
    board: [empty.with(8, BRUNO), ...Array(7).fill(empty), empty.with(0, ANA)],
    colors: ['black', 'white'],
    last: 'i9',
    line: [],
  });
});
