import { describe, expect, it } from 'vitest';
import { drawing } from '../../../support/games/table.js';
import { FOUR, TWO, dealt } from './dealt.js';

const READER = { reader: true };

describe('the truco table', () => {
  it('shows the score, the tricks, the hand and the order of the cards, in plain ASCII', () => {
    const table = dealt(TWO, {}, [7, 3]).play('envido quiero c a truco quiero b');
    expect(table.board(0, { unicode: false })).toBe(drawing`
      Ana                  9 puntos   Orden
      ||||| ||||. .....              >1 esp
      Bruno                3 puntos   1 bas
      |||.. ..... .....              >7 esp
                                      7 oro
               1ra     2da     3ra    3
      Ana     4 cop     .       .     2
      Bruno  *3 oro >12 bas     .     1
      Es mano Ana.                    12
      Tantos: Ana 28.                 11
      La mano vale 2 puntos.          10
      El quiero es de Ana.            7
      .-------. .-------.             6
      |1      | |7      |             5
      | -|--> | | -|--> |             4
      |espadas| |espadas|
      '-------' '-------'
          a         b
    `);
  });

  it('is told in prose to a screen reader', () => {
    expect(dealt(FOUR).play('c a a a a truco').board(2, READER).split('\n')).toEqual([
      'Marcador, a 15: Ana y Carla, 0 puntos; Bruno y Darío, 0 puntos.',
      'Es mano Ana.',
      'En primera: 4 de copas de Ana, 3 de oros de Bruno, 3 de copas de Carla y 2 de espadas de Darío. Fue parda.',
      'En segunda: as de espadas de Ana.',
      'Bruno ha cantado truco.',
      'Por truco van 2 si se quiere y 1 si no. Responde quiero, no quiero o retruco.',
      'Tus cartas: 6 de copas (b), sota de oros (c).',
    ]);
  });

  it('reads a screen reader each new hand', () => {
    const table = dealt().play('mazo');
    table.send({ kind: 'wake' });
    expect(table.news(1, READER)).toMatch(
      /Eres mano\.\nTus cartas: .*\(c\)\.\nTienes \d+ de envido/,
    );
  });

  it.each([
    [30, [15, 16], 'Ana, 15 malas; Bruno, 1 buena'],
    [18, [1, 12], 'Ana, 1 mala; Bruno, 3 buenas'],
    [15, [1, 12], 'Ana, 1 punto; Bruno, 12 puntos'],
  ])('to %i reads %j as %s', (points, score, words) => {
    expect(dealt(TWO, { points }, score).ask(0, 'marcador')).toContain(words);
  });

  it('answers orden, tantos, canto and ultima', () => {
    const table = dealt().play('truco envido');
    expect(table.ask(0, 'orden')).toMatch(/^De mayor a menor: ancho de espadas, ancho de bastos/);
    expect(table.ask(1, 'tantos')).toBe('Tienes 25 de envido.');
    expect(table.ask('watcher', 'tantos')).toBe('Estás mirando: no tienes cartas.');
    expect(table.ask(1, 'canto').split('\n')).toEqual([
      'Has cantado envido.',
      'Por envido van 2 si se quiere y 1 si no.',
      'Después queda el truco por responder.',
    ]);
    expect(table.ask(0, 'ultima')).toBe('Bruno canta: ¡Envido!');
  });

  it('gives scripts the hand by its letters, and the open call', () => {
    expect(dealt().play('b truco').gmcp(0)).toMatchObject({
      hand: ['1e', null, '4c'],
      envido: 28,
      tricks: [[{ seat: 0, card: '7e' }]],
      call: { call: 'truco', by: 1, accepted: 2, declined: 1 },
    });
  });
});
