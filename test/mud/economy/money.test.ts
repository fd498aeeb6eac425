import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY, HOUR } from '../../../src/base/duration.js';
import { auditLedger } from '../../../src/mud/economy/audit.js';
import { Escrows } from '../../../src/mud/economy/escrows.js';
import { Ledger, ledgerSchema } from '../../../src/mud/economy/ledger.js';
import { Database } from '../../../src/mud/store/database.js';
import { migrate } from '../../../src/mud/store/migrations.js';
import { temporaryHome } from '../../support/homes.js';
import { expectAllSettled, gold } from '../../support/money.js';
import { startMud } from '../../support/mud.js';

async function setUp(config = '', address = '127.0.0.1') {
  const mud = await startMud({ files: { 'config.yml': config } });
  return { mud, ana: await mud.player('Ana', { address }), beto: await mud.player('Beto') };
}

describe('a wallet', () => {
  it('starts with 1,000 gold, once', async () => {
    const { mud, ana } = await setUp();
    expect(ana.gmcp('Palenque.Wallet')).toEqual([{ oro: 1000, gemas: 0 }]);
    await mud.restart();
    expect(await (await mud.login('Ana')).type('saldo')).toContain('Tienes 1.000 de oro.');
  });

  it('pays an amount as it was understood, and lists the movement', async () => {
    const { mud, ana, beto } = await setUp();
    expect(await ana.type('pagar BETO 0,25k')).toContain('Pagas 250 de oro a Beto.');
    expect(beto.read()).toContain('Ana te paga 250 de oro.');
    expect(gold(ana, beto)).toEqual([750, 1250]);
    expect(await ana.type('movimientos')).toMatch(
      /-250 de oro +pago Ana > Beto\n.*\+1\.000 de oro +bolsa inicial/,
    );
    await expectAllSettled(mud);
  });

  it('refuses a bad payment before any charge', async () => {
    const { ana, beto } = await setUp();
    const lines = ['-1', 'NaN', '1e3', '0.4', 'k', '0', '1001', '1 gemas', '5 euros'].map(
      (rest) => `pagar Beto ${rest}`,
    );
    for (const line of [...lines, 'pagar Ana 5', 'pagar Nadie 5', 'pagar', 'paga Beto 5']) {
      expect(await ana.command(line), line).toMatchObject({ ok: false });
    }
    expect(gold(ana, beto)).toEqual([1000, 1000]);
  });

  it('cannot pay in its first hour, away from loopback', async () => {
    const { mud, ana } = await setUp('', '192.0.2.1');
    expect(await ana.type('pagar Beto 5')).toContain('Podrás dentro de 1 hora');
    await mud.advance(HOUR);
    expect(await ana.command('pagar Beto 5')).toMatchObject({ ok: true });
  });

  it('is topped up to 200 once a day, but not while a stake is in play', async () => {
    const { mud, ana } = await setUp();
    await ana.type('tresenraya crear todo');
    expect(await ana.command('paga')).toMatchObject({ code: 'busy' });
    await ana.type('cancelar', 'pagar Beto 950', 'paga');
    expect(gold(ana)).toEqual([200]);
    expect(await ana.type('pagar Beto todo', 'paga')).toContain('dentro de 1 día');
    await mud.advance(DAY);
    await ana.type('paga');
    expect(gold(ana)).toEqual([200]);
  });

  it('is changed by staff, never below zero', async () => {
    const { mud, ana } = await setUp();
    expect(await mud.exec('economia dar Ana 1 gema')).toEqual({
      ok: true,
      text: 'Das 1 gema a Ana.',
    });
    expect(await mud.exec('economia quitar Ana 1001')).toMatchObject({ ok: false });
    await mud.exec('economia quitar Ana todo');
    expect(ana.last('Palenque.Wallet')).toEqual({ oro: 0, gemas: 1 });
  });

  it("holds an operator's currency, under its permission", async () => {
    const { mud, ana } = await setUp(
      'economy: { currencies: { fichas: { start: 50, permission: vip } } }\npermissions: { vip: cdj }',
    );
    expect(await ana.command('pagar Beto 5 fichas')).toMatchObject({ code: 'not-allowed' });
    await mud.exec('permiso Ana +vip');
    expect(await ana.type('pagar Beto 5 fichas')).toContain('Tienes 45 fichas.');
  });
});

describe('the audit', () => {
  function ledgerWithAStake() {
    const database = Database.open(join(temporaryHome(), 'test.db'));
    onTestFinished(() => database.close());
    migrate(database, [ledgerSchema]);
    const ledger = new Ledger(database, { now: () => 0 });
    ledger.transfer({ from: 'mint', to: 'wallet:1', asset: 'oro', amount: 100, reason: 'start' });
    new Escrows(ledger).hold(7, 1, { asset: 'oro', amount: 30 });
    return { database, ledger };
  }

  it('finds a stake held for nothing that is in play', () => {
    const { database } = ledgerWithAStake();
    expect(auditLedger(database, (id) => id === 7)).toEqual([]);
    expect(auditLedger(database, () => false)).toEqual([
      'escrow:7:1 holds 30 oro for nothing that is in play.',
    ]);
  });

  it('finds money that came from nowhere', () => {
    const { database } = ledgerWithAStake();
    database.execute(`UPDATE balances SET amount = 75 WHERE holder = 'wallet:1'`);
    expect(auditLedger(database, () => true)).toEqual([
      'oro sums to 5, not to zero.',
      'wallet:1 holds 75 oro, but its transfers come to 70.',
    ]);
  });

  it.each([71, -1, 0.5, NaN])(
    'need never find a transfer of %d, which the ledger refuses',
    (amount) => {
      const { ledger } = ledgerWithAStake();
      expect(() =>
        ledger.transfer({ from: 'wallet:1', to: 'fees', asset: 'oro', amount, reason: 'fee' }),
      ).toThrow();
      expect(ledger.balance('wallet:1', 'oro')).toBe(70);
    },
  );
});
