import { describe, expect, it } from 'vitest';
import { truco } from '../../../../src/games/cards/truco/index.js';
import { dealt } from './dealt.js';

const table = dealt(['1e 7o 3c', '1b 1c 12b']);

function read(line: string, seat = 0) {
  const view = table.view(seat);
  const reading = truco.notation.parse(line, view, { names: [], language: 'es' });
  return reading && 'move' in reading
    ? truco.notation.print(reading.move, view, { names: [] })
    : reading;
}

describe('what truco players type', () => {
  it.each([
    ['envido', ['¡Envido!', 'el envido está primero', 'canto envido', 'EL ENVIDO VA PRIMERO']],
    ['real envido', ['real  envido', '¡real envido!', 'real']],
    ['falta envido', ['falta', '¡Falta envido!']],
    ['quiero', ['¡Quiero!', 'sí, quiero', 'I accept']],
    ['no quiero', ['No quiero.', 'noquiero', "I don't want"]],
    ['truco', ['¡¡TRUCO!!']],
    ['retruco', ['retruco', '¡Quiero retruco!', 'quiero re truco', 'quiero, retruco']],
    ['vale cuatro', ['vale 4', 'vale cuatro', 'vale4', '¡quiero vale 4!']],
    ['mazo', ['me voy al mazo', 'al mazo', 'fold']],
    [
      '1e',
      ['a', 'A', 'la a', 'ancho de espadas', '¡El ancho de espada!', 'el ancho', 'macho', '1'],
    ],
    ['1b', ['ancho de bastos', 'ace of clubs', 'la hembra']],
    ['7o', ['b', 'siete de oros', '7 de oro', 'tiro el 7', 'el de oros']],
    ['3c', ['c', 'el 3', 'tres', '3 copas']],
  ])('%s', (move, lines) => {
    for (const line of lines) expect(read(line), line).toBe(move);
  });

  it('asks which card when two fit, and knows the false ace', () => {
    expect(read('el as', 1)).toMatchObject({ kind: 'choice', choices: [{}, {}] });
    expect(read('ancho falso', 1)).toBe('1c');
  });

  it.each([
    ['ancho de bastos', 'No tienes el as de bastos'],
    ['el 5', 'No te queda ninguna carta así'],
    ['8 de oros', 'no está en la baraja'],
    ['quiero', 'No hay ningún canto'],
  ])('refuses %s with its cause', (line, cause) => {
    expect(table.type(0, line)).toContain(cause);
  });

  it("keeps each card's letter for the whole hand", () => {
    const later = dealt().play('a a');
    expect(later.type(0, 'a')).toContain('Ya has jugado el as de espadas');
    expect(later.type(0, 'c')).toBe('Juegas el 4 de copas.');
  });

  it('leaves commands and questions alone', () => {
    const lines = [
      'mirar',
      'decir truco',
      'r quiero',
      'salir',
      'tablas',
      'ver 3',
      'saldo',
      'no',
      '',
    ];
    for (const line of [
      ...lines,
      'grupo envido',
      'canto',
      'tantos',
      'orden',
      'mano',
      'truco bot',
    ]) {
      expect(read(line), line).toBeNull();
    }
  });
});
