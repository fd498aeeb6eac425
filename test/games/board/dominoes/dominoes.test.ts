import { describe, expect, it } from 'vitest';
import { dealTiles, openingTile } from '../../../../src/games/board/dominoes/hand.js';
import { dominoes } from '../../../../src/games/board/dominoes/index.js';
import type { Options } from '../../../../src/games/board/dominoes/state.js';
import { type Tile, tileCode } from '../../../../src/games/board/dominoes/tiles.js';
import { readTyped } from '../../../../src/games/engine/typed-line.js';
import { seededRng, stackedRng } from '../../../support/games/rng.js';
import { drawing, Table } from '../../../support/games/table.js';

const [ANA, BRUNO, CARLA, DARIO] = [0, 1, 2, 3];
const { rules } = dominoes;

const tilesIn = (row = '') =>
  [...row.matchAll(/(\d)\|(\d)/g)].map(([, one, other]): Tile => [Number(one), Number(other)]);

/** Ana has led the hand, and is to play. */
function position(picture: string, options: Partial<Options> = {}) {
  const rows = picture.split('\n');
  const row = (title: string) => tilesIn(rows.find((each) => each.startsWith(title)));
  const hands = rows.filter((each) => /^[A-Z]/.test(each)).map((each) => tilesIn(each));
  return new Table(dominoes, { seats: hands.length, options }).arrange((state) => ({
    ...state,
    hands,
    chain: row('line'),
    boneyard: row('boneyard'),
    toMove: ANA,
    leader: ANA,
    last: null,
    passed: hands.map(() => []),
  }));
}

describe('the deal', () => {
  it.each([
    [2, 14],
    [3, 7],
    [4, 0],
  ])('gives %i players seven tiles each of the double six, and leaves %i', (seats, left) => {
    const { hands, boneyard } = dealTiles({ seats, gone: [] }, seededRng(1));
    expect(hands.map(({ length }) => length)).toEqual(Array(seats).fill(7));
    expect(boneyard).toHaveLength(left);
    expect(new Set([...hands.flat(), ...boneyard].map(tileCode)).size).toBe(28);
  });

  it('seats partners opposite, and four open with the double six', () => {
    expect(new Table(dominoes, { seats: 4 }).news('watcher')).toMatch(
      /^Juegan Ana y Carla contra Bruno y Darío\.\nMano 1\. Sale (\S+)\.\n\1 pone el 6-6\./,
    );
  });

  it.each([
    ['the highest double', '[6|5] [1|1]', '[2|2] [0|0]', BRUNO, '2-2'],
    ['the heaviest tile, with no double', '[5|4] [6|0]', '[6|3] [2|1]', BRUNO, '6-3'],
  ])('opens with %s', (_what, ana, bruno, seat, tile) => {
    const first = openingTile([tilesIn(ana), tilesIn(bruno)]);
    expect([first.seat, tileCode(first.tile)]).toEqual([seat, tile]);
  });
});

describe('a tile', () => {
  const table = () =>
    position(drawing`
    line  [6|2][2|4]
    Ana   [6|4] [6|0] [4|4] [3|1]
    Bruno [6|1] [4|3]
  `);

  it.each([
    ['6-0', '6-0'],
    ['0 6', '6-0'],
    ['seis blanca', '6-0'],
    ['pongo el cuatro doble', '4-4'],
    ['double four', '4-4'],
    ['seis cuatro al seis', '6-4 al 6'],
    ['6-4 por la derecha', '6-4 al 4'],
    ['six four on the left', '6-4 al 6'],
  ])('is typed "%s"', (typed, printed) => {
    const [view, typist] = [table().view(ANA), { names: [], language: 'es' } as const];
    const read = readTyped(dominoes.notation, typed, view, typist);
    expect(read && 'move' in read && dominoes.notation.print(read.move, view, typist)).toBe(
      printed,
    );
  });

  it.each([
    ['6-4', 'El 6-4 casa en los dos extremos. ¿En cuál lo pones?'],
    ['6-4 al 6', 'Pones el 6-4. Extremos: 4 y 4.'],
    ['6-4 al 4', 'Pones el 6-4. Extremos: 6 y 6.'],
    ['6-0 derecha', 'El 6-0 no casa ahí. Escribe solo 6-0.'],
    ['3-1', 'El 3-1 no lleva 6 ni 4. Puedes poner 6-4, 6-0 o 4-4.'],
    ['6-1', 'No tienes el 6-1. Puedes poner 6-4, 6-0 o 4-4.'],
    ['7-1', 'Las fichas van del 0-0 al 6-6.'],
    ['paso', 'Robar y pasar es automático: si te toca, tienes una ficha que poner.'],
  ])('"%s" is answered', (typed, reply) => {
    expect(table().type(ANA, typed)).toBe(reply);
  });

  it('is the heaviest that fits when the turn runs out', () => {
    expect(rules.auto(table().view(ANA), stackedRng()).tile).toEqual([6, 4]);
  });

  it('is drawn in plain ASCII', () => {
    expect(table().board(ANA, { unicode: false })).toBe(drawing`
             Fichas  A 100  Pasó a
      Ana         4      0
      Bruno       2      0
      Quedan 0 fichas en el pozo.

      [6|2][2|4]
      Extremos ( 6 ) ( 4 )
      .-. .-. .-. .-.
      |6| |6| |4| |3|
      |-| |-| |-| |-|
      |4| |0| |4| |1|
      '-' '-' '-' '-'
    `);
  });
});

describe('a player with no tile that fits', () => {
  it('draws until one does, and only they see which', () => {
    const table = position(drawing`
      line     [6|6]
      Ana      [6|5] [1|0]
      Bruno    [2|1]
      boneyard [3|3] [5|0] [6|1]
    `).play('6-5');
    expect(table.news(BRUNO)).toContain('Robas 3-3 y 5-0.');
    for (const viewer of [ANA, 'watcher'] as const)
      expect(table.news(viewer)).toMatch(/y 5\.\nBruno roba 2 fichas\.$/);
    expect(table.view(BRUNO)).toMatchObject({ toMove: BRUNO, boneyardSize: 1 });
  });

  it('passes at once, and a reader hears the ends, their own tiles and who passed on what', () => {
    const table = position(drawing`
      line  [6|6]
      Ana   [6|5] [1|0]
      Bruno [2|1]
      Carla [5|3] [4|4]
      Darío [3|2]
    `).play('6-5');
    expect(table.state.toMove).toBe(CARLA);
    expect(table.board(ANA, { reader: true })).toBe(drawing`
      Extremos: 6 y 5.
      Tus fichas: 1 0.
      Bruno ha pasado a 5 y 6.
      Bruno tiene una ficha.
      Carla tiene 2 fichas.
      Darío tiene una ficha.
    `);
    expect(JSON.stringify(table.gmcp(ANA))).not.toMatch(/2-1|5-3|4-4|3-2/);
  });
});

describe('a hand', () => {
  const LAST_TILE = drawing`
    line  [6|6]
    Ana   [6|5]
    Bruno [2|1]
    Carla [5|5]
    Darío [6|3]
  `;

  it("gives the side that goes out its rivals' pips, and the lead goes round", () => {
    const table = position(LAST_TILE).play('6-5');
    expect(table.news(BRUNO)).toContain('12 puntos para Ana y Carla.\nMano 2. Sales tú.');
    expect(table.state.scores).toEqual([12, 0, 12, 0]);
    expect(rules.legal(table.view(BRUNO))).toHaveLength(7);
  });

  it("gives one of three both rivals' pips", () => {
    expect(position(LAST_TILE.replace(/\nDarío.*/, '')).play('6-5').state.scores).toEqual([
      13, 0, 0,
    ]);
  });

  it('that is blocked goes to the side with fewest pips in total, not to the lightest hand', () => {
    const table = position(drawing`
      line  [6|1]
      Ana   [6|1] [0|0]
      Bruno [2|1]
      Carla [5|5]
      Darío [3|1]
    `).play(['6-1 al 1']);
    expect(table.news(ANA)).toContain(
      'Cierre. Gana quien menos suma: 10 puntos para Bruno y Darío.',
    );
    expect(table.state.scores).toEqual([0, 10, 0, 10]);
  });

  it('that is blocked and tied scores nothing', () => {
    const table = position(drawing`
      line  [6|2][2|1]
      Ana   [6|1] [4|0]
      Bruno [3|1]
    `).play(['6-1 al 1']);
    expect(table.news(ANA)).toContain('Cierre con empate: nadie puntúa.');
    expect(table.state).toMatchObject({ scores: [0, 0], handNumber: 2 });
  });

  it.each([
    [{ points: 12 }, { winners: [ANA, CARLA], reason: 'points' }],
    [{ points: 13 }, null],
    [{ maxHands: 1 }, { winners: [ANA, CARLA], reason: 'hand-limit' }],
  ])('ends the match, or not, with %o', (options, outcome) => {
    expect(position(LAST_TILE, options).play('6-5').outcome).toEqual(
      outcome && expect.objectContaining(outcome),
    );
  });

  it("is played out for a leaver's partner, who wins alone", () => {
    const table = position(LAST_TILE, { points: 12 });
    table.send({ kind: 'leave', seat: ANA });
    expect(table.outcome?.places).toEqual([[CARLA], [BRUNO, DARIO], [ANA]]);
  });

  it('is forfeited when both partners leave', () => {
    const table = position(LAST_TILE);
    for (const seat of [BRUNO, DARIO]) table.send({ kind: 'leave', seat });
    expect(table.outcome).toMatchObject({ winners: [ANA, CARLA], reason: 'forfeit' });
  });

  it('of three goes on without a leaver or their pips', () => {
    const table = position(LAST_TILE.replace(/\nDarío.*/, ''));
    table.send({ kind: 'leave', seat: BRUNO });
    expect(table.play('6-5').view(ANA)).toMatchObject({
      scores: [10, 0, 0],
      handSizes: [7, 0, 7],
      toMove: CARLA,
    });
  });
});
