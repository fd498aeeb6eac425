import { expect, it } from 'vitest';
import { HOUR, SECOND } from '../../../src/base/duration.js';
import { gold } from '../../support/money.js';
import { type PlayerOptions, startMud } from '../../support/mud.js';
import { refused, startHall } from '../halls/hall.js';
import { flat, moveOnce } from '../gauntlets/evening.js';
import { state } from '../../support/restart.js';

async function playing(line: string, options: PlayerOptions = {}) {
  const mud = await startMud();
  const [ana, bea] = [await mud.player('Ana', options), await mud.player('Bea', options)];
  await ana.type(line);
  await bea.type('aceptar');
  await mud.advance(3 * SECOND);
  return { mud, ana, bea };
}

it.each([{}, { address: '203.0.113.7' }])(
  'whoever gives up at once takes the loss, and the gain is withheld (%j)',
  async (options) => {
    const { ana, bea } = await playing('tresenraya duelo Bea 0', options);
    expect(await bea.type('abandonar si')).toMatch(/1\.?338\S* \(-162, provisional\)/);
    expect(ana.read()).toContain('no cuenta para el ranking');
  },
);

it('a result and its sum are read at the next login, once, even after a restart', async () => {
  const { mud, ana, bea } = await playing('tresenraya duelo Bea 100');
  await bea.drop();
  await ana.type('abandonar si');
  await mud.restart();
  const back = await mud.login('Bea');
  expect(flat(back.read())).toMatch(
    /Mientras no estabas: Terminó la partida 1 .*Gana Bea.*Te llevas 190/,
  );
  await back.drop();
  expect((await mud.login('Bea')).read()).not.toContain('Mientras no estabas');
});

it('so is a payment made to someone away', async () => {
  const mud = await startMud();
  const ana = await mud.player('Ana', { trusted: true });
  await (await mud.player('Bea')).drop();
  await ana.type('pagar Bea 25');
  expect(flat((await mud.login('Bea')).read())).toMatch(/Mientras no estabas: Ana.*25/);
});

it('a declined draw cannot be offered again for ten moves', async () => {
  const { ana, bea } = await playing('ajedrez duelo Bea 0');
  const play = async (moves: number) => {
    for (let move = 0; move < moves; move++)
      await moveOnce(state(ana).legal.length > 0 ? ana : bea);
  };
  await ana.type('tablas');
  await play(4);
  expect(await ana.command('tablas')).toMatchObject(refused('limit', '6 jugadas'));
  await play(6);
  await bea.type('ignorar Ana');
  expect(await ana.command('tablas')).toMatchObject({ ok: true });
  expect(bea.read()).toBe('');
});

it('a table opens again when its guest leaves in the countdown, and a second time bars them', async () => {
  const { mud, ana, bea, cris } = await startHall();
  await ana.type('tresenraya crear 50');
  await bea.type('unirse 1', 'salir');
  expect(ana.read()).toContain('vuelve a estar abierta');
  await bea.type('unirse 1', 'salir');
  expect(await bea.command('unirse 1')).toMatchObject({ code: 'not-allowed' });
  await cris.type('unirse 1');
  await mud.advance(3 * SECOND);
  expect(state(ana).players).toEqual(['Ana', 'Cris']);
  expect(gold(ana, bea, cris)).toEqual([950, 1000, 950]);
});

it('a host keeps out whom they ignore or remove', async () => {
  const { ana, bea, cris } = await startHall();
  await ana.type('ignorar Bea', 'ludo crear 50 asientos=3');
  expect(await bea.command('unirse 1')).toMatchObject(refused('not-allowed', 'no te admite'));
  await cris.type('unirse 1');
  await ana.type('echar Cris');
  expect(await cris.command('unirse 1')).toMatchObject({ code: 'not-allowed' });
  expect(gold(cris)).toEqual([1000]);
});

it('a new character cannot pass its purse through a table to its own address', async () => {
  const mud = await startMud();
  const home = { address: '203.0.113.7' };
  const main = await mud.player('Main', home);
  await mud.advance(HOUR);
  const alt = await mud.player('Alt', home);
  const tooNew = refused('limit', 'personaje nuevo');
  expect(await alt.command('tresenraya duelo Main 1000')).toMatchObject(tooNew);
  await alt.type('tresenraya crear 1000');
  expect(await main.command('unirse 1')).toMatchObject(tooNew);
  expect(await (await mud.player('Other')).command('unirse 1')).toMatchObject({ ok: true });
});

it('mesas gives a page with the open tables first, and the way to the rest', async () => {
  const { ana, bea, cris } = await startHall({ 'config.yml': 'tables: { rows: 1 }' });
  await ana.type('tresenraya bot');
  await bea.type('tresenraya crear 0');
  expect(await cris.type('mesas')).toContain('mesas 2');
  expect(cris.last('Palenque.Tables')).toMatchObject([{ id: 2 }]);
  await cris.type('mesas 2');
  expect(cris.last('Palenque.Tables')).toMatchObject([{ id: 1 }]);
});
