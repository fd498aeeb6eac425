import { describe, expect, it } from 'vitest';
import { SECOND } from '../../../src/base/duration.js';
import { startMud } from '../../support/mud.js';
import { atTheCasino, recordOf, untilTheEnd } from '../casino/support.js';

async function atATable(game: string) {
  const mud = await startMud();
  const players = [await mud.player('Ana'), await mud.player('Beto')];
  await players[0]!.type(`${game} duelo Beto 0 puntua=no`);
  await players[1]!.type('aceptar');
  await mud.advance(5 * SECOND);
  const [opener = 0] = players[0]!.last('Palenque.Match.State').toAct;
  const [first, second] = [players[opener]!, players[1 - opener]!];
  players.forEach((player) => player.read());
  return { mud, first, second };
}

describe('marks', () => {
  it('are dropped round a command, and kept in what is said', async () => {
    const mud = await startMud();
    const [ana, beto] = [await mud.player('Ana'), await mud.player('Beto')];
    for (const line of ['Mirar.', '¿quién?', '“mirar”', '?', '¿ayuda mirar?'])
      expect(await ana.command(line), line).toMatchObject({ ok: true });
    for (const opening of ["'", '"', 'decir ', '¡decir ']) {
      await ana.type(`${opening}¿dos – “tres”, por favor!`);
      expect(beto.read()).toContain('¿dos – “tres”, por favor!');
    }
  });

  it('are kept in a password', async () => {
    const mud = await startMud();
    const password = '"¡dos–tres mil!.';
    const ana = await mud.player('Ana');
    await ana.type('clave', 'secreto-123', password, password);
    expect(await mud.connect().type('Ana', 'dos-tres mil')).not.toContain('Salidas');
    expect(await mud.connect().type('Ana', password)).toContain('Salidas');
  });
});

describe('at a table', () => {
  it('a line that is no move gets the syntax and an example, only on one’s turn', async () => {
    const { first, second } = await atATable('ajedrez');
    expect(await second.type('xyzzy')).not.toContain('por ejemplo');
    for (const line of ['dama', 'rulet']) expect(await first.type(line)).toContain('por ejemplo');
    const text = await first.type('xyzzy');
    expect(text).toContain('origen y destino');
    expect(await first.command(/por ejemplo, (\w+)/.exec(text)![1]!)).toMatchObject({ ok: true });
  });

  it('a move among unknown words is asked about, and played only after `si`', async () => {
    const { first, second } = await atATable('ajedrez');
    expect(await second.type('xyzzy e5')).not.toContain('¿Tu jugada es');
    expect(await first.type('xyzzy e4')).toContain('¿Tu jugada es e2e4?');
    await first.type('no');
    expect(second.read()).not.toContain('e4');
    expect(await first.type('xyzzy f3 plugh g1')).toContain('¿Tu jugada es g1f3?');
    expect(await first.type('si')).toContain('Mueves el caballo de g1 a f3');
  });

  it('a script is told that a line which is only asked about was refused', async () => {
    const { first } = await atATable('ajedrez');
    for (const line of ['xyzzy e4', 'saco el caballo de la derecha', 'el peón a e4 ya xyzzy']) {
      expect(await first.command(line)).toMatchObject({ ok: false });
      expect(first.read()).not.toContain('Eso no es una jugada');
      await first.type('turno');
    }
  });

  it('several guesses are a menu, which a new line or a command replaces', async () => {
    const { first, second } = await atATable('ajedrez');
    expect(await first.type('saco el caballo de la derecha')).toMatch(/1\) g1.3\n2\) g1.3\n/);
    await first.type('turno');
    expect(await first.type('3')).toContain('Eso no es una jugada');
    await first.type('saco el caballo de la derecha');
    expect(await first.type('mira, peón de rey dos pasos')).toContain('¿Tu jugada es e2e4?');
    expect(second.read()).toBe('');
    expect(await first.type('vale')).toContain('de e2 a e4');
  });

  it('a menu of numbered moves keeps their numbers', async () => {
    const { first } = await atATable('cuatroenraya');
    expect(await first.type('dudo entre la 6 o la 7')).toContain('6) 6\n7) 7');
    await first.type('cancelar', 'dudo entre la 6 o la 7');
    expect(await first.type('2')).toContain('columna 2');
  });

  it('a whole move is not taken for the start of an option', async () => {
    const { first } = await atATable('poker');
    expect(await first.type('make it 500')).toContain('subir a 500');
    expect(await first.type('subir a 50')).toContain('Subes a 50.');
  });

  it('wondering, denying and chatting play nothing', async () => {
    const { first, second } = await atATable('poker');
    for (const line of ['¿me retiro?', '¿subo a 100?', 'no me retiro', 'ayer hice all in', 'hola'])
      await first.type(line, 'cancelar');
    expect(second.read()).toBe('');
    expect(await first.type('¿subo a 100?', 'si')).toContain('Subes a 100');
  });

  it('a word that is a move too does not agree to the opposite one', async () => {
    const { first, second } = await atATable('truco');
    await first.type('truco');
    expect(await second.type('ni loco')).toContain('¿Tu jugada es no quiero?');
    expect(await second.type('acepto')).toContain('Cancelado');
    expect(await second.type('ni loco', 'no quiero')).toContain('Respondes: No quiero');
  });

  it('few moves are offered when none is named', async () => {
    const { first } = await atATable('ppt');
    expect(await first.type('xyzzy')).toMatch(/2\) papel\n.*\nNo te he entendido/);
    await first.type('cancelar');
    expect(await first.command('xyzzy')).toMatchObject({ code: 'unknown-command' });
    expect(await first.type('2')).toContain('Has elegido papel');
  });

  it('a sentence on one’s turn is not taken for a command', async () => {
    const { first, second } = await atATable('gomoku');
    for (const line of ['al final e8', 'esta buena e8', 'ficha xyzzy e8', 'fila xyzzy e8']) {
      expect(await first.type(line), line).toContain('¿Tu jugada es e8?');
      await first.type('no');
    }
    expect(await first.type('al fin solos')).toContain('Eso no es una jugada');
    expect(await first.type('alias')).not.toContain('solos');
    expect(await first.type('alias x e8')).toContain('equivale');
    expect(await second.type('al x e8')).toContain('equivale');
    await first.type('decir voy a e8');
    expect(second.read()).toContain('voy a e8');
    expect(await first.type('columna e, fila 8')).toContain('Juegas en e8');
  });

  it('`no` declines a draw, and the other side is told', async () => {
    const { first, second } = await atATable('ajedrez');
    await first.type('ofrezco tablas');
    expect(await second.type('No.')).toContain('Rechazas las tablas');
    expect(first.read()).toContain('rechaza las tablas');
    expect(await second.command('si')).toMatchObject({ ok: false });
  });

  it('`si` accepts a draw, even from someone who was about to give up', async () => {
    const { first, second } = await atATable('ajedrez');
    expect(await second.type('rendirse')).toContain('¿Abandonas?');
    await first.type('tablas');
    expect(await second.type('¡Sí!')).toContain('Empate');
  });

  it('a takeback is answered too, and with two offers open `si` is asked about', async () => {
    const { first, second } = await atATable('ajedrez');
    await first.type('e4', 'deshacer', 'tablas');
    expect(await second.type('si')).toContain('dos propuestas');
    await second.type('rechazar');
    expect(first.read()).toContain('no acepta deshacer');
    await second.type('e5', 'deshacer');
    expect(await first.command('aceptar')).toMatchObject({ ok: true });
    expect(await second.command('e6')).toMatchObject({ ok: true });
  });

  it.each(['D', 'Q', 'reina'])('`%s` promotes to a queen', async (answer) => {
    const { first, second } = await atATable('ajedrez');
    const moves = 'a4 b5 axb5 a6 bxa6 Ab7 axb7 h6 b7a8'.split(' ');
    for (const [index, move] of moves.entries()) await (index % 2 ? second : first).type(move);
    await first.type(answer);
    expect(JSON.stringify(first.last('Palenque.Match.State').view)).toContain('Qn1qkbnr');
  });
});

it('`otra vez 200` bets again for 200', async () => {
  const { mud, ana } = await atTheCasino();
  await ana.type('moneda 100 cara');
  await untilTheEnd(mud, ana);
  await mud.advance(5 * SECOND);
  expect(await ana.command('otra vez -5')).toMatchObject({ ok: false });
  expect(await ana.command('Otra vez doscientos.')).toMatchObject({ ok: true });
  await untilTheEnd(mud, ana);
  expect((await recordOf(mud, 2)).options).toMatchObject({ stake: 200, call: 'cara' });
});
