import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, SECOND } from '../../../src/base/duration.js';
import { range } from '../../../src/base/lists.js';
import { balanced } from '../../../src/rooms/lobby/teams.js';
import type { TestPlayer } from '../../support/mud.js';
import { flat } from '../gauntlets/evening.js';
import { refused, startHall } from '../halls/hall.js';

async function allType(players: readonly TestPlayer[], line: string) {
  for (const player of players)
    expect(await player.command(line), line).toMatchObject({ ok: true });
}

async function startSeason() {
  const hall = await startHall();
  const eva = await hall.mud.player('Eva', { rank: 'inmortal' });
  /** A scored fight, whose id it gives. */
  const beat = async (winner: TestPlayer, loser: TestPlayer) => {
    await eva.type('organizar versus puntuable');
    const { id } = eva.last('Palenque.Challenge');
    await allType([winner, loser], `inscribirse ${id}`);
    await allType([winner, loser], 'entrar');
    await allType([loser], 'abandonar si');
    return id;
  };
  const standings = () => hall.mud.server.database.query('SELECT * FROM standings').all();
  return { ...hall, eva, beat, standings };
}

describe('rankings by period', () => {
  it("start again at midnight and with the month, in the server's zone", async () => {
    const { mud } = await startSeason();
    // 23:30 on 30 January in Madrid.
    await mud.stop();
    mud.clock.advance(Date.UTC(2040, 0, 30, 22, 30) - mud.clock.now());
    mud.write('config.yml', 'timezone: Europe/Madrid');
    await mud.start();
    const [one, other, eva] = [
      await mud.login('Ana'),
      await mud.login('Bea'),
      await mud.login('Eva'),
    ];
    await eva.type('organizar versus puntuable');
    await allType([one, other], 'inscribirse 1');
    await allType([one, other], 'entrar');
    await other.type('abandonar si');
    const listed = async (line: string) =>
      /1 +Ana +10 /.test(await mud.login('Cris').then((cris) => cris.type(line)));
    const periods = async () => [
      await listed('ranking hoy'),
      await listed('ranking versus month'),
      await listed('ranking versus temporada'),
    ];
    expect(await periods()).toEqual([true, true, true]);
    await mud.advance(HOUR);
    expect(await periods()).toEqual([false, true, true]);
    await mud.advance(DAY);
    expect(await periods()).toEqual([false, false, true]);
  });
});

describe('closing a season', () => {
  it('crowns the leader, archives the points and keeps the ratings', async () => {
    const { mud, ana, bea, cris, eva, beat, standings } = await startSeason();
    await beat(ana, bea);
    const before = standings();
    expect(await cris.type('mirar')).not.toContain('mirar estandartes');
    expect(await cris.command('temporada cerrar')).toMatchObject({ code: 'not-allowed' });
    expect(await eva.command(`temporada cerrar ${'x'.repeat(41)}`)).toMatchObject(
      refused('bad-argument', '40'),
    );
    await ana.drop();
    await eva.type('temporada cerrar {red:Otoño}');
    expect(flat(cris.read())).toContain('El título es para Ana');
    expect(await eva.command('temporada cerrar')).toMatchObject(
      refused('wrong-state', 'sigue abierta'),
    );
    expect(standings()).toEqual(before);
    expect(await cris.type('mirar')).toContain('mirar estandartes');
    await beat(cris, bea);
    await mud.restart();
    const back = await mud.login('Ana');
    expect(back.read()).toContain('Has ganado la Temporada 1');
    expect(await back.type('mirar los estandartes')).toContain('Temporada 1 ({red:Otoño}): Ana');
    expect(await back.type('ranking temporada 1')).toMatch(/1 +Ana +10 /);
    expect((await mud.exec('ranking temporada 1')).text).toMatch(/1 +Ana +10 /);
    expect(await back.type('ranking temporada')).not.toContain('Ana');
    expect(await back.command('ranking temporada 3')).toMatchObject(
      refused('not-found', 'es la 2'),
    );
    expect(await back.type('temporada')).toContain('ranking temporada 1');
    await back.type('ir plaza');
    expect(await back.command('mirar estandartes')).toMatchObject(
      refused('wrong-place', 'ir sala'),
    );
  });
});

describe('annulling a finished match', () => {
  it('leaves the standings as they were, tells its players, and works once', async () => {
    const { mud, ana, bea, cris, eva, beat, standings } = await startSeason();
    await beat(ana, cris);
    const [before, today] = [standings(), await eva.type('ranking hoy')];
    await mud.advance(SECOND);
    const id = await beat(bea, ana);
    await mud.restart();
    expect(await mud.exec(`anular ${id}`)).toMatchObject({ ok: true });
    expect(await mud.exec(`anular ${id}`)).toMatchObject({
      ok: false,
      text: `La partida ${id} ya estaba anulada.`,
    });
    expect(standings()).toEqual(before);
    expect(await (await mud.login('Eva')).type('ranking hoy')).toBe(today);
    const back = await mud.login('Bea');
    expect(back.read().match(/ha anulado la partida/g)).toHaveLength(1);
    expect(mud.logged.filter(({ msg }) => msg === 'result annulled')).toMatchObject([
      { id, players: ['Ana', 'Bea'] },
    ]);
  });

  it('keeps what later matches gave, and a closed season as it was crowned', async () => {
    const { mud, ana, bea, cris, eva, beat } = await startSeason();
    const id = await beat(ana, bea);
    await mud.exec('temporada cerrar');
    await beat(ana, cris);
    const change = /\(\+(\d+), provisional\)/.exec(
      [...ana.read().matchAll(/Tu valoración es[^)]*\)/g)].at(-1)![0],
    )![1];
    await eva.type(`anular ${id}`);
    const [, rating] = /1 +Ana +10 +(\d+)\? +1/.exec(await eva.type('ranking'))!;
    expect(Math.abs(Number(rating) - 1500 - Number(change))).toBeLessThanOrEqual(1);
    for (const line of ['ranking temporada', 'ranking temporada 1'])
      expect(await eva.type(line)).toMatch(/1 +Ana +10 /);
  });

  it("is refused for one's own match and for one that counted for nothing", async () => {
    const { ana, bea, eva, beat } = await startSeason();
    expect(await eva.command(`anular ${await beat(ana, eva)}`)).toMatchObject(
      refused('not-allowed', 'Eva'),
    );
    await bea.type('practicar', 'abandonar si');
    expect(await eva.command('anular 2')).toMatchObject(refused('wrong-state', 'que retirar'));
  });

  it('gives a record back to its former holder', async () => {
    const { mud, ana, bea, cris } = await startSeason();
    for (const [holder, wins] of [
      [ana, 1],
      [cris, 2],
    ] as const) {
      await holder.type('organizar rey', 'entrar');
      for (let bout = 0; bout < wins; bout++) {
        await allType([bea], 'entrar');
        await mud.advance(25 * SECOND);
        await allType([bea], 'abandonar si');
      }
      await holder.type('abandonar si');
      await mud.advance(DAY / 24);
    }
    const records = async () => (await mud.login('Eva')).type('ranking rey');
    expect(await records()).toContain('Cris');
    expect(await mud.exec('anular 2')).toMatchObject({ ok: true });
    expect(await records()).toContain('Ana');
  });
});

describe('teams', () => {
  const teamsOf = (player: TestPlayer) => player.last('Palenque.Challenge').teams;

  async function startLopsided() {
    const season = await startSeason();
    const { ana, bea, cris, eva } = season;
    await allType([eva], 'organizar castillos equipos=rojo,azul puntuable');
    await allType([ana, bea, cris], 'inscribirse 1 rojo');
    await allType([eva], 'inscribirse 1 azul');
    return season;
  }

  it('of a scored fight are evened by its organiser before `empezar` works', async () => {
    const { ana, bea, eva } = await startLopsided();
    expect(await eva.command('empezar')).toMatchObject(refused('wrong-state', 'asignar'));
    expect(await ana.command('asignar Bea azul')).toMatchObject({ code: 'not-found' });
    expect(await eva.command('asignar Bea morado')).toMatchObject({ ok: false });
    await allType([eva], 'asignar Bea azul');
    expect(bea.read()).toContain('Bea pasa al equipo');
    await allType([eva], 'empezar');
    expect(teamsOf(eva)).toEqual([
      ['Ana', 'Cris'],
      ['Bea', 'Eva'],
    ]);
  });

  it('are evened at the start if they came apart after the call', async () => {
    const { ana, bea, cris, eva } = await startLopsided();
    await eva.type('asignar Cris azul', 'empezar', 'asignar Cris rojo');
    await allType([ana, bea, cris, eva], 'entrar');
    expect(teamsOf(eva)).toEqual([
      ['Ana', 'Bea'],
      ['Cris', 'Eva'],
    ]);
  });

  it('that are full swap a player', async () => {
    const { ana, bea, cris, eva } = await startSeason();
    await eva.type('organizar equipos');
    await allType([ana, bea], 'inscribirse 1 rojo');
    await allType([cris, eva], 'inscribirse 1 azul');
    await allType([eva], 'asignar Cris rojo');
    expect(teamsOf(eva)).toEqual([
      ['Ana', 'Cris'],
      ['Bea', 'Eva'],
    ]);
  });

  it('that must be even are at most one apart, whatever was chosen', () => {
    const people = fc.array(
      fc.record({ pick: fc.nat(5), level: fc.integer({ min: 1, max: 100 }) }),
      { maxLength: 30 },
    );
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 4 }), people, (count, chosen) => {
        const ids = range(count).map(String);
        const entrants = chosen.map(({ pick, level }, seat) => ({
          name: `P${seat}`,
          team: ids[pick],
          fighter: { classId: 'mago', level },
        }));
        const seated = balanced(entrants as never, ids, true);
        const sizes = ids.map((id) => seated.filter(({ team }) => team === id).length);
        expect(seated.every(({ team }) => team !== undefined)).toBe(true);
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      }),
      { seed: 15 },
    );
  });
});
