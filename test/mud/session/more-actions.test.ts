import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Matches } from '../../../src/rooms/matches/matches.js';
import { startMud } from '../../support/mud.js';
import { arrive } from '../../support/presser.js';

describe.each([
  ['es', 'Ayuda y más', /^Ayuda$/, 'Ajustes'],
  ['en', 'Help and more', /^Help$/, 'Settings'],
])('in %s', (language, more, help, settings) => {
  it('everything behind the last button answers', async () => {
    const ana = await arrive(await startMud(), 'Ana', language);
    await ana.player.type('tresenraya bot', 'abandonar si');
    await ana.press(more);
    const labels = ana.options.map(({ label }) => label);
    expect(labels).toHaveLength(10);
    for (const label of labels.slice(0, -1)) {
      await ana.send('menu mas');
      await ana.choose(label);
    }
  });

  it('every topic of help opens', async () => {
    const ana = await arrive(await startMud(), 'Ana', language);
    await ana.press(more);
    await ana.choose(help);
    const { options } = ana;
    expect(options.length).toBeGreaterThan(10);
    for (const { key, label } of options.slice(1)) {
      await ana.player.type('menu ayuda');
      expect(await ana.player.type(key)).toContain(label);
    }
  });

  it('every setting takes the first value that it offers', async () => {
    const ana = await arrive(await startMud(), 'Ana', language);
    await ana.press(more);
    await ana.choose(settings);
    for (const { key } of ana.options.slice(0, -1)) {
      for (const line of ['menu ajustes', key, '1']) await ana.send(line);
      await ana.player.type(`idioma ${language}`);
    }
  });
});

it('changes the language by presses', async () => {
  const ana = await arrive(await startMud(), 'Ana');
  await ana.press('Ayuda y más');
  for (const label of ['Ajustes', 'Idioma', /^en$/]) await ana.choose(label);
  expect(ana.labels).toContain('Help and more');
  expect(await ana.player.command('menu settings nothing')).toMatchObject({ ok: false });
  expect(await ana.player.command('menu bot nothing')).toMatchObject({ ok: false });
  expect(await ana.player.command('menu level nothing')).toMatchObject({ ok: false });
});

it('lists the rankings that have someone on them, and steps through a replay', async () => {
  const mud = await startMud();
  const [ana, bea] = [await arrive(mud, 'Ana'), await arrive(mud, 'Bea')];
  await ana.send('cuatroenraya duelo Bea 0');
  await bea.press('Aceptar a Ana');
  await mud.advance(5000);
  for (const column of '1212121') {
    const mover = ana.player.last('Palenque.Match.State').legal.length > 0 ? ana : bea;
    await mover.send(`jugar ${column}`);
  }
  await ana.press('Ayuda y más');
  await ana.choose('Rankings');
  expect(ana.options.map(({ label }) => label)).toEqual([
    'General',
    expect.stringContaining('Cuatro en raya'),
  ]);
  expect(await ana.player.type('2')).toMatch(/Ana[^]*Bea|Bea[^]*Ana/);
  await ana.press('Ayuda y más');
  for (const label of ['Repeticiones', 'Cuatro en raya']) await ana.choose(label);
  const enabled = () =>
    ana.player.last('Palenque.Actions').flatMap(({ label, enabled }) => (enabled ? label : []));
  expect(enabled()).toEqual(['Siguiente', 'Al final', 'Salir']);
  for (const label of ['Siguiente', 'Al final']) await ana.press(label);
  expect(enabled()).toEqual(['Anterior', 'Salir']);
  await ana.press('Anterior');
  expect(ana.player.read()).toContain('Paso 6 de 7');
  await ana.press('Salir');
  expect(ana.labels).toContain('Casino');
});

it('offers the organiser a place in their own challenge, until they take it', async () => {
  const ana = await arrive(await startMud(), 'Ana');
  await ana.send('organizar versus');
  await ana.press('Inscribirte en tu desafío');
  expect(ana.labels).toContain('Dejar el desafío 1');
  expect(ana.labels.join()).not.toContain('Inscribirte');
});

it.each([
  ['es', 'facil', ['Jugar contra un bot', 'nivel', 'Fácil', 'Tres en raya']],
  ['en', 'dificil', ['Play a bot', 'level', 'Hard', 'Chess']],
  ['es', 'dificil', ['Desafíos', 'Luchar contra un bot: Difícil']],
  ['en', 'normal', ['Challenges', 'Fight a bot: Normal']],
])('in %s, presses reach a bot of level %s: %j', async (language, level, [button, ...options]) => {
  const start = vi.spyOn(Matches.prototype, 'start');
  onTestFinished(() => start.mockRestore());
  const ana = await arrive(await startMud(), 'Ana', language);
  await ana.press(button!);
  for (const option of options) await ana.choose(option);
  expect(start.mock.lastCall![0].seats.flatMap(({ entrant }) => entrant.bot ?? [])).toEqual([
    level,
  ]);
});
