import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/base/duration.js';
import { startMud } from '../../support/mud.js';
import { comeBack, state } from '../../support/restart.js';

async function opened(terms: string) {
  const mud = await startMud();
  const ana = await mud.player('Ana', { rank: 'inmortal' });
  const [bea, cruz] = [await mud.player('Bea'), await mud.player('Cruz')];
  expect(await ana.command(`organizar ${terms}`)).toMatchObject({ ok: true });
  return { mud, ana, bea, cruz };
}

describe("an omiq's sign-up", () => {
  it('outlives two restarts with its people, their teams and its deadline', async () => {
    const { mud, ana, bea, cruz } = await opened('castillos plazo=10m');
    await ana.type('inscribirse 1 azul');
    await bea.type('inscribirse 1 azul');
    await ana.type('asignar Bea rojo');
    await cruz.type('inscribirse 1', 'desinscribirse');
    await mud.advance(4 * MINUTE);
    await comeBack(mud, 'Ana');
    const back = await comeBack(mud, 'Bea', 'Ana', 'Cruz');
    expect(back[0].read()).toMatch(/inscri.*rojo/i);
    expect(back[1].read()).toMatch(/inscri.*azul/i);
    expect(await back[2].command('desinscribirse 1')).toMatchObject({ ok: false });
    await mud.advance(6 * MINUTE - 1);
    expect(back[0].gmcp('Palenque.Ring')).toEqual([]);
    await mud.advance(1);
    for (const player of back.slice(0, 2)) await player.type('entrar');
    expect(state(back[0]).id).toBe(1);
    const [resumed] = await comeBack(mud, 'Bea');
    expect(state(resumed).id).toBe(1);
    expect(mud.server.database.query('SELECT 1 FROM omiq_sign_ups').all()).toEqual([]);
  });

  it('opens again if its ring was open, and stays closed once it is dissolved', async () => {
    const { mud, ana, bea } = await opened('desafio');
    for (const player of [ana, bea]) await player.type('inscribirse 1');
    await ana.type('empezar', 'entrar');
    const [back] = await comeBack(mud, 'Ana', 'Bea');
    expect(await back.command('empezar')).toMatchObject({ ok: true });
    await mud.exec('disolver 1');
    const [later] = await comeBack(mud, 'Cruz');
    expect(await later.command('inscribirse 1')).toMatchObject({ code: 'not-found' });
  });
});
