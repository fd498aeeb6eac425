import { describe, expect, it } from 'vitest';
import { drawing } from '../../../support/games/table.js';
import { runOut, tableWith } from './support.js';

const cards = 'As Kd Ah Qc 4s 5h Ad 7c 2h 9s Tc';
const threeHanded = () => tableWith([1000, 1000, 1000], { cards });

describe('typing', () => {
  it.each([
    ['Igualas con 20.', ['ver', 'PAGAR', 'call', ' lo  veo ', 'igualar 20']],
    ['Te retiras.', ['me retiro', 'fold', 'no voy']],
    [
      'Subes a 100.',
      ['subir a 100', 'apostar 100', 'raise to 0,1k', 'bet 100$', 'subo 100 puntos'],
    ],
    ['Subes a 1.000 y vas all-in.', ['¡All in!', 'apostar todo', 'subir a 1.000', 'con todo']],
  ])('reads as "%s"', (told, lines) => {
    for (const line of lines) expect(threeHanded().type(0, line), line).toBe(told);
  });

  it.each(['ver 3', 'pagar Ana 5', 'pagar 5', 'abrir puerta', 'saldo', 'r hola', 'constructor'])(
    'leaves "%s" to be a command',
    (line) => expect(threeHanded().type(0, line)).toBeNull(),
  );

  it.each([
    ['subir', 'como subir a 40'],
    ['subir a -50', 'no lleva signo'],
    ['igualar 300', 'Seguir te cuesta 20'],
  ])('says what is wrong with "%s"', (line, cause) => {
    expect(threeHanded().type(0, line)).toContain(cause);
  });
});

describe('the table', () => {
  it('shows the board, the bets and the moves on offer', () => {
    const table = threeHanded().play(['ver', 'ver', 'pasar', 'abrir con 40', 'retirarse']);
    expect(table.board(0)).toBe(drawing`
      Mano 1   Ciegas 10/20 (5 manos)
      ╭───────────────────────────────────╮
      │╭─────╮╭─────╮╭─────╮╭─────╮╭─────╮│
      ││A♦   ││7♣   ││2♥   ││░░░░░││░░░░░││
      ││  ♦  ││  ♣  ││  ♥  ││░░░░░││░░░░░││
      ││   A♦││   7♣││   2♥││░░░░░││░░░░░││
      │╰─────╯╰─────╯╰─────╯╰─────╯╰─────╯│
      ╰──────────── Bote 100 ─────────────╯
                Puntos Apuesta
      ►Ana   D     980
       Bruno CP    940      40 abre
       Carla CG    980         [se retira]
      ╭─────╮ ╭─────╮  Tienes pareja de
      │A♠   │ │K♦   │  ases.
      │  ♠  │ │  ♦  │  Escribe retirarse,
      │   A♠│ │   K♦│  igualar (40), subir
      ╰─────╯ ╰─────╯  a N (80 a 980) o
                       all-in.
    `);
  });

  it('keeps names whole in ASCII, while betting and at a showdown', () => {
    const rows = /Ana[^]*Bruno[^]*Carla/;
    expect(threeHanded().board(0, { unicode: false })).toMatch(rows);
    expect(runOut(threeHanded().play('all-in ver fold')).board(0, { unicode: false })).toMatch(
      rows,
    );
  });

  it('tells a screen reader the pot and the prices on their turn', () => {
    expect(threeHanded().play(['subir a 60']).news(1, { reader: true })).toBe(
      'Ana sube a 60.\nBote: 90.\nEscribe retirarse, igualar (50), subir a N (100 a 1.000) o all-in.',
    );
  });

  it('names each hand at a showdown, and the five cards when a kicker decides', () => {
    expect(runOut(threeHanded().play('all-in ver fold')).news(2)).toBe(drawing`
      River: [10♣]. Bote: 2.020.
      Bruno muestra [A♥] [Q♣], pareja de ases.
      Ana muestra [A♠] [K♦], pareja de ases.
      Ana gana el bote, de 2.020, con pareja de ases ([A♠] [A♦] [K♦] [10♣] [9♠]).
      Bruno se queda sin puntos y acaba en el puesto 3.
    `);
  });

  it('keeps the history of this hand and of the one before', () => {
    const table = threeHanded().play('fold fold');
    expect(table.ask(0, 'historia anterior')).toContain('Esta es la primera mano');
    const history = table.ask(0, 'historia');
    expect(history).toBe(drawing`
      Mano 1, ciegas 10/20. Tienes el botón.
      Tus cartas: [A♠] [K♦].
      Bruno pone 10 de ciega pequeña.
      Carla pone 20 de ciega grande.
      Te retiras.
      Bruno se retira.
      Carla recupera 10 puntos que nadie igualó.
      Carla se lleva el bote, de 20.
    `);
    table.send({ kind: 'wake' });
    expect(table.ask(0, 'historia anterior')).toBe(history);
  });
});
