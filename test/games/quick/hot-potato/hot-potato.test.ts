import { describe, expect, it } from 'vitest';
import { hotPotato } from '../../../../src/games/quick/hot-potato/index.js';
import { stackedRng } from '../../../support/games/rng.js';
import { type Screen, Table } from '../../../support/games/table.js';

const WAKE = { kind: 'wake' } as const;

/** Each bomb lands on the first seat still in, with the longest fuse and no head start. */
function circle(seats = 4) {
  return new Table(hotPotato, { seats, rng: stackedRng(0, 8000, 0, 0, 8000, 0) });
}

/** What Bruno reads until the blast. */
function burn(table: ReturnType<typeof circle>, screen?: Screen) {
  const lines = [];
  while (table.state.bomb) {
    table.send(WAKE);
    lines.push(table.news(1, screen));
  }
  return lines.filter(Boolean);
}

describe('hot potato', () => {
  it.each([
    ['lanzar Carla', 2],
    ['LANZAR  a dario', 3],
    ['throw the bomb to br', 1],
    ['pasar la patata a la izquierda', 3],
    ['izquierda', 3],
    ['d', 1],
    ['right', 1],
  ])('reads "%s" as a throw at seat %i', (line, seat) => {
    expect(circle().play([line]).state.holder).toBe(seat);
  });

  it('asks for a target only when there is more than one', () => {
    expect(circle().type(0, 'lanzar')).toBe('¿A quién? Escribe lanzar y Bruno, Carla o Darío.');
    expect(circle(2).type(0, 'lanzar')).toBe('Lanzas la bomba a Bruno.');
  });

  it('says why a throw is refused', () => {
    const table = circle();
    expect(table.type(1, 'derecha')).toContain('No tienes la bomba');
    expect(table.type(0, 'lanzar ana')).toContain('ya la tienes tú');
    expect(table.type(0, 'lanzar __proto__')).toContain('ningún rival con ese nombre');
    expect(table.play('derecha').type(1, 'derecha')).toContain('por el aire');
  });

  it('puts the holder out, and lights another bomb after a pause among the rest', () => {
    const table = circle();
    burn(table);
    expect(hotPotato.rules.out(table.state)).toEqual([0]);
    expect(hotPotato.rules.wakeAt(table.state)).toBe(15_000);
    expect(table.type(1, 'derecha')).toContain('Ahora no hay bomba');
    table.send(WAKE);
    expect(table.type(1, 'lanzar ana')).toContain('ya está fuera');
    expect(table.type(1, 'izquierda')).toBe('Lanzas la bomba a Darío.');
  });

  it('is won by the last one standing', () => {
    const table = circle(3);
    burn(table);
    table.send(WAKE);
    burn(table);
    expect(table.outcome).toMatchObject({ places: [[2], [1], [0]], winners: [2] });
  });

  it('passes a leaver’s bomb on with the same fuse', () => {
    const table = circle();
    table.send({ kind: 'leave', seat: 0 });
    expect(table.news(1)).toBe('¡Tuya! La bomba rueda hasta ti.');
    expect(table.state.bomb?.blowsAt).toBe(12_000);
  });

  it('tells a screen reader only when the ticking quickens', () => {
    expect(burn(circle()).length).toBeGreaterThan(10);
    expect(burn(circle(), { reader: true })).toEqual([
      'Tictac ligero.',
      'Tictac rápido.',
      '¡Tictac frenético!',
      '¡BUM! A Ana le explota la bomba y queda fuera.',
    ]);
  });

  it('shows who has the bomb and who sits on each side', () => {
    expect(circle().board(1, { unicode: false, brief: true })).toBe(
      'Bomba 1\n@ Ana (izq.)\n- Bruno\n- Carla (der.)\n- Darío',
    );
    expect(circle().board(1, { reader: true })).toContain(
      'A tu izquierda, Ana; a tu derecha, Carla.',
    );
  });
});
