import { describe, expect, it } from 'vitest';
import { range } from '../../../src/base/lists.js';
import { SHIPPED_GAMES } from '../../../src/games/catalogue.js';
import { verifyRecord } from '../../../src/games/engine/replay.js';
import { startMud, type TestMud } from '../../support/mud.js';
import { expectVerified } from '../../support/restart.js';
import { recordOf } from '../casino/support.js';

const REVEAL = 1500;
const FILE = 'slots/comida.yml';
/** Nine carrots, all but surely. */
const RIGGED = `cost: 200
symbols: { carrot: { weight: 1000000 }, apple: { weight: 1 }, golden_carrot: { weight: 0 }, enchanted_golden_apple: { weight: 0 } }`;

const flat = (text: string) => text.replace(/\s+/g, ' ');
const potOf = (mud: TestMud) => mud.server.ledger.balance('pot:comida', 'oro');
const held = (mud: TestMud, name: string, asset = 'oro') =>
  mud.server.wallets.balance(mud.server.players.named(name)!, asset);

async function atMachine(file = '') {
  const mud = await startMud({ files: file === '' ? {} : { [FILE]: file } });
  const ana = await mud.player('Ana');
  const front = await ana.type('mgui machine comida');
  const spin = async () => {
    await ana.type('girar');
    await mud.advance(REVEAL);
    return ana.read();
  };
  return { mud, ana, front, spin };
}

describe('a slot machine', () => {
  it('is listed, and opens with the odds of its weights', async () => {
    const { ana, front } = await atMachine();
    expect(await ana.type('tragaperras')).toMatch(/armaduras.*comida.*minerales/s);
    expect(flat(front)).toMatch(/1,244 líneas de media, el 70,666% .* 1 de cada 506,9 veces/);
    expect(front).toMatch(/manzana dorada encantada +5% +1 de cada 8\.000/);
  });

  it('cuts no word of its grid in the width of a phone', async () => {
    const mud = await startMud();
    const ana = await mud.player('Ana', { terminal: { width: 42 } });
    await ana.type('ir juegos');
    const rows = (await ana.type('mirar maquina')).split('\n').filter((row) => row.includes('│'));
    expect(new Set(rows.join().match(/[a-z]+/g))).toEqual(
      new Set(['zanahoria', 'manzana', 'dorada', 'encantada']),
    );
    expect(Math.max(...rows.map((row) => row.trimEnd().length))).toBeLessThanOrEqual(42);
  });

  it('shows a column at a time, and a reader one sentence', async () => {
    const { mud, ana, spin } = await atMachine();
    await ana.type('girar');
    await mud.advance(REVEAL / 3);
    expect(ana.read().match(/Columna \d/g)).toEqual(['Columna 1']);
    await mud.advance(REVEAL);
    const rest = ana.read();
    expect(rest).toMatch(/Columna 2.*Columna 3.*┌.*┘/s);
    expect(Math.max(...rest.match(/[┌│].*[┐│]/g)!.map((row) => row.length))).toBeLessThan(80);
    await ana.type('lector on');
    const spoken = await spin();
    expect(spoken).toMatch(/(Ganas|Ninguna línea)[^.]*; arriba, [^.]*; abajo, [^.]*\./);
    expect(spoken).not.toMatch(/Columna \d|│/);
  });

  it('pays what it says, and keeps its figures over a restart', async () => {
    const { mud, spin } = await atMachine('house-percent: 10');
    let [pot, highest, carrots] = [0, 0, 0];
    for (let turn = 0; turn < 20; turn++) {
      const told = flat(await spin());
      const lines = Number(/con (\d) líneas/.exec(told)?.[1] ?? told.includes('con línea'));
      carrots += Number(/Ganas (\d) zanahorias?(?=,| y | con)/.exec(told)?.[1] ?? 0);
      pot = Math.max(0, pot + 27 - 15 * lines);
      highest = Math.max(highest, pot);
    }
    expect(carrots).toBeGreaterThan(0);
    expect(held(mud, 'Ana', 'item:carrot')).toBe(carrots);
    expect(held(mud, 'Ana')).toBe(1000 - 20 * 3 - pot);
    await mud.restart();
    const ana = await mud.login('Ana');
    expect(flat(await ana.type('mgui stats comida'))).toContain(
      `Bote más alto: ${highest} de oro Bote actual: ${pot} de oro Total jugado: 600 de oro Tiradas: 20 Último bote para: nadie`,
    );
    expect(await ana.type('ir juegos')).toContain(`Total: 600 de oro. Bote: ${pot} de oro.`);
  });

  it('never returns more than its pot holds', async () => {
    const { mud, spin } = await atMachine(`${RIGGED}\nhouse-percent: 90`);
    expect(flat(await spin())).toMatch(/Ganas 8 zanahorias y 20 de oro.* no daba para más/);
    expect([held(mud, 'Ana'), potOf(mud)]).toEqual([820, 0]);
  });

  it('spins in view of its room, under a live sign', async () => {
    const { mud, ana } = await atMachine();
    const beto = await mud.player('Beto');
    expect(await beto.type('ir juegos')).toContain('Total: 0 de oro');
    await ana.type('girar');
    expect(await beto.type('mirar')).toContain('Total: 30 de oro');
    await mud.advance(REVEAL);
    expect(beto.read()).toBe('');
    await ana.type('ir juegos', 'Pulsar el  BOTÓN');
    await mud.advance(REVEAL);
    expect(flat(beto.read())).toMatch(/Ana pulsa el botón.* Total: 60 de oro/);
  });

  it('charges and pays once for each accepted spin of ten in a packet', async () => {
    const { mud, ana } = await atMachine(`${RIGGED}\nhouse-percent: 10`);
    const answer = await ana.type(...range(10).map(() => 'girar'));
    expect([answer.match(/Echas/g)?.length, answer.match(/aún giran/g)?.length]).toEqual([1, 9]);
    await mud.advance(REVEAL);
    expect([held(mud, 'Ana'), held(mud, 'Ana', 'item:carrot')]).toEqual([980, 8]);
  });

  it('pays its pot once when two hit it together, and tells the whole server', async () => {
    const { mud, ana, spin } = await atMachine();
    for (let turn = 0; turn < 10; turn++) await spin();
    const [pot, purse] = [potOf(mud), held(mud, 'Ana')];
    expect(pot).toBeGreaterThan(0);
    const [beto, cruz] = [await mud.player('Beto'), await mud.player('Cruz')];
    await beto.type('tragaperras comida');
    await cruz.type('ir taberna');
    mud.write(FILE, RIGGED);
    await mud.exec('recargar');
    for (const { link } of [ana, beto]) link.receive({ line: 'girar' });
    await mud.advance(REVEAL);
    expect([held(mud, 'Ana'), held(mud, 'Beto'), potOf(mud)]).toEqual([purse + pot, 1000, 0]);
    expect(ana.read()).toContain('-*-');
    expect(flat(cruz.read())).toContain(`Ana se lleva el bote de La Despensa: ${pot + 80} de oro`);
    await mud.restart();
    expect(await (await mud.login('Cruz')).type('mgui stats')).toContain('Último bote para: Beto');
    expect(await mud.exec('auditar')).toMatchObject({ ok: true });
  });

  it('gives nothing away until the reels stop', async () => {
    const { mud, ana } = await atMachine(RIGGED);
    await ana.type('girar');
    await mud.advance(REVEAL - 1);
    const told = flat(await ana.type('saldo', 'inventario', 'movimientos', 'mgui stats comida'));
    expect(told).toMatch(/Tienes 800 de oro.*Bote más alto: 0 .*Último bote para: nadie/);
    expect(told).not.toMatch(/zanahoria|premio/);
    expect(ana.last('Palenque.Wallet').oro).toBe(800);
    await mud.advance(1);
    expect([ana.last('Palenque.Wallet').oro, held(mud, 'Ana', 'item:carrot')]).toEqual([1000, 8]);
  });

  it('pays a spin that the server stopped in, once, as it was drawn', async () => {
    const { mud, ana } = await atMachine(`${RIGGED}\nhouse-percent: 10`);
    await ana.type('girar');
    mud.write(FILE, 'cost: 30');
    await mud.restart();
    await mud.restart();
    expect(await (await mud.login('Ana')).type('mgui stats')).toContain('Último bote para: Ana');
    expect([held(mud, 'Ana'), held(mud, 'Ana', 'item:carrot')]).toEqual([980, 8]);
    expect(mud.server.ledger.holdingsUnder('pot:')).toEqual([]);
  });

  it('leaves a record of the promised seed, once its reels stop, that verifies and replays', async () => {
    const { mud, ana } = await atMachine();
    const hash = /[0-9a-f]{64}/.exec(await ana.type('semilla trece'))![0];
    await ana.type('lector on');
    const id = Number(/Tirada (\d+)/.exec(await ana.type('girar'))![1]);
    expect(await ana.command(`exportar ${id}`)).toMatchObject({ ok: false });
    await mud.advance(REVEAL);
    const rows = /rriba, .*?\./.exec(flat(ana.read()))![0];
    const record = await recordOf(mud, id);
    expect(record).toMatchObject({ game: 'slots', seedHash: hash, mix: { phrase: 'trece' } });
    await expectVerified(mud, id);
    const forged = { ...record, outcome: { ...record.outcome, multiplier: '7/2' } };
    expect(verifyRecord(forged, SHIPPED_GAMES.find).ok).toBe(false);
    expect(flat(await ana.type(`repeticion ${id}`))).toContain(rows);
    expect(await ana.type('semilla')).not.toContain(hash);
  });

  it('records a spin that the server stopped in, with the machine as it was', async () => {
    const { mud, ana } = await atMachine(RIGGED);
    const id = Number(/Tirada (\d+)/.exec(await ana.type('girar'))![1]);
    mud.write(FILE, 'cost: 30');
    await mud.restart();
    const { outcome } = await recordOf(mud, id);
    expect(outcome).toMatchObject({ reason: 'jackpot', multiplier: '3/5' });
    await expectVerified(mud, id);
  });

  it('still pays when the link drops', async () => {
    const { mud, ana } = await atMachine(RIGGED);
    await ana.type('girar');
    await ana.drop();
    await mud.advance(REVEAL);
    await mud.login('Ana');
    expect([held(mud, 'Ana'), held(mud, 'Ana', 'item:carrot')]).toEqual([1000, 8]);
  });

  it('charges nothing for a refusal', async () => {
    const { mud, ana } = await atMachine();
    const refused = async (line: string, code: string, purse = 1000) => {
      expect(await ana.command(line), line).toMatchObject({ ok: false, code });
      expect([held(mud, 'Ana'), potOf(mud)], line).toEqual([purse, 0]);
    };
    await refused('gira', 'unknown-command');
    await refused('girar 5', 'bad-argument');
    await refused('pulsar boton', 'wrong-place');
    await refused('mgui machine __proto__', 'not-found');
    await refused('mgui constructor', 'bad-argument');
    await ana.type('ir juegos', 'tresenraya bot');
    await refused('girar', 'busy');
    await refused('pulsar boton', 'busy');
    await ana.type('abandonar si');
    await refused('girar', 'wrong-state');
    await ana.type('limite 29');
    await refused('pulsar boton', 'limit');
    await mud.exec('economia quitar Ana 971');
    await refused('pulsar boton', 'no-funds', 29);
  });

  it('can be added by an operator, and is refused by its key when it is wrong', async () => {
    const { mud, ana } = await atMachine();
    const reload = async (changes: object) => {
      const symbols = { coal: { weight: 1 }, apple: { weight: 1 } };
      const machine = { cost: 10, 'line-return': 5, symbols, ...changes };
      mud.write('slots/feria.yml', JSON.stringify(machine));
      return JSON.stringify(await mud.exec('recargar'));
    };
    const faults: [object, RegExp][] = [
      [{ 'line-return': 6 }, /line-return.*expected 5 at most/],
      [{ symbols: { coal: { weight: 1 } } }, /symbols.*expected 2 to 20/],
      [{ symbols: { coal: { weight: 1 }, pear: { weight: 1 } } }, /symbols\.pear.*no item/],
      [{ room: 'luna' }, /room.*no room/],
      [{ room: 'juegos' }, /room.*already stands/],
      [{ currency: 'euros' }, /currency.*no currency/],
    ];
    for (const [changes, problem] of faults) expect(await reload(changes)).toMatch(problem);
    await reload({});
    expect(flat(await ana.type('tragaperras feria'))).toContain('tiene 2 líneas de media');
  });
});
