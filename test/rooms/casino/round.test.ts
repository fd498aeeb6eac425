import { describe, expect, it } from 'vitest';
import { SECOND } from '../../../src/base/duration.js';
import { CASINO_GAMES } from '../../../src/games/casino/catalogue.js';
import { expectAllSettled, gold } from '../../support/money.js';
import { atTheCasino, lose, untilTheEnd } from './support.js';

describe('the booth', () => {
  it('blocks every command but those of the game, of any match and of the allowed list', async () => {
    const { mud, ana } = await atTheCasino();
    const beto = await mud.player('Beto');
    await ana.type('minas 100 3');
    for (const line of [
      'sur',
      'pagar Beto 10',
      'dar Beto manzana',
      'ruleta 10 rojo',
      'decir hola',
      'quie',
    ])
      expect(await ana.command(line), line).toMatchObject({
        text: 'Sal del juego con minas salir primero.',
      });
    for (const line of ['msg Beto hola', 'saldo', 'ayuda', 'tablero', 'guia', 'jugadas'])
      expect(await ana.command(line), line).toMatchObject({ ok: true });
    expect(await ana.type('mirar')).toContain('cortina de terciopelo');
    await beto.type('decir ruido');
    expect(ana.read()).toBe('');
    expect(await beto.command('ver 1')).toMatchObject({ code: 'not-allowed' });
    expect(await mud.exec('anular 1')).toMatchObject({ ok: false });
    expect(await ana.type('/mines leave')).toContain('EMPATE');
    await expectAllSettled(mud);
  });

  it('without arena.freeze, walking off settles the round, and walking into a wall does not', async () => {
    const { mud, ana } = await atTheCasino('arena: { freeze: false }');
    await ana.type('minas 100 3');
    expect(await ana.command('noroeste')).toMatchObject({ code: 'not-found' });
    expect(gold(ana)).toEqual([900]);
    expect(await ana.type('sur')).toMatch(/EMPATE[^]*Plaza/);
    await expectAllSettled(mud);
  });

  it('a reload leaves a running round alone', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('minas 100 3');
    mud.write('modules/mines/config.yml', 'enabled: false');
    expect(await mud.exec('casinoadmin reload')).toMatchObject({ ok: true });
    expect(await ana.type('retirar')).toContain('EMPATE');
    expect(await ana.command('otra vez')).toMatchObject({ code: 'wrong-state' });
  });
});

describe('the verdict', () => {
  it('a win lights the frame, and only the winner sees it', async () => {
    const { mud, ana } = await atTheCasino();
    const beto = await mud.player('Beto');
    await ana.type('minas 100 3', 'a1');
    await mud.advance(2 * SECOND);
    expect(await ana.type('retirar')).toMatch(
      /★ ★[^]*╣ GANASTE 10 de oro \(×1,10\) ╠[^]*GANASTE 10 de oro al retirarte: cobras 110 de oro \(×1,10\)/,
    );
    expect(ana.last('Palenque.Match.End')).toMatchObject({
      outcome: 'win',
      winners: ['Ana'],
      payout: 110,
    });
    expect(gold(ana)).toEqual([1010]);
    expect(beto.read()).toBe('');
  });

  it('a prize that rounds down to the stake is a tie', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('minas 10 1', 'a1');
    await mud.advance(2 * SECOND);
    expect(await ana.type('retirar')).toContain('EMPATE');
    expect(ana.last('Palenque.Match.End')).toMatchObject({
      outcome: 'draw',
      winners: [],
      payout: 10,
    });
  });

  it('a screen reader gets the line and no art', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('lector on');
    const opening = await ana.type('minas 100 24', 'a1');
    await untilTheEnd(mud, ana);
    const heard = opening + ana.read();
    expect(heard).toMatch(/RTP: 97%[^]*PERDISTE 100 de oro al pisar una mina/);
    expect(heard).not.toMatch(/[●★═~]/);
  });

  it('a loss is in the history, the replay and the statistics, and earns no experience', async () => {
    const { mud, ana } = await atTheCasino();
    await lose(mud, ana, 100);
    expect(await ana.type('historial')).toMatch(/Minas +derrota/);
    expect(await ana.type('repeticion 1', 'fin')).toContain('La ronda paga ×0 al pisar una mina.');
    expect((await mud.exec('casinoadmin stats')).text).toMatch(/mines +1 +100 de oro +0 de oro/);
    expect(mud.server.ledger.balance('house', 'oro')).toBe(100);
    expect(await ana.type('ficha')).toContain('Experiencia: 0 de');
  });
});

describe('another round', () => {
  it('is offered by every game that is played for money', () => {
    for (const { id, staked, again } of CASINO_GAMES)
      expect(again !== undefined, id).toBe(staked === 'money');
  });

  it('is offered after again.delay, until again.timeout', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('minas 100 3', 'retirar');
    await mud.advance(1499);
    expect(ana.read()).toBe('');
    await mud.advance(1);
    expect(ana.read()).toMatch(/otra vez.*cambiar apuesta.*salir/);
    expect(await ana.type('Otra  vez')).toContain('Hay 3 minas');
    await ana.type('retirar');
    await mud.advance(1500 + 15 * SECOND - 1);
    expect(ana.read()).not.toContain('de vuelta');
    await mud.advance(1);
    await expectAllSettled(mud);
  });

  it('cambiar apuesta asks again, and its question outlasts the offer', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('minas 100 3', 'retirar', 'cambiar apuesta');
    await mud.advance(20 * SECOND);
    expect(await ana.type('50', '5')).toContain('Hay 5 minas');
    expect(gold(ana)).toEqual([950]);
  });

  it('salir leaves the question for an amount', async () => {
    const { ana } = await atTheCasino();
    await ana.type('minas 100 3', 'retirar', 'cambiar apuesta');
    expect(await ana.command('salir')).toMatchObject({ ok: true });
    expect(await ana.command('50')).toMatchObject({ code: 'unknown-command' });
    expect(gold(ana)).toEqual([1000]);
  });

  it('heads the prizes as prizes in prose too', async () => {
    const { ana } = await atTheCasino();
    expect(await ana.type('ayuda ruleta')).toContain('Qué paga: ');
  });

  it('lists the moves in English to those who read it, and keeps them as they were for scripts', async () => {
    const { ana } = await atTheCasino();
    expect(await ana.type('idioma en', 'wheel 10')).toContain('You can play: spin.');
    expect(await ana.type('moves')).toContain('spin');
    expect(ana.last('Palenque.Match.State').legal).toEqual(['girar']);
  });

  it('a late retirar never bets without a yes', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('minas 100 3', 'retirar');
    expect(await ana.command('retirar')).toMatchObject({ code: 'wrong-state' });
    await mud.advance(2 * SECOND);
    await ana.type('retirar', 'retirar');
    expect(gold(ana)).toEqual([1000]);
    await ana.type('si');
    expect(gold(ana)).toEqual([900]);
  });

  it('of ten girar in one packet, the one accepted is charged and paid once', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('rueda 100');
    for (let packet = 0; packet < 3; packet++) {
      await ana.type(...Array<string>(10).fill('girar'));
      await untilTheEnd(mud, ana);
      await mud.advance(2 * SECOND);
    }
    const payouts = ana.gmcp('Palenque.Match.End').map(({ payout }) => payout);
    expect(payouts).toHaveLength(3);
    expect(gold(ana)).toEqual([payouts.reduce((total, payout) => total + payout, 700)]);
  });

  it.each(['salir', 'minas salir', 'sur'])('"%s" declines it', async (line) => {
    const { mud, ana } = await atTheCasino();
    await ana.type('minas 100 3', 'retirar');
    expect(await ana.command(line)).toMatchObject({ ok: true });
    await expectAllSettled(mud);
  });

  it('without again.enabled the player just leaves', async () => {
    const { mud, ana } = await atTheCasino('again: { enabled: false }');
    await ana.type('minas 100 3', 'retirar');
    await expectAllSettled(mud);
  });
});

describe.each(['doblar', 'dividir'])('%s in blackjack', (move) => {
  async function dealtAHand(spare: number) {
    const { mud, ana } = await atTheCasino();
    for (;;) {
      await mud.exec('economia quitar Ana todo');
      await mud.exec(`economia dar Ana ${100 + spare}`);
      await ana.type('blackjack 100');
      await mud.advance(3 * SECOND);
      if (ana.last('Palenque.Match.State').legal.includes(move)) return { mud, ana };
      await ana.type('blackjack salir');
    }
  }

  it('is refused with an empty wallet: no card is dealt and the hand goes on', async () => {
    const { mud, ana } = await dealtAHand(0);
    const before = ana.last('Palenque.Match.State');
    expect(await ana.command(move)).toMatchObject({ code: 'no-funds' });
    expect(ana.last('Palenque.Match.State')).toBe(before);
    expect(await ana.command('plantarse', before.seq)).toMatchObject({ ok: true });
    expect(gold(ana)).toEqual([0]);
    const { payout } = await untilTheEnd(mud, ana);
    expect(gold(ana)).toEqual([payout]);
  });

  it('holds a second stake, which is settled with the first', async () => {
    const { mud, ana } = await dealtAHand(100);
    await ana.type(move);
    expect(mud.server.escrows.held()).toMatchObject([{ amount: 200 }]);
    await ana.type('salir');
    expect(gold(ana)).toEqual([ana.last('Palenque.Match.End').payout]);
    await expectAllSettled(mud);
  });
});
