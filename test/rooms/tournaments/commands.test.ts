import { expect, it } from 'vitest';
import type { TestPlayer } from '../../support/mud.js';
import { ok, people, signedUp, update } from './support.js';

async function expectRefused(player: TestPlayer, line: string, words: string) {
  const result = await player.command(line);
  expect(result, line).toMatchObject({ ok: false, text: expect.stringContaining(words) });
  expect(result, line).not.toMatchObject({ text: expect.stringContaining('\n') });
}

it('refuses a wrong tournament in one line that says what would work', async () => {
  const { ana } = await people(1);
  for (const [terms, words] of [
    ['formato=suizo', 'torneo crear ajedrez'],
    ['ajedrez formato=copa', 'eliminatoria'],
    ['ajedrez vueltas=2', 'partidas'],
    ['versus vueltas=2', 'partidas='],
    ['ajedrez rondas=3', 'formato=suizo'],
    ['ajedrez duracion=5m', 'formato=arena'],
    ['ajedrez formato=arena duracion=5', 'de 1m a 12h'],
    ['ajedrez partidas=0', 'de 1 a 9'],
    ['ajedrez plazas=1', 'de 2 a 16'],
    ['ajedrez plazas=17', 'hasta 16 plazas'],
    ['ajedrez plazas=4 plazas=5', 'dos veces'],
    ['ajedrez entrada=todo', 'de 10 a'],
    ['ajedrez premio=5', 'Para poner premio= hace falta permiso'],
    ['ajedrez puntuable', 'No tienes permiso para usar puntuable'],
    ['ajedrez inicio=31/2 20:00', 'febrero'],
    ['ajedrez inicio=2001-01-15 21:30', 'pasado'],
    ['ajedrez inicio=en 40d', '30 días'],
    ['ajedrez color=negras', 'reparte el formato'],
    ['truco puntos=20', '30'],
    ['rey', 'dos jugadores'],
    ['versus jugadores=4', 'plazas='],
  ])
    await expectRefused(ana, `torneo crear ${terms}`, words!);
  expect(await ana.type('torneos')).toContain('No hay torneos');
});

it('holds nothing from whoever cannot join', async () => {
  const { mud, ana, bea } = await signedUp(2, 'ajedrez plazas=2 entrada=100');
  const cruz = await mud.player('Cruz');
  await mud.exec('torneo crear damas entrada=900000');
  await expectRefused(cruz, 'torneo unirse 1', 'sus 2 plazas');
  await expectRefused(cruz, 'torneo unirse 2', '900.000');
  await expectRefused(cruz, 'torneo unirse 9', 'torneos');
  await expectRefused(ana, 'torneo unirse 2', 'torneo salir');
  await expectRefused(bea, 'torneo empezar 1', 'organiza');
  await expectRefused(bea, 'torneo descalificar 1 Ana', 'No tienes permiso');
  expect(await mud.exec('torneo rellenar 2')).toMatchObject({
    ok: false,
    text: expect.stringContaining('bots'),
  });
  expect(mud.server.escrows.held()).toHaveLength(2);
  await mud.exec('torneo cancelar 1');
  expect(mud.server.escrows.held()).toEqual([]);
});

it('lets a player run one at a time, and gives scripts its id', async () => {
  const { ana } = await people(1);
  expect(await ok(ana, 'tournament create chess format=swiss')).toBe(1);
  await expectRefused(ana, 'torneo crear damas', 'torneo cancelar 1');
});

it('opens and joins one by menu', async () => {
  const { ana, bea } = await people(2);
  await ana.type('torneo', 'formato', 'liga', 'plazas');
  expect(await ana.type('40')).toContain('hasta 16');
  await ana.type('5', 'entrada', '50', '8', '6', 'La copa', '8', 'si', 'abrir');
  await bea.type('torneo', '1', '1');
  expect(update(bea)).toMatchObject({
    title: 'La copa',
    format: 'liga',
    standings: [{ name: 'Bea' }],
  });
  expect(await bea.type('torneo')).toMatch(/entrada de 50[^]*1 de 5/);
});

it.each([
  ['s', ['Ana']],
  ['no', []],
])('asks whoever opens one by menu whether they play: %s', async (answer, names) => {
  const { ana } = await people(1);
  expect(await ana.type('torneo', 'entrada', '50', 'abrir')).toContain(
    'tú también, por 50 de oro?',
  );
  await ana.type(answer);
  expect(update(ana).standings.map(({ name }) => name)).toEqual(names);
});

it('keeps its opening and its title from whoever ignores the organiser', async () => {
  const { ana, bea, cruz } = await people(3);
  await bea.type('ignorar Ana');
  await ok(ana, 'torneo crear ajedrez titulo=zzcopa');
  expect(cruz.read()).toContain('zzcopa');
  expect(bea.read()).toBe('');
  expect(await bea.type('torneos', 'torneo 1', 'torneo unirse 1')).not.toContain('zzcopa');
  expect(update(bea).title).toBe('Torneo de Ajedrez');
});

it('tells only those who are not signed up how to join', async () => {
  const { ana } = await people(1);
  await ana.type('torneo crear ajedrez');
  expect(await ana.type('torneo 1')).toContain('torneo unirse 1');
  await ana.type('torneo unirse 1');
  expect(await ana.type('torneo 1')).not.toContain('torneo unirse 1');
});
