import { describe, expect, it } from 'vitest';
import { DAY, SECOND } from '../../../src/base/duration.js';
import { Refusal } from '../../../src/base/refusal.js';
import { CASINO_GAMES } from '../../../src/games/casino/catalogue.js';
import { parseWager } from '../../../src/games/casino/roulette/wager.js';
import { SHARED_GAMES } from '../../../src/games/casino/shared/catalogue.js';
import { expectAllSettled, gold } from '../../support/money.js';
import { atTheCasino, lose } from './support.js';

describe('the ways in', () => {
  it('the catalogue lists every game, then asks for the stake and the option', async () => {
    const { ana } = await atTheCasino();
    await ana.type('casino');
    expect(ana.last('Palenque.Games').map(({ id }) => id)).toEqual(
      [...CASINO_GAMES, ...SHARED_GAMES].map(({ id }) => id),
    );
    expect(await ana.type('1')).toContain('mínimo 10');
    expect(await ana.type('100')).toContain('¿Cuántas minas?');
    expect(gold(ana)).toEqual([1000]);
    expect(await ana.type('3')).toMatch(/Hay 3 minas[^]*100 de oro · RTP 97%[^]*Puedes jugar: a1/);
    expect(gold(ana)).toEqual([900]);
  });

  it("a blank keno card's RTP is given as the lowest, and a marked one's as it is", async () => {
    const { ana } = await atTheCasino('wager: { cooldown: 0s }');
    expect(await ana.type('keno 100')).toContain('100 de oro · RTP desde 95,53%');
    await ana.type('salir');
    expect(await ana.type('keno 100 azar')).toContain('RTP: 96,1%');
  });

  it('the croupier answers only in the casino', async () => {
    const { ana } = await atTheCasino();
    expect(await ana.command('hablar crupier')).toMatchObject({ code: 'wrong-place' });
    expect(await ana.type('ir casino')).toContain('hablar crupier');
    expect(await ana.type('hablar con el Crupier')).toContain('1) Minas');
  });

  it('the currency is asked only of someone who has several and typed no amount', async () => {
    const { mud, ana } = await atTheCasino('wager: { cooldown: 0s }');
    await mud.exec('economia dar Ana 50 gemas');
    await ana.type('minas');
    expect(ana.last('Palenque.Menu').options.map(({ label }) => label)).toEqual(['oro', 'gemas']);
    await ana.type('gemas', '20', '3');
    expect(ana.last('Palenque.Wallet')).toEqual({ oro: 1000, gemas: 30 });
    await ana.type('salir', 'minas 20 3');
    expect(ana.last('Palenque.Wallet')).toEqual({ oro: 980, gemas: 50 });
  });

  it.each([
    'ruleta 100 rojo',
    'RULETA  rojo 100',
    'ruleta 100 de oro rojo',
    'casino ruleta 100 rojo',
  ])('"%s" bets at once', async (line) => {
    const { ana } = await atTheCasino();
    expect(await ana.type(line)).toContain('Tu apuesta: rojo');
    expect(gold(ana)).toEqual([900]);
  });

  it('a number that answers the option is never taken for a place in a menu', async () => {
    const { ana } = await atTheCasino();
    expect(await ana.type('ruleta 100', '2')).toMatch(/Tu apuesta: .*2/);
  });

  it('an option that starts like an amount is still an option', async () => {
    const { ana } = await atTheCasino();
    expect(await ana.type('ruleta 17-18')).toContain('¿Cuánto apuestas?');
    expect(await ana.type('100')).toContain('Tu apuesta: caballo 17-18');
  });

  it("the roulette lists every kind of bet as it is typed in the player's language", async () => {
    const { ana } = await atTheCasino();
    for (const [language, sample] of [
      ['es', 'docena 2'],
      ['en', 'dozen 2'],
    ]) {
      await ana.type(`idioma ${language}`);
      const asked = await ana.type('roulette 10');
      const terms = [...asked.matchAll(/^ {2}(\S.*?) {2}.*×/gm)].map(([, term]) => term!);
      expect(terms).toHaveLength(13);
      expect(terms).toContain(sample);
      expect(terms.includes('rojo')).toBe(language === 'es');
      await ana.type('cancel');
      for (const term of terms) expect(parseWager(term), term).not.toBeInstanceOf(Refusal);
    }
  });

  it.each(['es', 'en'])('in %s, no question or list of prizes runs on', async (language) => {
    const { mud, ana } = await atTheCasino();
    await mud.exec('economia dar Ana 1m');
    await ana.type(`idioma ${language}`);
    for (const line of ['mines', 'mines 10', 'roulette 10', 'limbo 10']) {
      // A prompt is not wrapped, and its answer is typed on the same row.
      expect((await ana.type(line)).split('\n').at(-1)!.length, line).toBeLessThan(78);
      await ana.type('cancel');
    }
    await ana.type('lector on');
    for (const { id } of CASINO_GAMES) {
      // A screen reader gets the prizes in one paragraph, and pauses only at a full stop.
      expect(await ana.type(`ayuda ${id}`), id).not.toMatch(/×\d(?:[^.\n]|\.\d)*×/);
    }
  });

  it('an item is staked and comes back, with no offer of another round', async () => {
    const { mud, ana } = await atTheCasino();
    await mud.exec('objeto dar Ana 3 manzanas');
    expect(await ana.command('dobleonada 4 manzanas')).toMatchObject({ code: 'no-funds' });
    await ana.type('dobleonada', '1', '2');
    expect(mud.server.escrows.held()).toMatchObject([{ asset: 'item:apple', amount: 2 }]);
    expect(await ana.type('retirar')).toContain('recuperas 2 manzanas');
    await expectAllSettled(mud);
  });

  it('every game has a help page in each language', async () => {
    const { ana } = await atTheCasino();
    for (const [language, words] of [
      ['es', 'contra la banca'],
      ['en', 'against the house'],
    ]) {
      await ana.type(`idioma ${language}`);
      for (const { id } of CASINO_GAMES) expect(await ana.type(`ayuda ${id}`)).toContain(words);
    }
    expect(await ana.type('ayuda mines')).toContain('×1.01');
  });
});

describe('a refused bet leaves the wallet as it was', () => {
  it('names each cause', async () => {
    const { mud, ana } = await atTheCasino('wager: { maximum: 5000 }', {
      'modules/wheel/config.yml': 'enabled: false',
    });
    const refusals = [
      ['rueda 100', 'wrong-state', 'desactivado'],
      ['minas -1 3', 'bad-argument', 'signo'],
      ['minas NaN 3', 'bad-argument', 'no es una cantidad'],
      ['minas 1e3 3', 'bad-argument', 'exponente'],
      ['minas 0.4 3', 'bad-argument', 'no se parten'],
      ['minas k 3', 'bad-argument', 'no es una cantidad'],
      ['minas 0 3', 'bad-argument', 'mínima es 10'],
      ['minas 9 3', 'bad-argument', 'mínima es 10'],
      ['minas 5001 3', 'limit', 'máxima es 5.000'],
      ['minas 1001 3', 'no-funds', 'tienes 1.000'],
      ['minas 100 25', 'bad-argument', '24'],
      ['blackjack 100 rojo', 'bad-argument', 'solo necesita una cantidad'],
      ['dobleonada', 'no-funds', 'no llevas ninguno'],
      ['dobleonada constructor', 'not-found', 'no conozco'],
    ] as const;
    for (const [line, code, cause] of refusals)
      expect(await ana.command(line), line).toMatchObject({
        code,
        text: expect.stringContaining(cause),
      });
    expect(ana.gmcp('Palenque.Wallet')).toHaveLength(1);
    await expectAllSettled(mud);
  });

  it('with no usable currency', async () => {
    const { ana } = await atTheCasino('economy: { currencies: { oro: { permission: vip } } }');
    expect(await ana.type('minas 100 3')).toContain('ninguna moneda');
    expect(gold(ana)).toEqual([1000]);
  });

  it('without asking for a stake, when even the smallest would be refused', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('limite 0');
    expect(await ana.command('minas')).toMatchObject({ code: 'limit' });
    await mud.exec('economia quitar Ana 991');
    expect(await ana.command('minas')).toMatchObject({ code: 'no-funds' });
    await mud.exec('economia dar Ana 10 gemas');
    expect(await ana.command('minas oro')).toMatchObject({ code: 'no-funds' });
    expect(await ana.command('minas')).toMatchObject({ ok: true });
  });

  it('when busy with something else', async () => {
    const { ana } = await atTheCasino();
    await ana.type('tresenraya bot');
    expect(await ana.command('minas 100 3')).toMatchObject({ code: 'busy' });
    expect(gold(ana)).toEqual([1000]);
  });

  it('within the cooldown', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('minas 100 3', 'salir');
    await mud.advance(SECOND - 1);
    expect(await ana.command('minas 100 3')).toMatchObject({ code: 'limit' });
    expect(gold(ana)).toEqual([1000]);
    await mud.advance(1);
    expect(await ana.command('minas 100 3')).toMatchObject({ ok: true });
  });

  it('when the game is disabled between two questions', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('minas 100');
    mud.write('modules/mines/config.yml', 'enabled: false');
    await mud.exec('casinoadmin reload');
    expect(await ana.command('3')).toMatchObject({ code: 'wrong-state' });
    expect(gold(ana)).toEqual([1000]);
  });
});

describe('limite', () => {
  it('refuses a stake that could pass it, until the next day', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('limite 150');
    await lose(mud, ana, 100);
    expect(await ana.type('minas 51 3')).toContain('arriesgar 50 más');
    await lose(mud, ana, 50);
    expect(await ana.type('minas 10 3')).toContain('Has llegado a tu límite');
    expect(gold(ana)).toEqual([850]);
    await mud.advance(DAY);
    expect(await ana.command('minas 150 3')).toMatchObject({ ok: true });
  });

  it("starts again, and rises, at midnight in the server's zone", async () => {
    const { mud, ana } = await atTheCasino('timezone: America/Mexico_City');
    await ana.type('limite 100');
    await lose(mud, ana, 100);
    await ana.type('limite 200');
    await mud.advance(Date.parse('2027-01-02T05:59Z') - mud.clock.now());
    expect(await ana.type('minas 10 3')).toContain('Has llegado a tu límite');
    await mud.advance(60 * SECOND);
    expect(await ana.command('minas 200 3')).toMatchObject({ ok: true });
  });

  it("counts today's slot spins, net of the money that they paid", async () => {
    const { mud, ana } = await atTheCasino('', { 'slots/comida.yml': 'house-percent: 50' });
    const spinThrice = async () => {
      for (let turn = 0; turn < 3; turn++) {
        await ana.type('tragaperras comida', 'girar');
        await mud.advance(2 * SECOND);
      }
      return ana.last('Palenque.Wallet').oro!;
    };
    const yesterday = await spinThrice();
    await mud.advance(DAY);
    const lost = yesterday - (await spinThrice());
    expect(lost).toBeLessThan(90);
    expect(await ana.type('limite 100')).toContain(`Lo perdido hoy suma ${lost}.`);
    expect(await ana.type('minas 100 3')).toContain(`arriesgar ${100 - lost} más`);
  });

  it.each(['500', 'quitar'])(
    '"limite %s" waits for the next day, even across a restart',
    async (word) => {
      const { mud, ana } = await atTheCasino();
      await ana.type('limite 300', 'limite 50', `limite ${word}`);
      await mud.restart();
      const back = await mud.login('Ana');
      expect(await back.command('minas 100 3')).toMatchObject({ code: 'limit' });
      await mud.advance(DAY);
      expect(await back.command('minas 500 3')).toMatchObject({ ok: true });
    },
  );
});

it.each(['minas', 'limbo'])("%s's question says how to leave it", async (game) => {
  const { ana } = await atTheCasino();
  expect(await ana.type(`${game} 100`)).toMatch(/cancelar\s+sale/);
  expect(await ana.command('cancelar')).toMatchObject({ ok: true });
  expect(gold(ana)).toEqual([1000]);
});
