import { expect, it } from 'vitest';
import { scriptingHome, serve } from '../support/server-process.js';
import { PASSWORD, fullScreen, scripted } from './full-screen.js';
import type { Terminal } from './terminal.js';

const PATIENCE = { interval: 50, timeout: 20_000 };

/** Ana in the full-screen client, and Bruno through the library. */
async function arrive() {
  const { port } = await serve(scriptingHome(1, 'wager: { cooldown: 0s }'));
  const { terminal } = await fullScreen(['play', '127.0.0.1', String(port)]);
  const rival = await scripted(port, 'Bruno');
  await (await scripted(port, 'Ana')).close();
  await terminal.answer('Nombre:', `conectar Ana ${PASSWORD}`);
  await terminal.shows('[Casino]');
  return { terminal, rival };
}

const timesShown = async (terminal: Terminal, text: string) =>
  (await terminal.visible()).split(text).length - 1;

const goesAway = (terminal: Terminal, text: string) =>
  expect.poll(() => terminal.visible(), PATIENCE).not.toContain(text);

it('makes one move of a double click, and keeps no button past its moment', async () => {
  const { terminal, rival } = await arrive();
  // Bruno answers at once, so that a second click would find it her turn again.
  rival.on('Palenque.Match.State', (state) => {
    if (state.legal.length > 0) void rival.play(state, state.legal[0]!);
  });
  await rival.command('cuatroenraya duelo Ana 100 ritmo=lento');
  await terminal.click('[Aceptar');
  await terminal.shows('[Abandonar]');
  expect(await terminal.visible()).not.toMatch(/\[Aceptar|\[Casino/);

  await terminal.shows(/Tu turno \d+:/);
  const labels = /1 +2 +3 +4 +5 +6 +7/.exec(await terminal.visible())![0];
  const [left, row] = await terminal.find(labels);
  await terminal.doubleClickAt(left + labels.indexOf('4'), row + 2);
  await terminal.type('abandonar si');
  await terminal.shows('[Revancha: Cuatro en raya]');
  await terminal.resize(80, 60);
  await terminal.shows('jugar 4');
  expect(await timesShown(terminal, 'jugar 4')).toBe(1);
  expect(await terminal.visible()).not.toContain('[Abandonar]');
});

it('offers another round of the casino only between rounds', async () => {
  const { terminal } = await arrive();
  await terminal.type('casino minas 100 3');
  await terminal.shows('Tu turno');
  await terminal.type('a1');
  // A mine ends the round by itself.
  await terminal.shows(/\[Otra vez|Gema en a1[^]*Te toca/);
  if (!(await terminal.visible()).includes('[Otra vez')) await terminal.click('[retirar]');
  await terminal.shows('[Otra vez');
  expect(await timesShown(terminal, '[Otra vez')).toBe(1);
  // At its far end: where [retirar] just was, it would count as half of a double click.
  await terminal.click('de oro)]');
  await terminal.shows(/Tu turno \d+:/);
  await goesAway(terminal, '[Otra vez');
});

it('follows the commands that the server names, and nothing that a player wrote', async () => {
  const { terminal, rival } = await arrive();
  await terminal.resize(120, 40);
  const hostile = [
    'uno \x1b]8;;send:saldo\x1b\\PULSA\x1b]8;;\x1b\\',
    'dos \x9d8;;send:saldo\x9cTOCA\x1b[2J\x1b[?1049l',
    'tres `saldo` {red:x} [Casino]',
  ];
  for (const text of hostile) await rival.command(`decir ${text}`);
  await terminal.shows('Bruno dice: tres `saldo` {red:x} [Casino]');
  expect((await terminal.modes()).flags).toContain('alternate_on=1');
  const rows = (await terminal.visible()).split('\n');
  const said = rows.flatMap((text, row) => (text.startsWith('Bruno dice') ? { text, row } : []));
  expect(said).toHaveLength(hostile.length);
  for (const { text, row } of said) {
    for (let column = 0; column < text.length; column += 3) await terminal.clickAt(column, row);
  }
  // Whatever is sent is echoed first, so the log would have moved.
  await rival.command('decir fin');
  await terminal.shows(/\[Casino\]\n+Bruno dice: fin/);

  await terminal.click('listar');
  await terminal.shows('fin\n> listar');
});

it('says that a board is cut, and presses the right square once it is scrolled', async () => {
  const { terminal, rival } = await arrive();
  await terminal.resize(80, 14);
  await rival.command('gomoku duelo Ana 100 ritmo=lento');
  rival.on('Palenque.Match.State', (state) => {
    if (state.legal.length > 0) void rival.play(state, 'h8');
  });
  await terminal.click('[Aceptar');
  await terminal.shows(/Tu turno \d+:/);
  await terminal.shows(/↕ \d+ filas más/);
  const numbered = async () =>
    (await terminal.visible()).split('\n').map((row) => /^ *(\d+)\W/.exec(row));
  const before = (await numbered()).map((found) => found?.[1]);
  const column = (await terminal.visible())
    .split('\n')
    .find((row) => /a +b +c/i.test(row))!
    .search(/b/i);
  await terminal.click('↕');
  const fresh = async () =>
    (await numbered()).findIndex((found) => found && !before.includes(found[1]));
  await expect.poll(fresh, PATIENCE).toBeGreaterThan(0);
  const row = await fresh();
  const rank = (await numbered())[row]![1];
  await terminal.clickAt(column, row);
  await terminal.resize(120, 50);
  await terminal.shows(`jugar b${rank}`);
  await goesAway(terminal, '↕');
});
