import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/lists.js';
import { ludo } from '../../../../src/games/board/ludo/index.js';
import type { Options } from '../../../../src/games/board/ludo/rules.js';
import { GOAL, isSafe } from '../../../../src/games/board/ludo/track.js';
import { YARD } from '../../../../src/games/kit/race/pawns.js';
import { stackedRng } from '../../../support/games/rng.js';
import { drawing, Table } from '../../../support/games/table.js';

const [ANA, BRUNO, CARLA] = [0, 1, 2];
const { rules } = ludo;

/** Ana is to roll. Pawns that are not given are in the yard. */
function tableWith(out: number[][], dice: number[], options: Partial<Options> = {}) {
  const rng = stackedRng(ANA, ...dice.map((die) => die - 1));
  const pawns = out.map((own) => range(4).map((pawn) => own[pawn] ?? YARD));
  return new Table(ludo, { seats: out.length, rng, options }).arrange((state) => ({
    ...state,
    board: { ...state.board, pawns },
  }));
}

describe('a roll', () => {
  it('of 5, with the only pawn out 2 from the goal, moves nothing and passes the turn', () => {
    const table = tableWith([[GOAL - 2], []], [5]);
    expect(table.type(ANA, 'tirar')).toBe('Sacas un 5 y no puedes mover.');
    expect(table.view(ANA)).toMatchObject({ toMove: BRUNO, pawns: [[GOAL - 2, -1, -1, -1], {}] });
  });

  it('of 6 brings a pawn out at once and rolls again', () => {
    const table = tableWith([[], []], [6]);
    expect(table.type(ANA, 'T')).toBe('Sacas un 6: A1 sale al seguro 1. Vuelves a tirar.');
    expect(table.state.board.toMove).toBe(ANA);
  });

  it('that allows several moves lists them, and a timeout takes the leading pawn', () => {
    const table = tableWith([[3, 48, GOAL - 1], []], [4]);
    expect(table.type(ANA, 'tirar el dado')).toBe(drawing`
      Sacas un 4. Elige ficha:
      1: A1 avanza a la casilla 8.
      2: A2 avanza por el pasillo, a 4 de la meta.
    `);
    expect(rules.auto(table.view(ANA), stackedRng())).toBe(1);
  });
});

describe('a pawn', () => {
  it('sends home every rival that it lands on', () => {
    const table = tableWith([[27], [4, 4]], [3]);
    expect(table.type(ANA, 'roll')).toBe(
      'Sacas un 3: A1 avanza a la casilla 31 y se come a C1 y C2.',
    );
    expect(table.state.board.pawns[BRUNO]).toEqual([YARD, YARD, YARD, YARD]);
  });

  it('passes two rivals together, and shares any of the eight safe squares', () => {
    expect(range(53).slice(1).filter(isSafe)).toEqual([1, 9, 14, 22, 27, 35, 40, 48]);
    const table = tableWith([[29], [4, 4, 8]], [5]).play('t');
    expect(table.ask(BRUNO, 'casilla 35')).toBe('Casilla 35, seguro: A1 y C3.');
  });

  it.each([
    ['3', 'A3 está a 1 de la meta y con un 4 se pasaría. Escribe 1 o 2.'],
    ['a4', 'A4 solo sale de casa con un 6. Escribe 1 o 2.'],
    ['c1', 'Tus fichas van de A1 a A4. Escribe un número del 1 al 4.'],
    ['tirar', 'Ya has sacado un 4. Escribe la ficha que mueves: 1 o 2.'],
    ['Mover ficha 1', 'Mueves: A1 avanza a la casilla 8.'],
    ['ver 3', null],
  ])('is chosen, or not, with "%s"', (line, reply) => {
    const table = tableWith([[3, 48, GOAL - 1], []], [4]).play('t');
    expect(table.type(ANA, line)).toBe(reply);
  });
});

describe('the match', () => {
  it('is won by the fourth pawn home, and the rest are placed by distance', () => {
    const table = tableWith([[GOAL, GOAL, GOAL, GOAL - 2], [3], [9]], [2]).play('t');
    expect(table.outcome).toEqual({
      places: [[ANA], [CARLA], [BRUNO]],
      winners: [ANA],
      reason: 'all-home',
    });
  });

  it('goes to whoever is furthest on when the rolls run out', () => {
    const { outcome } = tableWith([[3], [20]], [1, 1], { maxRolls: 2 }).play('t t');
    expect(outcome).toMatchObject({ winners: [BRUNO], reason: 'roll-limit' });
  });

  it('goes on without a leaver, their pawns or their die', () => {
    const table = tableWith([[3, 5], [], []], [2, 1, 1]).play('t');
    table.send({ kind: 'leave', seat: ANA });
    expect(table.gmcp(BRUNO)).toMatchObject({ pawns: [[], {}, {}], die: null });
    expect(rules.out(table.state)).toEqual([ANA]);
    expect(table.play('t t').state.board.toMove).toBe(BRUNO);
    table.send({ kind: 'leave', seat: CARLA });
    expect(table.outcome?.places).toEqual([[BRUNO], [CARLA], [ANA]]);
  });
});

it("a screen reader's guide names the safe squares, and none of the drawing's signs", () => {
  const guide = tableWith([[], []], []).guide(ANA, { reader: true });
  expect(guide).toContain('las casillas 1, 9, 14, 22, 27, 35, 40 y 48.');
  expect(guide).not.toMatch(/[+(]/);
});

it('the cross is clear in plain ASCII', () => {
  const table = tableWith([[2], [8, 8, 53], [GOAL, 14], [0]], [5]).play('t');
  expect(table.board(ANA, { unicode: false })).toBe(drawing`
    .-------. 11  .   .   . 13 .-------.
    |  Ana  | 10  .   v   * 14 | Bruno |
    |    A2 |  9  *   v   . 15 |       |
    | A3 A4 |  8 A1  B3   . 16 |    B4 |
    '-------'  7  .   v   . 17 '-------'
       1   3   6  .   v   . 18  21  23
     . * .() . .             . . .B+ . .
     . > > > > >    META     < < < < < .
     . . * . . .             . . . . * .
      49  47  44  .   ^   . 32  29  27
    .-------. 43  .   ^   . 33 .-------.
    | Darío | 42  .   ^   . 34 | Carla |
    |    D2 | 41 C2   ^   * 35 |       |
    | D3 D4 | 40 D1   ^   . 36 | C3 C4 |
    '-------' 39  .   .   . 37 '-------'
       1     2     3     4    .-------.
    A [8]   casa  casa  casa  | O   O |
    B 22*   22*    p3   casa  |   O   |
    C META   41   casa  casa  | O   O |
    D 40*   casa  casa  casa  '-------'
  `);
});
