import { expect, it } from 'vitest';
import { temporaryHome } from '../support/homes.js';
import { palenque, scriptingHome, serve } from '../support/server-process.js';
import { fullScreen, scripted } from './full-screen.js';

it('shows a live match, runs a staff command, and outlasts the server', async () => {
  const home = scriptingHome();
  const { port, ended } = await serve(home);
  const [ana, bruno] = [await scripted(port, 'Ana'), await scripted(port, 'Bruno')];
  const { terminal, endsCleanly } = await fullScreen(['console', '--home', home]);
  await terminal.shows(/Jugadores 2 [^]*Partidas 0 /);

  await ana.command('ajedrez duelo Bruno 100');
  await bruno.command('aceptar');
  await terminal.shows(/Partidas 1 .*\n.*1 +Ajedrez +(Ana y Bruno|Bruno y Ana)/);
  await terminal.shows(/Dinero en juego.*\n.*200 de oro/);

  const end = ana.next('Palenque.Match.End');
  await terminal.press('anul', 'Tab', ' 1', 'Enter');
  expect(await end).toMatchObject({ id: 1, outcome: 'cancelled' });
  await terminal.shows(/Partidas 0 [^]*staff command by=\S+ command=anular args=1/);

  await terminal.type('apagar');
  await ended;
  await terminal.shows('El servidor no responde');
  await terminal.press('C-c');
  await endsCleanly();
});

it('says in one line that no server is running', async () => {
  const { code, stdout, stderr } = await palenque('console', '--home', temporaryHome());
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^No server is running on .*\n$/);
});
