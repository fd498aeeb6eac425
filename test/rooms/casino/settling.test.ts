import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../../src/base/duration.js';
import { prizeOf } from '../../../src/base/fraction.js';
import { CASINO_GAMES } from '../../../src/games/casino/catalogue.js';
import { SHIPPED_GAMES } from '../../../src/games/catalogue.js';
import { verifyRecord } from '../../../src/games/engine/replay.js';
import { seedHash } from '../../../src/games/engine/seed.js';
import { expectAllSettled, gold } from '../../support/money.js';
import { atTheCasino, recordOf, untilTheEnd } from './support.js';

const OPTIONS: Record<string, string> = {
  mines: '20',
  roulette: 'rojo',
  coinflip: 'cara',
  'double-or-nothing': 'manzanas',
  plinko: 'medio',
  tower: 'medio',
  limbo: '2',
};
const MOST_STEPS = 12;

describe.each(CASINO_GAMES)('$id', ({ id: game, staked }) => {
  it('pays once what its record says, whatever step it is left, idled or dropped at', async () => {
    const { mud, ana: first } = await atTheCasino('wager: { cooldown: 0s }');
    let ana = first;
    const { ledger, matches, players } = mud.server;
    const wallet = `wallet:${players.named('Ana')!.id}` as const;
    const asset = staked === 'item' ? 'item:apple' : 'oro';
    await mud.exec('objeto dar Ana 1000 manzanas');
    const endings = [
      () => ana.type(`${game} salir`),
      () => mud.advance(2 * MINUTE),
      async () => {
        await ana.drop();
        expect(players.named('Ana'), 'settled at once').toBeUndefined();
        ana = await mud.login('Ana', { trusted: true });
      },
    ];
    for (let steps = 0, wasRunning = true; wasRunning && steps < MOST_STEPS; steps++) {
      wasRunning = false;
      for (const end of endings) {
        const before = ledger.balance(wallet, asset);
        expect(await ana.command(`${game} 10 ${OPTIONS[game] ?? ''}`)).toMatchObject({ ok: true });
        const { id } = ana.last('Palenque.Match.State');
        for (let step = 0; step < steps && matches.isRunning(id); step++) {
          const { legal, msLeft } = ana.last('Palenque.Match.State');
          await (msLeft === null ? mud.advance(SECOND / 2) : ana.type(`jugar ${legal[0]}`));
        }
        wasRunning ||= matches.isRunning(id);
        await end();
        await mud.advance(MINUTE);
        await expectAllSettled(mud);
        const record = await recordOf(mud, id);
        expect(verifyRecord(record, SHIPPED_GAMES.find)).toMatchObject({ ok: true });
        expect(ledger.balance(wallet, asset)).toBe(
          before - 10 + prizeOf(10, record.outcome.multiplier!),
        );
      }
    }
  });
});

describe('a round that is cut short', () => {
  it('is cashed out after a minute of idling', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('minas 100 3');
    await mud.advance(MINUTE - 1);
    expect(gold(ana)).toEqual([900]);
    await mud.advance(1);
    expect(ana.read()).toContain('EMPATE');
    await expectAllSettled(mud);
  });

  it('is settled, not refunded, at its time limit', async () => {
    const { mud, ana } = await atTheCasino('', { 'modules/mines/config.yml': 'time-limit: 1ms' });
    await ana.type('minas 100 24', 'a1');
    await mud.advance(1);
    expect(ana.last('Palenque.Match.End')).toMatchObject({ outcome: 'loss', payout: 0 });
  });

  it.each([
    ['a lost stake stays lost', 24, 900, 'PERDISTE 100', 'derrota'],
    ['a climb is cashed out', 3, 1010, 'GANASTE 10 de oro', 'victoria'],
  ])('by the server stopping: %s', async (_name, mines, left, verdict, result) => {
    const { mud, ana } = await atTheCasino();
    await ana.type(`minas 100 ${mines}`, 'a1');
    // No unit runs after this, as in a crash, so the round cannot be settled on the way down.
    mud.server.units.stop();
    await mud.restart();
    await mud.restart();
    const back = await mud.login('Ana');
    expect(back.read()).toContain(verdict);
    expect(gold(back)).toEqual([left]);
    expect(await back.type('historial')).toContain(result);
    expect(verifyRecord(await recordOf(mud, 1), SHIPPED_GAMES.find)).toMatchObject({ ok: true });
    await expectAllSettled(mud);
    await back.drop();
    expect((await mud.login('Ana')).read()).not.toContain(verdict);
  });
});

describe('the promised seed', () => {
  const hashIn = (text: string) => /[0-9a-f]{64}/.exec(text)?.[0];

  it('survives a restart and a new phrase, is the one played, and is played once', async () => {
    const { mud, ana } = await atTheCasino();
    const promised = hashIn(await ana.type('semilla'));
    await mud.restart();
    const back = await mud.login('Ana');
    expect(hashIn(await back.type('semilla {red:trébol}'))).toBe(promised);
    expect(hashIn(await back.type('minas 100 3', 'huella'))).toBe(promised);
    await back.type('salir');
    expect(seedHash(back.last('Palenque.Match.End').seed!)).toBe(promised);
    const next = await back.type('semilla');
    expect(next).toContain('{red:trébol}');
    expect(hashIn(next)).not.toBe(promised);
    expect(await back.command(`semilla ${'a'.repeat(65)}`)).toMatchObject({ code: 'limit' });
    expect(await back.type('semilla quitar')).not.toContain('trébol');
  });

  it('gives another board with another phrase', async () => {
    const boardWith = async (phrase: string) => {
      const { ana } = await atTheCasino();
      await ana.type(`semilla ${phrase}`, 'minas 100 12', 'salir');
      return ana.last('Palenque.Match.State').view;
    };
    const board = await boardWith('uno');
    expect(await boardWith('uno')).toEqual(board);
    expect(await boardWith('dos')).not.toEqual(board);
  });

  it('verifies, unless the seed, the phrase, a move or the result was changed', async () => {
    const { mud, ana } = await atTheCasino();
    await ana.type('semilla suerte', 'minas 100 24', 'a1');
    const record = await recordOf(mud, (await untilTheEnd(mud, ana)).id);
    expect(verifyRecord(record, SHIPPED_GAMES.find)).toMatchObject({ ok: true });
    const seed = 'ab'.repeat(32);
    const forgeries = [
      [{ seed }, 'does not match the hash'],
      [{ seed, seedHash: seedHash(seed!) }, 'do not mix'],
      [{ mix: { ...record.mix, seed } }, 'do not mix'],
      [{ mix: { ...record.mix, phrase: 'otra' } }, 'do not mix'],
      [{ inputs: [{ ...record.inputs[0], move: 'retirar' }] }, 'but the record says'],
      [{ outcome: { ...record.outcome, multiplier: '2/1' } }, 'but the record says'],
    ] as const;
    for (const [change, problem] of forgeries)
      expect(verifyRecord({ ...record, ...change }, SHIPPED_GAMES.find)).toEqual({
        ok: false,
        problem: expect.stringContaining(problem),
      });
  });
});
