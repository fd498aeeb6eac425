import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/base/duration.js';
import { flat } from '../gauntlets/evening.js';
import { labels, refused, startHall, startWithRing } from './hall.js';

describe('a duel', () => {
  it('is taken up with aceptar', async () => {
    const { ana, bea } = await startHall();
    await ana.type('retar Bea');
    await bea.type('aceptar');
    expect(await ana.type('entrar')).toContain('Falta Bea');
  });

  it('ends with rechazar, which only its guest can type', async () => {
    const { ana, bea, cris } = await startHall();
    await ana.type('retar Bea');
    expect(await cris.type('rechazar')).toContain('ninguna invitación');
    await bea.type('rechazar');
    expect(ana.read()).toContain('Bea disuelve el desafío 1');
  });
});

describe('a challenge', () => {
  it('goes from the menu to a result, and frees both players', async () => {
    const { ana, bea, cris, isBusy } = await startHall();
    expect(await ana.type('organizar', '8', 'si')).toContain('inscribirse 1');
    expect(cris.read()).toContain('Ana organiza «Desafío de Ana»');
    await ana.type('inscribirse 1');
    expect(await ana.command('entrar')).toMatchObject(refused('wrong-state', '1 plaza libre'));
    expect(await cris.command('ver 1')).toMatchObject(refused('wrong-state', 'no ha empezado'));
    await bea.type('inscribirse', '1');
    expect(ana.gmcp('Palenque.Ring')).toEqual([{ id: 1 }]);
    expect(cris.gmcp('Palenque.Ring')).toEqual([]);
    expect(await cris.type('mirar')).toContain('el ring del desafío 1');
    expect(isBusy('Ana')).toBe(false);
    expect(await ana.type('entrar')).toContain('Falta Bea');
    expect(isBusy('Ana')).toBe(true);
    await bea.type('entrar');
    expect(ana.last('Palenque.Match.State')).toMatchObject({ id: 1, players: ['Ana', 'Bea'] });
    expect(await cris.type('mirar')).not.toContain('el ring del desafío 1');
    await bea.type('abandonar si');
    expect(cris.read()).toContain('Termina el desafío 1. Gana Ana');
    expect([isBusy('Ana'), isBusy('Bea')]).toEqual([false, false]);
    const states = cris.gmcp('Palenque.Challenge').map(({ state }) => state);
    expect([...new Set(states)]).toEqual(['signup', 'ring', 'running', 'closed']);
    expect(await ana.command('organizar versus')).toMatchObject({ ok: true, data: { id: 2 } });
  });

  it('tells the way to its hall only to those who are elsewhere', async () => {
    const { ana, bea, cris } = await startHall();
    await cris.type('ir sala2');
    await ana.type('organizar versus');
    expect(flat(bea.read())).toContain('Escribe inscribirse 1 para jugarlo.');
    expect(flat(cris.read())).toContain('ir sala (Sala de desafíos) y luego inscribirse 1.');
    await bea.type('retar Cris');
    expect(flat(cris.read())).toContain('(Sala de desafíos). Para aceptar, escribe ir sala y');
  });

  it.each(['rellenar', 'inscribirse 1'])('closes the sign-up menu after %s', async (line) => {
    const { ana } = await startHall();
    expect(await ana.type('organizar versus', 'inscribirse', 'listar')).toMatch(/Elige.*> $/);
    expect(await ana.type(line)).not.toContain('Elige una opción');
  });

  it('keeps any other menu open through a sign-up', async () => {
    const { ana, bea } = await startHall();
    await ana.type('organizar versus');
    await bea.type('organizar', 'inscribirse 1');
    expect(await bea.type('8', 'si')).toContain('Has organizado el desafío 2');
  });

  it('says that it has not started to whoever waits in the ring and types a move', async () => {
    const { ana } = await startWithRing();
    await ana.type('entrar');
    expect(await ana.command('tajo')).toMatchObject(refused('wrong-state', 'no ha empezado'));
    expect(await ana.command('matar')).toMatchObject(refused('wrong-place', 'esperando'));
    expect(await ana.command('deta')).toMatchObject({ ok: true });
  });

  it('is listed and detailed in its own hall alone', async () => {
    const { ana, bea, cris } = await startWithRing();
    expect(await cris.type('listar')).toMatch(/1 +Desafío de Ana +Versus +2 de 2 +ring abierto/);
    expect(cris.last('Palenque.Challenges')).toMatchObject([{ id: 1, state: 'ring', players: 2 }]);
    expect(await cris.type('detalles')).toContain('Participan: Ana y Bea');
    expect(await cris.command('inscribirse 1')).toMatchObject(refused('wrong-state', 'completo'));
    expect(await cris.command('entrar 1')).toMatchObject({ ok: false });
    expect(await ana.type('ir sala2', 'listar')).toContain('No hay desafíos');
    expect(await ana.command('entrar')).toMatchObject(refused('wrong-place', 'ir sala'));
    await bea.type('ir plaza');
    expect(await bea.command('listar')).toMatchObject(refused('wrong-place', 'ir sala'));
  });

  it('drops whoever has not entered after a minute, and frees the rest', async () => {
    const { mud, ana, bea, cris, isBusy } = await startWithRing();
    await ana.type('entrar');
    await mud.advance(MINUTE - 1);
    expect(isBusy('Ana')).toBe(true);
    await mud.advance(1);
    expect(bea.read()).toContain('pierdes tu plaza');
    expect(isBusy('Ana')).toBe(false);
    await cris.type('inscribirse 1', 'entrar');
    await ana.type('entrar');
    expect(ana.last('Palenque.Match.State').players).toEqual(['Ana', 'Cris']);
  });

  it('expires unfilled after ten minutes, even without its organiser', async () => {
    const { mud, ana, bea } = await startHall();
    await ana.type('organizar versus');
    await ana.drop();
    await bea.type('inscribirse 1');
    await mud.advance(10 * MINUTE - 1);
    expect(bea.read()).toBe('');
    await mud.advance(1);
    expect(bea.read()).toContain('caduca');
    expect(await bea.command('desinscribirse')).toMatchObject({ code: 'wrong-state' });
  });

  it.each(['salir', 'desinscribirse'])(
    'reopens when someone types %s in the ring',
    async (line) => {
      const { ana, bea, isBusy } = await startWithRing();
      await ana.type('entrar', line);
      expect(isBusy('Ana')).toBe(false);
      expect(bea.last('Palenque.Challenge')).toMatchObject({ state: 'signup', players: 1 });
    },
  );

  it('holds a place in the ring through a dropped link and a second login', async () => {
    const { mud, ana, bea } = await startWithRing();
    await ana.type('entrar');
    await ana.drop();
    expect((await mud.login('Ana')).read()).toContain('Falta Bea');
    const again = await mud.login('Ana');
    await bea.type('entrar');
    expect(again.last('Palenque.Match.State').seat).toBe(0);
  });

  it('forgets both players when one waits without a link and the other disconnects', async () => {
    const { mud, ana, bea, cris } = await startWithRing();
    await ana.type('entrar');
    await ana.drop();
    await bea.drop();
    expect(cris.last('Palenque.Challenge')).toMatchObject({ state: 'signup', players: 0 });
    expect(mud.server.players.count).toBe(1);
  });

  it('does not pull out a player who is busy in the other hall', async () => {
    const { mud, ana, bea, isBusy } = await startHall();
    await ana.type('organizar versus', 'inscribirse 1', 'ir sala2', 'organizar versus');
    await ana.type('rellenar facil', 'entrar');
    await bea.type('inscribirse 1');
    expect(ana.read()).toContain('Si terminas');
    expect(await ana.command('entrar 1')).toMatchObject({ code: 'busy' });
    await ana.type('abandonar si', 'ir sala', 'entrar');
    await bea.type('entrar');
    await mud.advance(1000);
    expect(ana.last('Palenque.Match.State').id).toBe(1);
    expect(isBusy('Ana')).toBe(true);
  });

  it('lets someone who is out play again while the fight goes on', async () => {
    const { ana, bea, isBusy } = await startHall();
    await ana.type('organizar versus jugadores=4');
    await bea.type('inscribirse 1');
    await ana.type('rellenar', 'entrar');
    await bea.type('entrar');
    await ana.type('abandonar si');
    expect(isBusy('Bea')).toBe(true);
    expect(await ana.command('practicar')).toMatchObject({ ok: true, data: { id: 2 } });
  });

  it('is dissolved with its ring open by staff or its organiser alone', async () => {
    const { mud, ana, cris, isBusy } = await startWithRing();
    await ana.type('entrar');
    expect(await cris.command('disolver 1')).toMatchObject({ code: 'not-allowed' });
    expect(await ana.command('disolver')).toMatchObject({ ok: true });
    expect([isBusy('Ana'), isBusy('Bea')]).toEqual([false, false]);
    expect(await ana.command('exportar 1')).toMatchObject({ ok: false });
    const eva = await mud.player('Eva', { rank: 'admin-desafios' });
    await ana.type('organizar versus');
    expect(await eva.command('disolver 2')).toMatchObject({ ok: true });
    expect(await eva.type('listar')).toContain('No hay desafíos');
  });
});

describe('a hall', () => {
  it('gives each player one challenge and one place, and holds only so many', async () => {
    const { mud, ana, bea } = await startHall({
      'challenges/halls.yml': 'halls: { sala: { challenges: 3 } }',
    });
    const eva = await mud.player('Eva', { rank: 'admin-desafios' });
    await ana.type('organizar versus', 'inscribirse 1');
    expect(await ana.command('organizar')).toMatchObject(refused('limit', 'disolver 1'));
    await eva.type('organizar versus', 'organizar versus');
    expect(await eva.command('disolver')).toMatchObject(refused('bad-argument', '2 o 3'));
    expect(await ana.command('inscribirse 2')).toMatchObject({ code: 'conflict' });
    expect(await bea.command('organizar versus')).toMatchObject(refused('limit', 'máximo'));
  });

  it('admits only guests and the organiser where there are guests', async () => {
    const { ana, bea, cris } = await startHall();
    await ana.type('organizar versus invitados=BEA');
    expect(bea.read()).toContain('Ana te invita');
    expect(await cris.command('inscribirse 1')).toMatchObject({ code: 'not-allowed' });
    expect(await cris.command('inscribirse')).toMatchObject({ code: 'not-found' });
    await bea.type('inscribirse');
    expect(labels(bea)).toEqual(['Desafío de Ana']);
    expect(await ana.command('inscribirse 1')).toMatchObject({ ok: true });
  });

  it('explains both ways to sign up, and tells a new character of practicar', async () => {
    const { mud, ana } = await startHall();
    expect(await ana.type('ayuda desafios')).toMatch(/menú.*inscribirse\s3/s);
    expect(await mud.connect().type('crear Eva secreto-123')).toContain('practicar');
  });
});

describe('retar', () => {
  it('signs the challenger up and tells the rival how to accept', async () => {
    const { ana, bea } = await startHall();
    expect(await ana.command('retar bea')).toMatchObject({ ok: true, data: { id: 1 } });
    expect(bea.read()).toMatch(/Ana te reta.*inscribirse 1/s);
    expect(await bea.type('inscribirse 1')).toContain('entrar');
    await ana.drop();
    expect(bea.last('Palenque.Challenge').state).toBe('closed');
  });

  it('is refused for oneself, the absent, and someone who ignores the challenger', async () => {
    const { ana, bea, cris } = await startHall();
    await bea.type('ignorar Ana');
    await cris.drop();
    expect(await ana.command('retar Ana')).toMatchObject({ code: 'bad-argument' });
    expect(await ana.command('retar Cris')).toMatchObject({ code: 'not-found' });
    expect(await ana.command('retar Bea')).toMatchObject({ code: 'not-allowed' });
    expect(await ana.type('listar')).toContain('No hay desafíos');
  });
});

describe('bots', () => {
  it("fill the places at the players' level, with different names and classes", async () => {
    const { mud, ana, bea } = await startHall();
    await mud.exec('nivel Ana 21');
    await ana.type('organizar versus jugadores=8');
    await bea.type('inscribirse 1');
    expect(await bea.command('rellenar')).toMatchObject({ code: 'not-allowed' });
    expect(await ana.command('rellenar brutal')).toMatchObject({ code: 'bad-argument' });
    await ana.type('rellenar difícil', 'entrar');
    await bea.type('entrar');
    const match = mud.server.matches.find(1);
    const bots = 'plan' in match ? match.plan.seats.slice(2).map(({ entrant }) => entrant) : [];
    expect(new Set(bots.map(({ name }) => name[0])).size).toBe(6);
    expect(new Set(bots.map(({ fighter }) => fighter?.class)).size).toBe(6);
    for (const bot of bots) {
      expect(bot).toMatchObject({ bot: 'dificil', fighter: { level: 11 } });
      expect(bot.name).toMatch(/^\p{L}+\d$/u);
    }
  });

  it('are fought at once and unannounced with practicar', async () => {
    const { mud, ana, bea, isBusy } = await startHall();
    bea.read();
    expect(await ana.command('practicar')).toMatchObject({ ok: true, data: { id: 1 } });
    expect(ana.last('Palenque.Challenge')).toMatchObject({ state: 'running', ring: 'foso' });
    expect(bea.read()).toBe('');
    await mud.advance(10 * MINUTE);
    expect(ana.last('Palenque.Match.End').reason).not.toBe('time-limit');
    expect(isBusy('Ana')).toBe(false);
  });
});
