import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/base/duration.js';
import { ArenaTable, newArenaScore } from '../../../src/rooms/competitions/formats/arena.js';
import { tournamentsFeature } from '../../../src/rooms/tournaments/install.js';
import { expectAllSettled } from '../../support/money.js';
import type { TestMud, TestPlayer } from '../../support/mud.js';
import { comeBack } from '../../support/restart.js';
import {
  isPlaying,
  ok,
  PAUSE,
  people,
  playRound,
  purses,
  signedUp,
  started,
  update,
} from './support.js';

/** Six players then make a large tournament. */
const LARGE = 'tournaments: { rows: 4, steps-per-turn: 2 }';
const run = async (mud: TestMud, line: string) =>
  expect(await mud.exec(line)).toMatchObject({ ok: true });
const tables = (player: TestPlayer, round: number) =>
  update(player)
    .pairings.filter((each) => each.round === round)
    .map(({ players }) => players.toSorted().join());

describe("a round's last result", () => {
  it('is corrected until the next games begin, and that round is paired again', async () => {
    const { mud, field, ana, cruz } = await started(4, 'ajedrez');
    await playRound(mud, field);
    expect(tables(ana, 2)).toEqual(['Ana,Bea']);
    await run(mud, 'torneo resultado 1 Cruz gana');
    expect(tables(ana, 2)).toEqual(['Ana,Cruz']);
    expect(cruz.read()).toContain('de nuevo');
    await comeBack(mud, 'Ana', 'Bea', 'Cruz');
    await mud.advance(PAUSE);
    expect(['Ana', 'Bea', 'Cruz'].map((name) => isPlaying(mud, name))).toEqual([true, false, true]);
    expect(await mud.exec('torneo resultado 1 Bea gana')).toMatchObject({ ok: false });
  });

  it('puts nobody in two tournaments', async () => {
    const { mud, field, cruz } = await started(4, 'ajedrez');
    await playRound(mud, field);
    await ok(cruz, `torneo unirse ${await ok(cruz, 'torneo crear damas')}`);
    expect((await mud.exec('torneo resultado 1 Cruz gana')).text).toContain('Cruz juega ya');
  });
});

describe('the result that ended it', () => {
  async function ended() {
    const all = await started(6, 'ajedrez entrada=100 premio=7 puntuable');
    for (let round = 0; round < 3; round++) await playRound(all.mud, all.field);
    expect(update(all.ana).champions).toEqual(['Ana']);
    return all;
  }

  it('is corrected with its prizes, its banner and its crown, and back again', async () => {
    const { mud, field } = await ended();
    const before = purses(mud, field);
    const [first, second, ...rest] = before;
    const [ana] = await comeBack(mud, 'Ana');
    await run(mud, 'torneo resultado 1 Bea gana');
    expect(ana.read()).toMatch(/lo gana Bea[^]*devuelves/);
    expect(purses(mud, field)).toEqual([second, first, ...rest]);
    expect(purses(mud, field, 'gemas').slice(0, 2)).toEqual([0, 7]);
    const banners = await ana.type('mirar estandartes');
    expect([banners.includes('Bea'), banners.includes('Ana')]).toEqual([true, false]);
    expect(await ana.type('ficha')).not.toContain('Coronas');
    expect(await ana.type('ficha Bea')).toContain('Coronas: 1');
    expect(await ana.type('movimientos')).toContain('corrección del torneo 1');
    expect(await mud.exec('torneo resultado 1 Cruz gana')).toMatchObject({ ok: false });
    await run(mud, 'torneo resultado 1 Ana gana');
    expect(purses(mud, field)).toEqual(before);
    await expectAllSettled(mud);
  });

  it('stands, and says what is missing, if a prize has been spent', async () => {
    const { mud, field, ana } = await ended();
    await ana.type('tienda comprar cara nueva');
    const before = purses(mud, field);
    expect((await mud.exec('torneo resultado 1 Bea gana')).text).toContain(
      'A Ana le faltan 4 gemas',
    );
    await ana.type('torneo 1');
    expect([update(ana).champions, purses(mud, field)]).toEqual([['Ana'], before]);
  });
});

it("calls a knockout's last rounds by their names, and no other format's", async () => {
  const { mud, field, ana, bea } = await started(5, 'ajedrez');
  expect(ana.read()).toContain('descansas en la ronda de cuartos');
  await playRound(mud, field);
  expect(ana.read()).toContain('Torneo 1, semifinal: juegas');
  await playRound(mud, field);
  expect(ana.read()).toContain('Torneo 1, final: juegas');
  expect(await ana.type('torneos')).toContain('Final');
  await playRound(mud, field);
  expect(bea.read()).toContain('caes ante Ana en la final');
  expect((await started(2, 'ajedrez formato=liga')).ana.read()).toContain(
    'Torneo 1, ronda 1: juegas',
  );
});

it('rates the table game of a scored one, and seeds the next by it', async () => {
  const { mud, ana, bea } = await started(2, 'cuatroenraya puntuable');
  await mud.advance(PAUSE);
  for (const column of '12121232') {
    expect(await (column === '2' ? bea : ana).type(column)).toContain('●');
    await mud.advance(4000);
  }
  expect(await ana.type('ranking cuatroenraya')).toMatch(/Bea[^]*Ana/);
  expect(await ana.type('ranking')).not.toContain('Bea');
  const id = await ok(ana, 'torneo crear cuatroenraya formato=arena');
  for (const player of [ana, bea]) await ok(player, `torneo unirse ${id}`);
  await ok(ana, 'torneo empezar');
  expect(update(ana).standings.map(({ name }) => name)).toEqual(['Bea', 'Ana']);
});

it('loses nobody from an arena while two share a seed', () => {
  const table = new ArenaTable([1, 2].map((id) => newArenaScore({ id, seed: id })));
  table.set(newArenaScore({ id: 2, seed: 1 }));
  table.set(newArenaScore({ id: 1, seed: 2 }));
  expect(table.standings().map(({ id }) => id)).toEqual([2, 1]);
});

describe('settings', () => {
  it("give an arena's points", async () => {
    const config = 'tournaments: { arena-points: { win: 3, streak: 1, multiplier: 5 } }';
    const { mud, field, ana } = await started(2, 'ajedrez formato=arena', config);
    for (let game = 0; game < 2; game++) await playRound(mud, field);
    expect(update(ana).standings[0]).toMatchObject({ points: 18 });
  });

  it.each([
    [0, 'over'],
    [1, 'running'],
  ])("give a knockout's replays: %i", async (replays, state) => {
    const { mud, ana, bea } = await started(2, 'ajedrez', `tournaments: { replays: ${replays} }`);
    await mud.advance(PAUSE);
    for (const [index, move] of 'Cf3 Cf6 Cg1 Cg8 Cf3 Cf6 Cg1 Cg8'.split(' ').entries())
      await ok(index % 2 === 0 ? ana : bea, move);
    expect([isPlaying(mud, 'Ana'), update(ana).state]).toEqual([false, state]);
  });
});

describe('a large one', () => {
  it("shows the asker's branch of a knockout, and the way to the rest", async () => {
    const { mud, field, ana, bea } = await started(6, 'ajedrez', LARGE);
    const own = await bea.type('torneo 1');
    expect(own).toMatch(/Bea[^]*Fran[^]*Página 2 de 2.*torneo 1 1/);
    expect(own).not.toContain('Dani');
    expect(await bea.type('torneo 1 1')).toContain('Dani');
    expect(await bea.command('torneo 1 0')).toMatchObject({ ok: false });
    for (let round = 0; round < 2; round++) await playRound(mud, field);
    expect(await ana.type('torneo 1')).toMatch(/Final\s+Ana[^]*Bea/);
  });

  it("shows a page of a table, with the asker's row", async () => {
    const { field } = await started(6, 'ajedrez formato=arena', LARGE);
    const rows = (await field.Fran!.type('torneo 1')).match(/^ *1 +\w+/gm);
    expect(rows?.map((row) => row.split(/ +/).at(-1))).toEqual([
      'Ana',
      'Bea',
      'Cruz',
      'Dani',
      'Fran',
    ]);
  });

  it('starts over several turns, drops the absent, and is played to its end', async () => {
    const { mud, field, ana } = await signedUp(6, 'ajedrez formato=suizo entrada=100', LARGE);
    await field.Fran!.drop();
    await run(mud, 'torneo empezar 1');
    expect(mud.server.escrows.held()).toHaveLength(5);
    for (let round = 0; round < 3; round++) await playRound(mud, field);
    expect(update(ana)).toMatchObject({ state: 'over', champions: ['Ana'] });
    await expectAllSettled(mud);
  });

  it('goes on with a start that a restart cut short', async () => {
    const { mud } = await signedUp(6, 'ajedrez formato=suizo', LARGE);
    const { tournaments } = mud.server.use(tournamentsFeature);
    mud.server.units.run('test', () => tournaments.start(tournaments.find(1)!));
    await mud.stop();
    expect(tournaments.live.get(1)?.state).toBe('signup');
    await mud.start();
    await mud.settle();
    expect(update(await mud.login('Ana'))).toMatchObject({ state: 'running', round: 1 });
  });
});

describe('on the calendar', () => {
  it('is checked when it is added', async () => {
    const { mud } = await people(0);
    for (const line of ['crear ajedrez formato=copa', 'crear', 'empezar 1'])
      expect(await mud.exec(`agenda crear "en 2m" torneo ${line}`)).toMatchObject({ ok: false });
  });

  it('opens only while its author is not banned', async () => {
    const { mud, bea } = await people(2);
    await run(mud, 'rango Ana inmortal');
    await ok(await mud.login('Ana'), 'agenda crear "cada 10m" torneo crear ajedrez');
    await run(mud, 'banear Ana 15m');
    expect((await mud.exec('agenda')).text).toContain('Ana tiene prohibida la entrada');
    await mud.advance(10 * MINUTE);
    expect(await bea.type('torneos')).not.toContain('Ajedrez');
    await mud.advance(10 * MINUTE);
    expect(await bea.type('torneos')).toContain('Ajedrez');
  });
});
