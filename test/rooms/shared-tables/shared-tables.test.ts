import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MINUTE, SECOND } from '../../../src/base/duration.js';
import { prizeOf } from '../../../src/base/fraction.js';
import { range, sum } from '../../../src/base/lists.js';
import { LANGUAGES } from '../../../src/base/text/message.js';
import { backup } from '../../../src/cli/backup.js';
import { restore } from '../../../src/cli/restore.js';
import { SHARED_GAMES } from '../../../src/games/casino/shared/catalogue.js';
import { stream } from '../../../src/games/engine/seed.js';
import { rollDice } from '../../../src/games/kit/dice.js';
import { TOLD_AT_ONCE } from '../../../src/rooms/matches/audience/backlog.js';
import { sharedModule } from '../../games/casino/shared/tables.js';
import { expectNoFaults, follow, onlooker } from '../../games/conformance/window.js';
import { temporaryHome } from '../../support/homes.js';
import { expectAllSettled, gold } from '../../support/money.js';
import {
  PASSWORD,
  startMud,
  startMudOn,
  type TestMud,
  type TestPlayer,
} from '../../support/mud.js';
import { comeBack, expectVerified, state } from '../../support/restart.js';
import { recordOf, untilTheEnd } from '../casino/support.js';

const view = (player: TestPlayer) => state(player).view as Record<string, unknown>;
const ends = (player: TestPlayer) => player.gmcp('Palenque.Match.End');
/** From the close of betting at sic bo to the payment, and from there to the next throw. */
const [THROW, PAUSE] = [3 * SECOND, 4 * SECOND];

async function seated<Names extends string[]>(game: string, ...names: Names) {
  const mud = await startMud();
  const players: TestPlayer[] = [];
  for (const name of names) {
    players.push(await mud.player(name, { trusted: true }));
    expect(await players.at(-1)!.command(game)).toMatchObject({ ok: true });
  }
  return [mud, ...players] as [TestMud, ...{ [Index in keyof Names]: TestPlayer }];
}

describe.each(SHARED_GAMES)('$id', (game) => {
  it("shows six players the same throw and each other's chips, pays each, and verifies", async () => {
    const names = ['Ana', 'Bea', 'Cris', 'Dani', 'Eva', 'Fede'];
    const [mud, ...players] = await seated(game.id, ...names);
    const { odds } = sharedModule(game).options;
    const bets = names.map((_name, seat) => game.throwing.bets(odds).at(seat % 3)!);
    const hash = /[0-9a-f]{64}/.exec(players[0]!.read())![0];
    for (const [seat, player] of players.entries()) await player.type(`apostar 100 ${bets[seat]}`);
    expect(players[0]!.read()).toContain('Fede pone 100 a');
    for (const player of players) {
      expect(view(player).players).toEqual(
        names.map((name, seat) => ({ name, chips: [{ bet: bets[seat], amount: 100 }] })),
      );
      await player.type('listo');
    }
    const { id } = state(players[0]!);
    await mud.advance((game.throwing.beats + 1) * SECOND);

    const record = await recordOf(mud, id);
    expect(record.seedHash).toBe(hash);
    await expectVerified(mud, id);
    const result = game.throwing.draw(odds, stream(record.seed, 'rules', 0));
    for (const player of players) expect(view(player).result).toEqual(game.throwing.gmcp(result));
    expect(gold(...players)).toEqual(
      bets.map((bet) => 900 + prizeOf(100, game.throwing.pays(odds, bet, result))),
    );
    await mud.advance(PAUSE);
    expect(view(players[0]!)).toMatchObject({
      phase: 'open',
      history: [game.throwing.mark(result)],
    });
    for (const player of players) await player.type('salir');
    await expectAllSettled(mud);
  });

  it.each([false, true])('fits 80×24, or says no drawing to a reader (%s)', async (reader) => {
    const mud = await startMud();
    for (const [seed, language] of LANGUAGES.entries()) {
      const person = await onlooker(mud, `Maximiliano${language}aaa`, language, reader);
      expect(await person.type(game.id)).toMatchObject({ ok: true });
      await follow(mud, [person], seed);
      expectNoFaults([person]);
      await person.type('salir');
      await mud.advance(PAUSE);
    }
  });
});

it('takes nothing for a chip that passes the purse or the limit, or comes late', async () => {
  const [mud, ana] = await seated('sicbo', 'Ana');
  const refused = async (line: string, code: string) => {
    const before = [gold(ana), mud.server.escrows.held()];
    expect(await ana.command(line), line).toMatchObject({ ok: false, code });
    expect([gold(ana), mud.server.escrows.held()]).toEqual(before);
  };
  await refused('apostar 1001 par', 'no-funds');
  await refused('apostar 600 par y grande', 'no-funds');
  await refused('apostar 9 par', 'bad-argument');
  await refused('apostar 10 rojo', 'illegal-move');
  await ana.type('limite 300', 'apostar 200 par');
  await refused('apostar 101 impar', 'limit');
  await ana.type('quitar', ...range(20).map(() => 'apostar 15 triple'));
  expect(gold(ana)).toEqual([700]);
  await refused('apostar 10 par', 'limit');
  await mud.advance(20 * SECOND);
  await refused('apostar 10 par', 'not-your-turn');
  await refused('quitar', 'not-your-turn');
  await mud.advance(THROW);
  await refused('apostar 10 par', 'not-your-turn');
  await mud.advance(PAUSE);
  await ana.type('salir');
  expect(await ana.command('moneda 10 cara')).toMatchObject({ ok: false, code: 'limit' });
  expect((await mud.exec('casinoadmin stats')).text).toContain('sic-bo');
});

it('closes 20 s after the first chip whatever anyone does, and tells nothing until then', async () => {
  const [mud, ana, bea] = await seated('sicbo', 'Ana', 'Bea');
  await ana.type('apostar 10 par');
  const { id } = state(ana);
  for (let second = 0; second < 20; second++) {
    expect(view(ana)).toMatchObject({ phase: 'open', result: null });
    await bea.type('salir', 'sicbo', 'apostar 10 grande');
    await ana.type('apostar 10 par');
    await mud.advance(SECOND);
  }
  expect(view(ana).phase).toBe('closed');
  expect(await mud.exec(`exportar ${id}`)).toMatchObject({ ok: false });
  const asked = await ana.type('huella');
  await mud.advance(THROW);
  expect(asked).not.toContain((await recordOf(mud, id)).seed);
  expect(ends(ana)).toHaveLength(1);
});

it('waits 8 s for someone with no chips, and 60 s with a reader seated', async () => {
  const [mud, ana, bea] = await seated('sicbo', 'Ana', 'Bea');
  const closesAfter = async (ms: number) => {
    await mud.advance(ms - 1);
    expect(view(ana).phase).toBe('open');
    await mud.advance(1);
    expect(view(ana).phase).toBe('closed');
    await mud.advance(THROW + PAUSE);
  };
  await ana.type('apostar 10 par', 'listo');
  await closesAfter(8 * SECOND);
  expect(await bea.type('historial')).not.toContain('Sic bo');
  await ana.type('apostar 10 par');
  await (await mud.player('Cris', { terminal: { reader: true } })).type('sicbo');
  await closesAfter(60 * SECOND);
});

it('repeats the last chips, lets the table talk, and sleeps when nobody bets', async () => {
  const [mud, ana, bea] = await seated('ruletaviva', 'Ana', 'Bea');
  expect(await ana.command('repetir')).toMatchObject({ ok: false });
  await ana.type('pongo 10 al rojo y 17', 'apuesto 25 a la calle 13', 'decir suerte');
  expect(bea.read()).toContain('suerte');
  const { chips } = view(ana);
  expect(chips).toHaveLength(3);
  await mud.advance(20 * SECOND + THROW + PAUSE);
  await ana.type('repetir');
  expect(view(ana).chips).toEqual(chips);
  const { id } = state(ana);
  await mud.advance(20 * SECOND + THROW + PAUSE + 5 * MINUTE);
  await expectVerified(mud, id);
  await expectAllSettled(mud);
  expect(mud.server.matches.count).toBe(0);
});

it("returns a leaver's chips before the close, and plays them after it", async () => {
  const [mud, ana, bea, cris] = await seated('sicbo', 'Ana', 'Bea', 'Cris');
  for (const player of [ana, bea, cris]) await player.type('apostar 100 triple');
  await ana.type('salir');
  await mud.advance(20 * SECOND);
  await bea.type('salir', 'sicbo');
  await cris.drop();
  await mud.advance(THROW);
  expect(bea.read()).toContain('PERDISTE 100');
  const back = await mud.login('Cris');
  expect(back.read()).toContain('PERDISTE 100');
  expect(gold(ana, bea, back)).toEqual([1000, 900, 900]);
});

async function oneThrownOneOpen() {
  const [mud, ana] = await seated('sicbo', 'Ana');
  const bea = await mud.player('Bea');
  await bea.type('carrera', 'apostar 100 1');
  await ana.type('apostar 100 triple', 'listo');
  await mud.advance(1);
  expect(view(ana)).toMatchObject({ phase: 'closed', result: null });
  return { mud, id: state(ana).id };
}

it('pays a throw that was made after a restart, and returns other chips', async () => {
  const { mud, id } = await oneThrownOneOpen();
  const [ana, bea] = await comeBack(mud, 'Ana', 'Bea');
  expect(gold(ana, bea)).toEqual([900, 1000]);
  expect(ana.read()).toContain('PERDISTE 100');
  expect(bea.read().match(/recuperaste/g)).toHaveLength(1);
  await expectVerified(mud, id);
  await expectAllSettled(mud);
});

it('lets no seed of a restored backup decide anything, and counts none of its chips as lost', async () => {
  const { mud, id } = await oneThrownOneOpen();
  const printing = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => printing.mockRestore());
  const [copy, home] = [join(temporaryHome(), 'copy'), join(temporaryHome(), 'home')];
  await backup(mud.home, copy);
  await restore(home, copy);
  const restored = await startMudOn(home, { seed: 'later' });
  const [ana, bea] = [await restored.login('Ana'), await restored.login('Bea')];
  expect(gold(ana, bea)).toEqual([1000, 1000]);
  expect(await restored.exec(`exportar ${id}`)).toMatchObject({ ok: false });
  expect(await ana.type('limite 500')).toContain('suma 0');
  await expectAllSettled(restored);
});

it('is in the catalogue and the help, and a closed table seats nobody', async () => {
  const mud = await startMud({ files: { 'modules/baccarat/config.yml': 'enabled: false' } });
  const ana = await mud.player('Ana');
  expect(await ana.type('ayuda carrera')).toContain('Rocinante');
  expect(await ana.command('bacara')).toMatchObject({ ok: false, code: 'wrong-state' });
  expect(await ana.type('casino')).toContain('ruletaviva');
  expect(await ana.type('sicbo')).toContain('Hagan juego');
});

it('takes several bets on one spin of solo roulette, each for the stake', async () => {
  const mud = await startMud();
  const ana = await mud.player('Ana');
  expect(await ana.command('ruleta 400 rojo, negro y 0')).toMatchObject({ code: 'no-funds' });
  expect(await ana.type('ruleta 10 rojo, negro y 17')).toContain('Apuestas 30 de oro. RTP: 97,3%');
  expect(gold(ana)).toEqual([970]);
  const { id, payout } = await untilTheEnd(mud, ana);
  const { number } = view(ana);
  expect(payout).toBe((number === 0 ? 0 : 20) + (number === 17 ? 360 : 0));
  await expectVerified(mud, id);
});

it('refuses as stale a chip that a script meant for the throw before', async () => {
  const [mud, ana] = await seated('sic-bo', 'Ana');
  const first = state(ana);
  await ana.type('apostar 10 par');
  await ana.type('listo');
  await mud.advance(THROW + PAUSE + SECOND);
  expect(state(ana).id).not.toBe(first.id);

  expect(await ana.command('jugar apostar 10 par', first.seq)).toMatchObject({ code: 'stale' });
  expect(await ana.command('jugar apostar 10 par', state(ana).seq)).toMatchObject({ ok: true });
});

it('keeps its last ten results over a restart, with a throw that the restart paid', async () => {
  const [mud, ana] = await seated('sicbo', 'Ana');
  const totals: string[] = [];
  for (let round = 0; round < 11; round++) {
    await ana.type('apostar 10 par', 'listo');
    await mud.advance(THROW);
    totals.unshift(String((view(ana).result as { total: number }).total));
    await mud.advance(PAUSE);
  }
  expect(view(ana).history).toEqual(totals.slice(0, 10));
  await ana.type('apostar 10 par', 'listo');
  await mud.advance(1);
  const { id } = state(ana);
  const [back] = await comeBack(mud, 'Ana');
  await back.type('sicbo');
  const dice = rollDice(stream((await recordOf(mud, id)).seed, 'rules', 0), 3);
  expect(view(back).history).toEqual([String(sum(dice)), ...totals.slice(0, 9)]);
});

it('has a table for each currency, which takes and pays only that one', async () => {
  const [mud, ana] = await seated('sicbo', 'Ana');
  const bea = await mud.player('Bea');
  expect(await bea.command('sicbo gemas')).toMatchObject({ ok: false, code: 'no-funds' });
  expect(await bea.command('sicbo 10')).toMatchObject({ ok: false, code: 'bad-argument' });
  await mud.exec('economia dar Bea 100 gemas');
  expect(await bea.type('sicbo con gemas')).toContain('con fichas de gemas');
  expect(state(bea).id).not.toBe(state(ana).id);
  await bea.type('apostar 30 par', 'listo');
  expect(bea.last('Palenque.Wallet')).toEqual({ oro: 1000, gemas: 70 });
  await mud.advance(THROW);
  expect(bea.last('Palenque.Wallet')).toEqual({ oro: 1000, gemas: 70 + ends(bea)[0]!.payout });
  for (const player of [ana, bea])
    expect(await player.command('sicbo salir')).toMatchObject({ ok: true });
  await expectAllSettled(mud);
});

it('tells a crowd each step in order, and draws their result once', async () => {
  const names = range(TOLD_AT_ONCE + 5).map(
    (index) => `Ana${'bcdfgh'[index % 6]}${'aeiou'[Math.floor(index / 6)]}`,
  );
  const [mud, ...players] = await seated('ruletaviva', ...names);
  for (const player of players) await player.type('apostar 10 rojo y negro y 0');
  for (const player of players) player.read();
  await mud.advance(20 * SECOND + THROW);
  for (const player of players) {
    const told = player.read();
    expect(told).toMatch(/No va más.*╣ (GANASTE|PERDISTE) \d+ de oro ╠.*\1/s);
    expect(told.match(/╣ [A-Z]+ /g)).toHaveLength(1);
    expect(ends(player)).toHaveLength(1);
  }
  expect(new Set(gold(...players))).toEqual(new Set([970 + ends(players[0]!)[0]!.payout]));
  expect(await mud.exec('auditar')).toMatchObject({ ok: true });
});

it('counts a throw as a round against the house, and nobody at the table as a rival', async () => {
  const [mud, ana, bea] = await seated('sicbo', 'Ana', 'Bea');
  for (const player of [ana, bea]) await player.type('apostar 10 par', 'listo');
  await mud.advance(THROW);
  const history = await ana.type('salir', 'historial');
  expect(history).toMatch(/Sic bo.*Rondas de casino/s);
  expect(history).not.toContain('Bea');
});

it('seats no bot account, which could never lay a chip', async () => {
  const mud = await startMud();
  const bot = await mud.player('Robi');
  await bot.type('ajustes bot on', 'si', PASSWORD);
  expect(await bot.command('sicbo')).toMatchObject({ ok: false, code: 'not-allowed' });
});

it('makes whoever keeps getting up wait for the next throw', async () => {
  const [mud, ana, bea] = await seated('sicbo', 'Ana', 'Bea');
  for (let round = 0; round < 2; round++) await bea.type('salir', 'sicbo');
  await bea.type('salir');
  expect(await bea.type('sicbo')).toContain('La próxima tirada');
  const { id } = state(ana);
  await ana.type('apostar 100 grande', 'listo');
  await mud.advance(THROW + PAUSE + SECOND);
  expect(state(bea).id).toBeGreaterThan(id);
  expect(await bea.command('apostar 100 grande')).toMatchObject({ ok: true });
});

it("gives each bettor's plaque their own net result, and an onlooker none", async () => {
  const [mud, ...players] = await seated('ruletaviva', 'Ana', 'Bea', 'Cris', 'Dani', 'Eva');
  const dozens = ['docena 1', 'docena 2', 'docena 3'].map((bet) => `120 ${bet}`).join('; ');
  const bets = ['100 rojo', '100 negro', dozens, `${dozens}; 10 0`];
  for (const [seat, bet] of bets.entries()) await players[seat]!.type(`apostar ${bet}`);
  for (const player of players) player.read();
  await mud.advance(20 * SECOND + THROW);
  const { color } = view(players[0]!).result as { color: string };
  const [won, lost] = ['GANASTE 100 de oro', 'PERDISTE 100 de oro'];
  expect(players.map((player) => /╣ ([A-Z].*) ╠/.exec(player.read())?.[1])).toEqual([
    ...{ red: [won, lost], black: [lost, won] }[color]!,
    'EMPATE',
    'PERDISTE 10 de oro',
    undefined,
  ]);
});

it('tells everyone when betting closes, from the first chip and whenever that moves', async () => {
  const [mud, ana, bea] = await seated('sicbo', 'Ana', 'Bea');
  const clocks = () => [ana, bea].map((player) => state(player).closesIn);
  expect(clocks()).toEqual([undefined, undefined]);
  await ana.type('apostar 10 par');
  expect(clocks()).toEqual([20_000, 20_000]);
  await mud.advance(2 * SECOND);
  await (await mud.player('Eva')).type('lector on', 'sicbo');
  expect(clocks()).toEqual([58_000, 58_000]);
  await ana.type('listo');
  expect(clocks()).toEqual([6000, 6000]);
  expect(bea.read()).toContain('Quedan 6 segundos');
  await mud.advance(6 * SECOND);
  expect(clocks()).toEqual([undefined, undefined]);
});

it("draws one's own chips whole, or else their count and total", async () => {
  const [, ana] = await seated('sicbo', 'Maximiliana');
  expect(ana.read()).toContain('Hagan juego: apostar 10 pequeño');
  expect(await ana.type('jugadas')).toContain('pequeño');
  await ana.type('apostar 10 grande; 25 triple');
  expect(await ana.type('tablero')).toContain('Tú: 10 a grande y 25 a triple');
  await ana.type('apostar 100 par');
  expect(await ana.type('tablero')).toContain('Tú: 3 fichas, total 135');
});
