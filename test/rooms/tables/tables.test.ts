import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/base/duration.js';
import { askBackup } from '../../../src/mud/net/owner-socket.js';
import { Database } from '../../../src/mud/store/database.js';
import { DATABASE_FILE } from '../../../src/mud/store/home-copy.js';
import { stakedLobbies } from '../../../src/rooms/lobby/stakes.js';
import { temporaryHome } from '../../support/homes.js';
import { expectAllSettled, gold } from '../../support/money.js';
import { type LinkOptions, startMud, type TestMud, type TestPlayer } from '../../support/mud.js';

const COUNTDOWN = 3 * SECOND;

async function setUp(options: LinkOptions = {}) {
  const mud = await startMud();
  const [ana, beto, cruz] = [
    await mud.player('Ana', options),
    await mud.player('Beto', options),
    await mud.player('Cruz', options),
  ];
  return { mud, ana, beto, cruz };
}

async function duel(
  mud: TestMud,
  ana: TestPlayer,
  beto: TestPlayer,
  line = 'tresenraya duelo Beto 100',
) {
  expect(await ana.command(line)).toMatchObject({ ok: true });
  expect(await beto.command('aceptar')).toMatchObject({ ok: true });
  await mud.advance(COUNTDOWN);
  const opens = ana.last('Palenque.Match.State').legal.length > 0;
  return opens ? ([ana, beto] as const) : ([beto, ana] as const);
}

/** Leaves the first mover one move from winning, with c1. */
async function nearlyWin(first: TestPlayer, second: TestPlayer) {
  for (const [index, square] of ['a1', 'a2', 'b1', 'b2'].entries())
    await (index % 2 === 0 ? first : second).type(square);
}

async function win(first: TestPlayer, second: TestPlayer) {
  await nearlyWin(first, second);
  return first.type('c1');
}

describe('a duel for 100', () => {
  it('shows the stake, holds it, and pays the winner the pot less the fee', async () => {
    const { mud, ana, beto } = await setUp();
    const [first, second] = await duel(mud, ana, beto);
    expect(beto.last('Palenque.Invite')).toEqual({
      id: 1,
      game: 'tic-tac-toe',
      host: 'Ana',
      stake: 100,
      currency: 'oro',
    });
    expect(gold(ana, beto)).toEqual([900, 900]);
    expect(await win(first, second)).toContain(
      'Te llevas 190 de oro (bote de 200, comisión de 10)',
    );
    expect(gold(first, second)).toEqual([1090, 900]);
    expect([first, second].map((player) => player.last('Palenque.Match.End').payout)).toEqual([
      190, 0,
    ]);
    await expectAllSettled(mud);
  });

  it("is settled once when the loser's link drops as the winning move arrives", async () => {
    const { mud, ana, beto } = await setUp();
    const [first, second] = await duel(mud, ana, beto);
    await nearlyWin(first, second);
    first.link.receive({ line: 'c1' });
    await second.drop();
    await mud.advance(10 * MINUTE);
    expect([first.gmcp('Palenque.Match.End').length, ...gold(first)]).toEqual([1, 1090]);
    await expectAllSettled(mud);
  });

  it('returns both stakes in a draw, with no fee', async () => {
    const { mud, ana, beto } = await setUp();
    await duel(mud, ana, beto, 'ajedrez duelo beto 100');
    await ana.type('tablas');
    expect(await beto.type('tablas')).toContain('Recuperas 100 de oro');
    expect(gold(ana, beto)).toEqual([1000, 1000]);
  });

  it.each(['salir', 'abandonar', 'cancelar', 'a dropped link'])(
    'left by %s in the countdown returns all and records nothing',
    async (how) => {
      const { mud, ana, beto } = await setUp();
      await ana.type('tresenraya duelo Beto 100');
      await beto.type('aceptar');
      await (how.includes(' ') ? beto.drop() : beto.type(how));
      await mud.advance(COUNTDOWN);
      expect(gold(ana, await mud.login('Beto'))).toEqual([1000, 1000]);
      expect(await ana.type('historial')).toContain('aún no ha terminado ninguna');
      await expectAllSettled(mud);
    },
  );

  it('is returned when it is declined, runs out, is annulled or the server stops', async () => {
    const { mud, ana, beto } = await setUp();
    await ana.type('tresenraya duelo Beto 100');
    await beto.type('rechazar ana');
    await ana.type('tresenraya duelo Beto 100');
    await mud.advance(MINUTE);
    expect(await beto.command('aceptar')).toMatchObject({ code: 'not-found' });
    await duel(mud, ana, beto);
    await mud.exec('anular 3');
    expect(gold(ana, beto)).toEqual([1000, 1000]);
    await ana.type('tresenraya crear 100');
    await mud.restart();
    expect(gold(await mud.login('Ana'))).toEqual([1000]);
    await expectAllSettled(mud);
  });

  it('is offered again with revancha, and taken with revancha', async () => {
    const { mud, ana, beto } = await setUp();
    await win(...(await duel(mud, ana, beto)));
    await beto.type('revancha');
    await ana.type('revancha');
    await mud.advance(COUNTDOWN);
    expect(ana.last('Palenque.Match.State').id).toBe(2);
    expect(gold(ana, beto).sort()).toEqual([800, 990]);
  });

  it('is stored as holding stakes only until it closes or starts', async () => {
    const { mud, ana, beto, cruz } = await setUp();
    await ana.type('tresenraya duelo Beto 100');
    await beto.type('rechazar');
    await duel(mud, ana, beto);
    await cruz.type('tresenraya crear', '100 DE ORO');
    const copy = join(temporaryHome(), 'copy');
    await askBackup(mud.home, copy);
    expect(Database.inspect(join(copy, DATABASE_FILE), stakedLobbies)).toEqual([3]);
  });

  it.each([
    ['in a narrow window', { terminal: { width: 30 } }, []],
    ['by ear', {}, ['ajustes lector si']],
  ])('has a balance in the history only if money moved, %s', async (_how, options, settings) => {
    const { mud, ana, beto } = await setUp(options);
    await win(...(await duel(mud, ana, beto)));
    await ana.type(...settings, 'tresenraya bot', 'abandonar si');
    const history = (await ana.type('historial')).replace(/\s+/g, ' ');
    expect(history.match(/Resultado: /g)).toHaveLength(2);
    expect(history.match(/Saldo:.{2}/g)).toEqual([expect.stringMatching(/^Saldo: [^.]/)]);
  });

  it('is kept in the history, the ranking and a replay', async () => {
    const { mud, ana, beto, cruz } = await setUp();
    const [first, second] = await duel(mud, ana, beto);
    await win(first, second);
    const winner = first === ana ? 'Ana' : 'Beto';
    expect(await second.type('historial')).toMatch(
      new RegExp(`1 +Tres en raya +${winner} +derrota`),
    );
    expect(await cruz.type('ranking tresenraya')).toMatch(
      new RegExp(`1 +${winner} +1662\\? +1 +0 +0\\n +2 +\\w+ +1338\\? +0 +0 +1`),
    );
    expect(await cruz.type('repeticion 9')).toMatch(/ninguna partida 9 .*historial/);
    expect(await cruz.type('repeticion 1', '', '', 'atras')).toMatch(
      /a1[^]*a2[^]*a1[^]*Paso 1 de 5 > $/,
    );
    expect(await cruz.type('fin', '')).toMatch(
      new RegExp(`Gana ${winner}[^]*Fin de la repetición`),
    );
  });

  it('is paid, but rates only the loser, between characters from one address', async () => {
    const { mud, ana, beto } = await setUp({ address: '192.0.2.1' });
    await mud.advance(HOUR);
    expect(await win(...(await duel(mud, ana, beto)))).toMatch(
      /Te llevas 190[^]*no cuenta para el ranking: jugáis desde/,
    );
    expect(await ana.type('ranking tic-tac-toe')).toMatch(
      /Derrotas\n +1 +\w+ +1338\? +0 +0 +1\n\? valoración provisional.*\n>/,
    );
  });
});

describe('opening a table', () => {
  it('is refused with its cause, before any charge', async () => {
    const { mud, ana, beto, cruz } = await setUp();
    const refusals = {
      'crear -1': 'no lleva signo',
      'crear NaN': 'no es una cantidad',
      'crear 1e3': 'exponente',
      'crear 0.4': 'no se parten',
      'crear k': 'no es una cantidad',
      'crear mucho': 'no es una cantidad',
      'crear 9': 'mínima es 10',
      'crear 1001': 'tienes 1.000 de oro',
      'crear 10 gemas': 'tienes 0 gemas',
      'crear 10 asientos=3': 'entre 2 jugadores',
      'crear 10 pareja=Beto': 'no se juega por parejas',
      'duelo Ana 10': 'Ese es tu nombre',
      'duelo Beto beto 10': 'dos veces',
      'duelo Beto Cruz 10': 'entre 2 jugadores',
      'duelo Nadie 10': 'No hay nadie',
      'bot 10': 'no se apuesta',
    };
    for (const [args, cause] of Object.entries(refusals)) {
      expect(await ana.command(`tresenraya ${args}`)).toMatchObject({
        text: expect.stringContaining(cause),
      });
    }
    await ana.type('tresenraya duelo Beto 10');
    expect(await ana.command('unirse 1')).toMatchObject({ code: 'conflict' });
    expect(await cruz.command('unirse 1')).toMatchObject({ code: 'not-allowed' });
    await mud.exec('economia quitar Beto 995');
    expect(await beto.command('aceptar')).toMatchObject({ code: 'no-funds' });
    expect(gold(ana, beto, cruz)).toEqual([990, 5, 1000]);
  });

  it('asks for what is missing: the currency, the stake and the seats', async () => {
    const { mud, ana, beto } = await setUp();
    await mud.exec('economia dar Ana 20 gemas');
    expect(await ana.type('ludo crear')).toContain('¿Con qué moneda?');
    expect(await ana.type('gemas', '5')).toContain('mínima es 10');
    expect(await ana.type('todo', '3')).toContain('por 20 gemas (1 de 3)');
    await beto.type('mesas');
    expect(beto.last('Palenque.Tables')).toEqual([
      {
        id: 1,
        game: 'ludo',
        host: 'Ana',
        stake: 20,
        currency: 'gemas',
        rating: 1500,
        players: 1,
        seats: 3,
        state: 'open',
      },
    ]);
  });

  it('follows a reload, which lets running tables finish', async () => {
    const { mud, ana, beto, cruz } = await setUp();
    const [first, second] = await duel(mud, ana, beto);
    mud.write('modules/tic-tac-toe/config.yml', 'enabled: no\ncommands: [gato]');
    mud.write('config.yml', 'wager: { fee-percent: 50 }');
    await mud.exec('recargar');
    expect(await cruz.type('gato crear 10')).toContain('está desactivado');
    await win(first, second);
    expect(gold(first)).toEqual([1090]);
  });

  it('triples the clocks with ritmo=lento', async () => {
    const { mud, ana, beto } = await setUp();
    const [first] = await duel(mud, ana, beto, 'tresenraya duelo Beto 0 ritmo=lento');
    expect(first.last('Palenque.Match.State').msLeft).toBe(60_000);
  });
});

describe('a game that a trigger could win', () => {
  it('says so to both sides before a stake is held', async () => {
    const { ana, beto } = await setUp();
    expect(await ana.type('reflejos duelo Beto')).toMatch(/trigger[^]*Apuesta/i);
    await ana.type('10');
    expect(beto.read()).toMatch(/trigger/i);
  });
});

describe('a table for more than two', () => {
  it('starts early, and plays on with the stake of someone who gives up', async () => {
    const { mud, ana, beto, cruz } = await setUp();
    await ana.type('ludo crear 11 asientos=4');
    expect(await ana.command('empezar')).toMatchObject({ code: 'wrong-state' });
    expect(await ana.command('rellenar')).toMatchObject({ code: 'not-allowed' });
    await beto.type('unirse 1');
    await cruz.type('unirse 1', 'salir', 'unirse 1');
    expect(await beto.command('empezar')).toMatchObject({ code: 'not-allowed' });
    await ana.type('empezar');
    await mud.advance(COUNTDOWN);
    await cruz.type('abandonar si');
    expect(ana.gmcp('Palenque.Match.End')).toEqual([]);
    await beto.type('abandonar si');
    expect(gold(ana, beto, cruz)).toEqual([1021, 989, 989]);
    await expectAllSettled(mud);
  });

  it('closes when only bots are left, and rates nobody', async () => {
    const { mud, ana } = await setUp();
    await ana.type('ludo crear 0 asientos=3', 'rellenar facil');
    await mud.advance(COUNTDOWN);
    expect(await ana.type('abandonar si')).toContain('Solo quedan bots');
    expect(await ana.type('ranking ludo', 'mesas')).toMatch(
      /Todavía no hay nadie[^]*No hay ninguna mesa/,
    );
  });
});

describe('a table that stands in a room', () => {
  it('is played in view of the room', async () => {
    const { mud, ana, beto, cruz } = await setUp();
    expect(await mud.exec('mesa colocar tresenraya rincon sala')).toMatchObject({ ok: true });
    await ana.type('sentarse rincon 50');
    expect(await beto.type('mirar')).toContain(
      'Mesa rincon: Ana, a la espera de rival, por 50 de oro',
    );
    expect(await beto.command('sentarse rincon 10')).toMatchObject({ code: 'conflict' });
    await beto.type('sentarse rincon');
    await mud.advance(COUNTDOWN);
    const opens = ana.last('Palenque.Match.State').legal.length > 0;
    await (opens ? win(ana, beto) : win(beto, ana));
    expect(cruz.read()).toMatch(/a1[^│]*b2[^│]*Gana/);
    await mud.restart();
    expect((await mud.exec('mesa lista')).text).toContain('rincon');
    await mud.exec('mesa quitar rincon');
    expect(await (await mud.login('Ana')).command('sentarse rincon')).toMatchObject({
      code: 'wrong-place',
    });
  });
});

describe('a challenge that fills while a player sits at poker', () => {
  it('neither pulls them out nor penalises them', async () => {
    const { mud, ana, beto, cruz } = await setUp();
    await ana.type('organizar versus', 'inscribirse 1');
    await duel(mud, ana, beto, 'poker duelo Beto 100');
    await cruz.type('inscribirse 1', 'entrar');
    expect(await ana.command('entrar')).toMatchObject({ code: 'busy' });
    await mud.advance(MINUTE);
    expect(ana.last('Palenque.Match.State').game).toBe('poker');
    await beto.type('abandonar si');
    expect(gold(ana)).toEqual([1090]);
    await expectAllSettled(mud);
  });
});
