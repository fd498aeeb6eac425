import { describe, expect, it } from 'vitest';
import { expectAllSettled } from '../../support/money.js';
import {
  LOBBY,
  PAUSE,
  beat,
  evening,
  exec,
  flat,
  moveOnce,
  points,
  startPlaying,
} from './evening.js';

const START = 'eventsadmin gauntlet start noche';
const STOP = 'eventsadmin gauntlet stop';
const CAP = 600_000;

describe('starting a gauntlet', () => {
  it('refuses a series of one stage, one free player and a second gauntlet', async () => {
    const { mud, ana, bea } = await evening();
    await exec(mud, 'eventsadmin gauntlet create corta raya');
    expect(await ana.type('eventsadmin gauntlet start corta')).toContain('dos etapas');
    await bea.type('ajustes gauntlet off');
    expect(await ana.type(START)).toContain('dos personas libres');
    await expectAllSettled(mud);
    await bea.type('ajustes gauntlet on');
    await exec(mud, START);
    expect(await ana.type('eventsadmin gauntlet start copa')).toContain('Ya hay un gauntlet');
    await exec(mud, STOP);
    await expectAllSettled(mud);
  });

  it('leaves alone a player who is busy at a table', async () => {
    const { mud, ana, bea, ciro } = await evening(3);
    await ciro.type('organizar poker', 'rellenar', 'entrar');
    const { id } = ciro.last('Palenque.Match.State');
    await exec(mud, START);
    expect(await ciro.command('gauntlet unirse')).toMatchObject({ code: 'busy' });
    await mud.advance(LOBBY);
    await beat(ana, bea);
    expect(points(ana)).toEqual({ Ana: 10, Bea: 2 });
    expect(ciro.last('Palenque.Match.State').id).toBe(id);
    await exec(mud, STOP);
    expect(await ciro.command('abandonar si')).toMatchObject({ ok: true });
    await expectAllSettled(mud);
  });
});

describe('a running gauntlet', () => {
  it('crowns everyone who ties for first, and runs their commands once each', async () => {
    const commands = `['rm -rf x', 'economia dar Nadie 1', 'economia dar %player% 50 gemas']`;
    const { mud, ana, bea } = await evening(2, `gauntlet: { champion-commands: ${commands} }`);
    expect(flat(await ana.type(START))).toContain(
      '«rm -rf x», de gauntlet.champion-commands, no es',
    );
    await mud.advance(LOBBY);
    await beat(ana, bea);
    expect(ana.last('Palenque.Gauntlet')).toMatchObject({
      series: 'noche',
      stage: 1,
      stages: 2,
      champions: null,
    });
    await mud.advance(PAUSE + LOBBY);
    await beat(bea, ana);
    await mud.advance(CAP);
    expect(ana.last('Palenque.Gauntlet').champions).toEqual(['Ana', 'Bea']);
    expect([ana, bea].map((each) => each.last('Palenque.Wallet').gemas)).toEqual([54, 54]);
    expect(await ana.type('ranking gauntlets')).toMatch(/1 +Ana +1\s+1 +Bea +1/);
    await expectAllSettled(mud);
  });

  it.each(['Copa de otoño; apagar', '%player%', 'apagar', 'Bea 900', '"$&" y %series%'])(
    'keeps the name %s one argument of a champion command',
    async (name) => {
      const commands = `['%series%', 'anunciar <%series%> de %player%', 'economia dar %series% gemas']`;
      const { mud, ana, bea } = await evening(2, `gauntlet: { champion-commands: ${commands} }`);
      await exec(mud, `eventsadmin gauntlet name noche ${name}`);
      await startPlaying(mud);
      await beat(ana, bea);
      await mud.advance(PAUSE + LOBBY);
      await beat(ana, bea);
      await mud.advance(1);
      expect(flat(bea.read())).toContain(`<${name}> de Ana`);
      expect(bea.last('Palenque.Wallet').gemas).toBe(0);
      await expectAllSettled(mud);
    },
  );

  it('logs a champion command that is no staff command, at the start and at a reload', async () => {
    const commands = (line: string) => `gauntlet: { champion-commands: [auditar, ${line}] }`;
    const { mud } = await evening(1, commands('mirar'));
    await mud.advance(0);
    mud.write('config.yml', commands('anuncar'));
    await exec(mud, 'recargar');
    await mud.advance(0);
    const warnings = mud.logged.filter(({ msg }) => msg.includes('not a staff command'));
    expect(warnings.map(({ line }) => line)).toEqual(['mirar', 'anuncar']);
  });

  it('answers a move in its lobby, in its pause and after its end', async () => {
    const { mud, ana, bea } = await evening();
    const late = { code: 'wrong-state', text: expect.stringContaining('ya ha terminado') };
    await exec(mud, START);
    expect(flat(await bea.type('a2'))).toContain('todavía no se puede jugar');
    expect(await bea.command('gaunt')).toMatchObject({ ok: true });
    await mud.advance(LOBBY);
    await beat(ana, bea);
    expect(await bea.command('a2')).toMatchObject(late);
    expect(await bea.type('gauntlt')).toContain('¿Querías decir gauntlet?');
    await mud.advance(PAUSE + LOBBY);
    await beat(ana, bea);
    expect(await ana.command('a2')).toMatchObject(late);
  });

  it("gives a stage's prize in its details, and no deadline that it does not keep", async () => {
    const { mud, bea } = await evening();
    await exec(mud, START);
    const details = await bea.type('detalles');
    expect(details).toContain('Premio: 4 gemas.');
    expect(details).not.toContain('Plazo');
  });

  it('drops a player who never moves, and skips the stage left with one player', async () => {
    const { mud, ana, bea } = await evening(2, 'events: { time-cap: 45s }');
    await startPlaying(mud);
    for (let second = 0; second < 45; second++) {
      await moveOnce(ana);
      await mud.advance(1000);
      if (ana.gmcp('Palenque.Gauntlet').length > 0) break;
    }
    expect(bea.read()).toContain('No has hecho ninguna jugada');
    expect(Object.keys(points(ana))).toEqual(['Ana']);
    expect(await bea.command('sur')).toMatchObject({ ok: true });
    await mud.advance(PAUSE + LOBBY);
    expect(flat(ana.read())).toContain('hacen falta dos participantes');
    expect(ana.last('Palenque.Gauntlet').champions).toEqual(['Ana']);
    await expectAllSettled(mud);
  });

  it('does not hold it against a fighter that the fight ended before they could act', async () => {
    const { mud, ana, bea } = await evening();
    await exec(mud, 'eventsadmin event edit raya subita ring=foso');
    await startPlaying(mud);
    await ana.type('matar Bea');
    await mud.advance(7000);
    await ana.type('abandonar si');
    expect(points(bea).Bea).toBeGreaterThan(0);
    expect(await bea.command('gauntlet unirse')).toMatchObject({ code: 'conflict' });
  });

  it.each(['delete', 'disable'])(
    'skips an event after `%s`, and crowns nobody if nothing was played',
    async (verb) => {
      const { mud, ana } = await evening();
      await exec(mud, START, `eventsadmin event ${verb} raya`, 'eventsadmin gauntlet delete noche');
      await mud.advance(LOBBY + PAUSE);
      expect(flat(ana.read())).toMatch(/Se salta la etapa 1.*Se salta la etapa 2.*sin coronar/);
      expect(ana.last('Palenque.Gauntlet').champions).toEqual([]);
      await expectAllSettled(mud);
    },
  );

  it.each(['lobby', 'play', 'pause'])('is stopped in the %s, with no champion', async (phase) => {
    const { mud, ana, bea } = await evening();
    await exec(mud, START);
    if (phase !== 'lobby') await mud.advance(LOBBY);
    if (phase === 'pause') await beat(ana, bea);
    expect(await bea.command('sur')).toMatchObject({ ok: false });
    expect(await ana.type(STOP)).toContain('No se corona a nadie');
    await expectAllSettled(mud);
    await mud.advance(2 * CAP);
    expect(ana.read()).toBe('');
    expect(await ana.type('ranking gauntlets', 'listar')).toMatch(
      /no hay nadie[^]*No hay desafíos/,
    );
  });

  it('keeps whoever is done waiting, free to talk and to watch the other tables', async () => {
    const { mud, players } = await evening(4);
    await startPlaying(mud);
    const tableOf = (player: (typeof players)[number]) => player.last('Palenque.Match.State').id;
    const [winner, loser] = players.filter((each) => tableOf(each) === tableOf(players[0]!));
    const other = tableOf(players.find((each) => each !== winner && each !== loser)!);
    await beat(winner!, loser!);
    expect(await loser!.command('practicar')).toMatchObject({ ok: false });
    expect(await loser!.type('mirar')).toContain(`ver ${other}`);
    expect(await loser!.command(`ver ${other}`)).toMatchObject({ ok: true });
    expect(await loser!.command('tablero')).toMatchObject({ ok: true });
    await loser!.type('decir bien jugado');
    expect(winner!.read()).toContain('bien jugado');
    await exec(mud, STOP);
    await expectAllSettled(mud);
  });

  it('lets a player leave mid-match with their points, and takes in whoever joins its lobby', async () => {
    const { mud, ana, bea } = await evening();
    await exec(mud, 'eventsadmin gauntlet add noche raya');
    await startPlaying(mud);
    await beat(bea, ana);
    await mud.advance(PAUSE + LOBBY);
    await bea.type('gauntlet salir');
    expect(points(ana)).toMatchObject({ Ana: 12, Bea: expect.toSatisfy((total) => total >= 10) });
    expect(await bea.command('sur')).toMatchObject({ ok: true });
    await mud.advance(PAUSE);
    const ciro = await mud.player('Ciro');
    expect(await ciro.type('inscribirse', String(ana.last('Palenque.Challenge').id))).toContain(
      'Entras en',
    );
    await mud.advance(LOBBY);
    await beat(ana, ciro);
    expect(points(ana)).toMatchObject({ Ana: 22, Ciro: 2 });
    await expectAllSettled(mud);
  });

  it('waits for a dropped link until the next stage starts', async () => {
    const { mud, ana, bea, ciro } = await evening(3);
    await exec(mud, START);
    await bea.drop();
    await ciro.drop();
    expect((await mud.login('Bea')).read()).toContain('etapa 1 de 2');
    await mud.advance(LOBBY);
    expect([...ana.last('Palenque.Match.State').players].sort()).toEqual(['Ana', 'Bea']);
    expect(mud.server.players.named('Ciro')).toBeUndefined();
  });
});

describe("a player's own line", () => {
  it('takes twelve picks and no thirteenth, runs no commands and starts the cooldown', async () => {
    const config = `gauntlet: { champion-commands: ['economia dar %player% 50 gemas'] }`;
    const { mud, ana, bea } = await evening(2, config);
    expect(await bea.command('gauntlet linea')).toMatchObject({ code: 'not-allowed' });
    await exec(mud, 'rango Bea admin-desafios');
    await bea.type('gauntlet linea', ...Array<string>(12).fill('raya'));
    expect(await bea.command('raya')).toMatchObject({ code: 'limit' });
    await bea.type(...Array<string>(10).fill('deshacer'), 'start');
    for (const wait of [LOBBY, PAUSE + LOBBY]) {
      await mud.advance(wait);
      await beat(bea, ana);
    }
    await mud.advance(1);
    expect(bea.last('Palenque.Gauntlet')).toMatchObject({ stages: 2, champions: ['Bea'] });
    expect(bea.last('Palenque.Wallet').gemas).toBe(8);
    expect(await bea.command('gauntlet linea')).toMatchObject({ code: 'limit' });
    await expectAllSettled(mud);
  });
});
