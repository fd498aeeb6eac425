import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/base/duration.js';
import { openDatabase } from '../../../src/cli/home.js';
import { expectAllSettled, gold } from '../../support/money.js';
import { startMud, type TestMud, type TestPlayer } from '../../support/mud.js';
import { comeBack, expectVerified, state } from '../../support/restart.js';
import { flat } from '../gauntlets/evening.js';

const seekOf = (player: TestPlayer) => player.last('Palenque.Seek');

async function two() {
  const mud = await startMud();
  return { mud, ana: await mud.player('Ana'), bea: await mud.player('Bea') };
}

/** Characters with these ratings at chess. */
async function rated<Name extends string>(ratings: Record<Name, number>) {
  const mud = await startMud();
  const names = Object.keys(ratings) as Name[];
  for (const name of names) await mud.player(name);
  await mud.stop();
  const database = openDatabase(mud.home, () => undefined);
  const put = database.write(`INSERT INTO standings
    (board, account_id, points, wins, draws, losses, rating, deviation, volatility)
    SELECT 'table:chess', id, 0, 1, 0, 0, ?, 60, 0.06 FROM accounts WHERE name = ?`);
  for (const name of names) put.run(ratings[name], name);
  database.commit();
  database.close();
  await mud.start();
  const players = {} as Record<Name, TestPlayer>;
  for (const name of names) players[name] = await mud.login(name);
  return { mud, ...players };
}

async function giveUp(mud: TestMud, player: TestPlayer) {
  await player.type('abandonar', 'si');
  await mud.advance(0);
}

describe('buscar', () => {
  it('holds nothing until the pairing, and then starts at once and pays the pot', async () => {
    const { mud, ana, bea } = await two();
    expect(flat(await ana.type('buscar tresenraya 100'))).toContain('Buscas rival para');
    expect(gold(ana)).toEqual([1000]);
    expect(await bea.command('seek tresenraya 100 oro')).toMatchObject({ data: { id: 1 } });
    expect(gold(ana, bea)).toEqual([900, 900]);
    expect(seekOf(ana)).toMatchObject({ state: 'paired', rivals: ['Bea'], match: 1 });
    const [first, second] = await comeBack(mud, 'Ana', 'Bea');
    await giveUp(mud, second);
    expect(gold(first, second)).toEqual([1090, 900]);
    await expectAllSettled(mud);
  });

  it.each([
    'damas',
    'ajedrez 10',
    'ajedrez ritmo=lento',
    'ajedrez reloj=5+3',
    'ajedrez puntua=no',
    'versus',
  ])('does not pair chess with %s', async (other) => {
    const { mud, ana, bea } = await two();
    await ana.type('buscar ajedrez');
    await bea.type(`buscar ${other}`);
    await mud.advance(2 * MINUTE);
    expect([ana, bea].map((each) => seekOf(each).state)).toEqual(['seeking', 'seeking']);
  });

  it('plays under house rules, however each seeker typed them', async () => {
    const { mud, ana, bea } = await two();
    expect(flat(await ana.type('buscar truco puntos=30 flor=no'))).toContain('puntos=30');
    expect(seekOf(ana).options).toContain('points=30');
    await bea.type('seek truco points=30');
    expect(seekOf(ana).state).toBe('paired');
    await giveUp(mud, bea);
    expect(Object.values(JSON.parse((await mud.exec('exportar 1')).text).options)).toContain(30);
  });

  it('takes the nearest rating first', async () => {
    const { Ana, Bea, Cris } = await rated({ Ana: 1410, Bea: 1560, Cris: 1500 });
    for (const player of [Ana, Bea, Cris]) await player.type('buscar ajedrez');
    expect(seekOf(Cris)).toMatchObject({ state: 'paired', rivals: ['Bea'] });
    expect(seekOf(Ana).state).toBe('seeking');
  });

  it.each([
    [1600, 0],
    [1601, 5],
    [1800, 20],
    [2900, 60],
  ])('pairs 1500 with %i after %i s', async (rating, seconds) => {
    const { mud, Ana, Bea } = await rated({ Ana: 1500, Bea: rating });
    for (const player of [Ana, Bea]) await player.type('buscar ajedrez');
    if (seconds > 0) {
      await mud.advance(seconds * SECOND - 1);
      expect(seekOf(Ana).state).toBe('seeking');
      await mud.advance(1);
    }
    expect(seekOf(Ana).state).toBe('paired');
  });

  it('counts the minute from the earlier seek', async () => {
    const { mud, Ana, Bea } = await rated({ Ana: 1500, Bea: 2900 });
    await Ana.type('buscar ajedrez');
    await mud.advance(58 * SECOND);
    await Bea.type('buscar ajedrez');
    await mud.advance(2 * SECOND);
    expect(seekOf(Ana).state).toBe('paired');
  });

  it.each([0, 1])('never pairs two of whom one ignores the other (%i)', async (index) => {
    const { mud, ana, bea } = await two();
    await (index === 0 ? ana.type('ignorar Bea') : bea.type('ignorar Ana'));
    for (const player of [ana, bea]) await player.type('buscar ajedrez');
    await mud.advance(2 * MINUTE);
    await (await mud.player('Cris')).type('buscar ajedrez');
    expect([seekOf(ana).rivals, seekOf(bea).state]).toEqual([['Cris'], 'seeking']);
  });

  it.each(['ajedrez', 'versus'])(
    'keeps a stake at %s from passing at one address in the first hour',
    async (game) => {
      const mud = await startMud();
      const address = '10.9.9.9';
      const pair = [await mud.player('Ana', { address }), await mud.player('Bea', { address })];
      await mud.advance(HOUR - MINUTE);
      for (const player of pair) await player.type(`buscar ${game} 100`);
      await mud.advance(MINUTE - 1);
      expect(gold(...pair)).toEqual([1000, 1000]);
      await mud.advance(1);
      expect(gold(...pair)).toEqual([900, 900]);
    },
  );

  it('drops a seeker who spent the stake, and the other goes on', async () => {
    const { mud, ana, bea } = await two();
    await mud.advance(HOUR);
    await ana.type('buscar ajedrez 900', 'pagar Bea 500');
    await bea.type('buscar ajedrez 900');
    expect(flat(ana.read())).toContain('no puedes jugar');
    await mud.advance(0);
    await (await mud.player('Cris')).type('buscar ajedrez 900');
    expect([seekOf(ana).state, seekOf(bea).rivals]).toEqual(['ended', ['Cris']]);
  });

  it('fills a table of four', async () => {
    const { mud, ana, bea } = await two();
    for (const player of [ana, bea, await mud.player('Cris'), await mud.player('Dani')])
      await player.type('buscar truco asientos=4');
    expect(state(ana).players).toHaveLength(4);
  });

  it('ends on cancelling, after ten minutes, with the link, and with a match among people', async () => {
    const { mud, ana, bea } = await two();
    await ana.type('buscar ajedrez', 'buscar cancelar');
    expect(seekOf(ana).state).toBe('ended');
    await ana.type('buscar ajedrez');
    await mud.advance(10 * MINUTE);
    expect(seekOf(ana).state).toBe('ended');
    const cris = await mud.player('Cris');
    await cris.type('buscar ajedrez', 'damas bot');
    await cris.drop();
    await ana.type('buscar ajedrez', 'damas duelo Bea 0');
    await bea.type('aceptar');
    await mud.advance(3 * SECOND);
    await bea.type('buscar');
    expect(bea.last('Palenque.Seeks')).toEqual([]);
  });

  it('passes over one who waits at a table until they get up', async () => {
    const { mud, ana, bea } = await two();
    await ana.type('buscar ajedrez', 'damas crear 0');
    await bea.type('buscar ajedrez');
    await mud.advance(MINUTE);
    expect(seekOf(bea).state).toBe('seeking');
    await ana.type('cancelar');
    await mud.advance(0);
    expect(state(ana).game).toBe('chess');
  });

  it.each([
    ['nada', 'not-found', '`juegos`'],
    ['ajedrez 5000', 'no-funds', '1'],
    ['ajedrez 1', 'bad-argument', 'mínima'],
    ['ajedrez mucho', 'bad-argument', ''],
    ['ajedrez asientos=3', 'bad-argument', 'de 2 jugadores'],
    ['truco asientos=4 pareja=Bea', 'bad-argument', '`crear`'],
    ['ajedrez color=blancas', 'bad-argument', '`crear`'],
    ['truco puntos=7', 'bad-argument', '30'],
    ['versus mod=pvs:1', 'bad-argument', 'ring='],
    ['versus ring=nada', 'not-found', 'foso'],
    ['cancelar', 'wrong-state', 'No estás buscando'],
  ])('refuses %s', async (args, code, words) => {
    const { ana } = await two();
    const text = expect.stringContaining(words.replaceAll('`', ''));
    expect(await ana.command(`buscar ${args}`)).toMatchObject({ code, text });
    expect(ana.gmcp('Palenque.Seek')).toEqual([]);
  });

  it('lists who seeks what, as a menu that seeks the same or something new', async () => {
    const { ana, bea } = await two();
    await ana.type('buscar', '2', 'ajedrez', '50');
    expect(await bea.type('buscar')).toContain('Ana (1500) busca Ajedrez, por 50');
    expect(bea.last('Palenque.Seeks')).toEqual([
      {
        name: 'Ana',
        rating: 1500,
        game: 'chess',
        stake: 50,
        currency: 'oro',
        seats: 2,
        options: [],
      },
    ]);
    await bea.type('3');
    expect(gold(ana, bea)).toEqual([950, 950]);
  });
});

describe('a seeker who is playing alone', () => {
  async function asked(...lines: string[]) {
    const { mud, ana, bea } = await two();
    await ana.type(...lines, 'buscar ajedrez 100');
    await bea.type('buscar ajedrez 100');
    expect(seekOf(ana)).toMatchObject({ state: 'asked', rivals: ['Bea'], msLeft: 30_000 });
    expect([seekOf(bea).state, ...gold(bea)]).toEqual(['waiting', 1000]);
    return { mud, ana, bea };
  }

  it.each([['damas bot'], ['ir sala', 'practicar'], ['minas 10 3'], ['moneda 10 cara']])(
    'leaves %s by accepting',
    async (...lines) => {
      const { mud, ana, bea } = await asked(...lines);
      expect(await ana.command('aceptar')).toMatchObject({ ok: true });
      expect([state(ana).game, ...gold(bea)]).toEqual(['chess', 900]);
      await giveUp(mud, ana);
      await expectAllSettled(mud);
    },
  );

  it('has 30 s, after which they play on and the rival seeks on', async () => {
    const { mud, ana, bea } = await asked('damas bot');
    await mud.advance(30 * SECOND - 1);
    expect(seekOf(ana).state).toBe('asked');
    await mud.advance(1);
    expect([seekOf(ana).state, seekOf(bea).state]).toEqual(['ended', 'seeking']);
    expect(await ana.command('aceptar')).toMatchObject({ code: 'not-found' });
    expect(ana.gmcp('Palenque.Match.End')).toEqual([]);
  });

  it('may decline, even at the casino', async () => {
    const { ana, bea } = await asked('minas 10 3');
    await ana.type('rechazar');
    expect([seekOf(ana).state, seekOf(bea).state]).toEqual(['ended', 'seeking']);
  });

  it('keeps their game if the rival goes, or if both are asked and only they accept', async () => {
    const { mud, ana, bea } = await asked('damas bot');
    await bea.type('damas bot');
    await mud.advance(0);
    await ana.type('aceptar');
    await bea.drop();
    expect(seekOf(ana).state).toBe('seeking');
    expect(ana.gmcp('Palenque.Match.End')).toEqual([]);
  });
});

describe('buscar versus', () => {
  it('is fought at level 100 for a pot and the ladder, across a restart', async () => {
    const { mud, ana, bea } = await two();
    for (const player of [ana, bea]) await player.type('buscar versus 100');
    expect(gold(ana, bea)).toEqual([900, 900]);
    expect(await ana.command('disolver 1')).toMatchObject({ ok: false });

    const [first, second] = await comeBack(mud, 'Ana', 'Bea');
    await mud.advance(MINUTE);
    await giveUp(mud, second);
    expect(gold(first, second)).toEqual([1090, 900]);
    expect(await first.type('ranking duelos')).toMatch(/Ana +1\.?6\d\d[^]*Bea +1\.?3\d\d/);
    expect((await mud.exec('exportar 1')).text).toContain('nivel100');
    await expectVerified(mud, 1);
    await expectAllSettled(mud);
  });

  it('gives no rating for beating someone at the same address', async () => {
    const mud = await startMud();
    const address = '10.9.9.9';
    const [ana, bea] = [await mud.player('Ana', { address }), await mud.player('Bea', { address })];
    for (const player of [ana, bea]) await player.type('buscar versus');
    await mud.advance(MINUTE);
    await giveUp(mud, bea);
    const ladder = await ana.type('ranking duelos');
    expect(ladder).toContain('Bea');
    expect(ladder).not.toContain('Ana');
  });
});

describe('finding a table', () => {
  it('names an identical one on opening another', async () => {
    const { mud, ana, bea } = await two();
    await ana.type('ajedrez crear 50');
    expect(await bea.type('ajedrez crear 60', 'cancelar')).not.toContain('igual');
    expect(flat(await bea.type('ajedrez crear 50'))).toMatch(
      /Abres la mesa 3.*Ana ya espera.*unirse 1/,
    );
    const cris = await mud.player('Cris');
    await ana.type('ignorar Cris');
    expect(flat(await cris.type('ajedrez crear 50'))).toContain('Bea ya espera');
  });

  it('lists what can be joined, and all tables with ratings and bot games last', async () => {
    const { mud, Ana, Bea, Cris, Dani, Eva } = await rated({
      Ana: 1500,
      Bea: 1500,
      Cris: 1500,
      Dani: 1720,
      Eva: 1500,
    });
    expect(await Eva.command('unirse')).toMatchObject({ code: 'not-found' });
    await Ana.type('damas bot');
    for (const player of [Bea, Cris]) await player.type('buscar damas');
    await Dani.type('ajedrez crear 0');
    await mud.advance(0);
    await Eva.type('unirse');
    expect(Eva.last('Palenque.Tables')).toMatchObject([{ host: 'Dani', rating: 1720 }]);
    expect(await Eva.type('mesas')).toMatch(/Dani +1720[^]*Bea[^]*Ana/);
  });
});

describe('with nobody else seeking', () => {
  it.each([
    ['ajedrez', 'ajedrez bot'],
    ['versus', 'practicar'],
  ])('`buscar %s` names a bot game, which keeps the seek', async (game, line) => {
    const { ana, bea } = await two();
    expect(flat(await ana.type(`buscar ${game}`))).toContain(`escribe ${line}.`);
    expect(await ana.command(line)).toMatchObject({ ok: true });
    await bea.type(`buscar ${game}`);
    expect(seekOf(ana).state).toBe('asked');
  });

  it('the menu starts one', async () => {
    const { ana } = await two();
    await ana.type('buscar', 'jugar contra un bot', 'damas');
    expect(state(ana).game).toBe('checkers');
  });
});
