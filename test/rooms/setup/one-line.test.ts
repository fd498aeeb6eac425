import { describe, expect, it } from 'vitest';
import { parseRequest } from '../../../src/rooms/setup/draft/one-line.js';
import { refused, startHall } from '../halls/hall.js';

describe('the one-line form', () => {
  it.each([
    ['versus  JUGADORES = 4', { type: 'versus', players: '4' }],
    ['Título="La  final" versus', { type: 'versus', title: 'La  final' }],
    ['title=“A, ring=b” ring=foso', { title: 'A, ring=b', ring: 'foso' }],
    ['titulo=«Sí o no»', { title: 'Sí o no' }],
    ["titulo='L'arena d'or'", { title: "L'arena d'or" }],
    ['mod=a, b:1 ,c mod=d, ring=foso', { modifiers: ['a', 'b:1', 'c', 'd'], ring: 'foso' }],
    ['jugadores=sin límite puntuable', { players: 'sin límite', scored: true }],
  ])('reads %s', (line, request) => {
    expect(parseRequest(line)).toEqual(request);
  });

  it('makes the challenge that was asked for, whatever the case or accents', async () => {
    const { ana } = await startHall();
    const line =
      'ORGANIZAR Vérsus players=4 Ring=ARENA mod=Nivel100,pvs:300,meteorito título=“{red:Ñu}”';
    expect(await ana.command(line)).toMatchObject({ ok: true, data: { id: 1 } });
    expect(ana.last('Palenque.Challenge')).toEqual({
      id: 1,
      title: '{red:Ñu}',
      type: 'versus',
      organizer: 'Ana',
      state: 'signup',
      players: 0,
      needed: 4,
      ring: 'arena',
      teams: [],
      modifiers: ['nivel100', 'pvs:300', 'meteorito:30s'],
      scored: false,
    });
  });

  it('names the cause of each mistake, and makes nothing', async () => {
    const { ana } = await startHall();
    const mistakes = [
      ['constructor', 'not-found', 'versus, rey, equipos, tresenraya'],
      ['versus jugadores=3', 'bad-argument', '2, 4, 6, 8 o 10'],
      ['versus jugadores=sin limite', 'bad-argument', 'sin límite'],
      ['versus ring=__proto__', 'not-found', 'arena, bosque'],
      ['versus ring=foso ring=arena', 'bad-argument', 'dos veces'],
      ['versus ring= jugadores=2', 'bad-argument', 'Falta el valor de ring'],
      ['versus ring=foso mod=meteorito', 'conflict', ''],
      ['versus mod=pvs:0', 'bad-argument', ''],
      ['versus mod=pvs:1,pvs:2', 'conflict', 'mismo efecto'],
      ['versus mod=nivel100:3', 'bad-argument', 'no lleva valor'],
      ['versus titulo="sin cerrar', 'bad-argument', 'comillas'],
      ['versus titulo=dos palabras', 'bad-argument', '«palabras»'],
      [`versus titulo=${'ñ'.repeat(61)}`, 'limit', '61'],
      ['versus invitados=Nadie', 'not-found', 'Nadie'],
      ['versus equipos=rojo,azul', 'conflict', 'no es un desafío por equipos'],
      ['equipos equipos=rojo', 'bad-argument', 'al menos dos'],
      ['equipos equipos=rojo,rosa', 'not-found', '«rosa»'],
      ['equipos equipos=rojo,azul,verde jugadores=4', 'bad-argument', '6, 9 o 12'],
      ['rey jugadores=2', 'conflict', 'no tiene número'],
      ['versus plazo=5m', 'conflict', 'no tiene plazo'],
      ['versus puntuable', 'not-allowed', 'permiso para usar puntuable'],
      ['tresenraya ring=foso', 'conflict', 'no usa ring'],
      ['tresenraya mod=pvs', 'conflict', 'no admite modificadores'],
    ] as const;
    for (const [line, code, words] of mistakes) {
      expect(await ana.command(`organizar ${line}`), line).toMatchObject(refused(code, words));
    }
    expect(await ana.type('listar')).toContain('No hay desafíos');
  });

  it('keeps a silenced player from speaking through a title', async () => {
    const { mud, ana } = await startHall();
    await mud.exec('silenciar Ana 5m');
    expect(await ana.command('organizar versus titulo=Hola')).toMatchObject({ ok: false });
    expect(await ana.command('organizar versus')).toMatchObject({ ok: true });
  });
});
