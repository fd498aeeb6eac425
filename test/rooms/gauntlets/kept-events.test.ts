import { describe, expect, it } from 'vitest';
import { comeBack } from '../../support/restart.js';
import { beat, evening, exec, flat } from './evening.js';

async function signedUp(line: string, count = 2) {
  const { mud, players, ana } = await evening(count);
  await exec(mud, `eventsadmin event create hoy ${line}`);
  await ana.type('eventos iniciar hoy');
  for (const player of players) await player.type('inscribirse 1');
  return mud;
}

describe("an event's sign-up", () => {
  it('outlives two restarts with its people, and pays the prize that was announced', async () => {
    const mud = await signedUp('tic-tac-toe premio=4');
    await exec(mud, 'eventsadmin event delete hoy');
    await comeBack(mud, 'Ana');
    const [ana, bea] = await comeBack(mud, 'Ana', 'Bea');
    const greeting = bea.read();
    expect(greeting).toContain('Te inscribes en el desafío 1');
    expect(greeting).not.toContain('inscribirse 1');
    await ana.type('empezar 1', 'entrar');
    await bea.type('entrar');
    await beat(ana, bea);
    expect(ana.last('Palenque.Wallet').gemas).toBe(4);
    await comeBack(mud, 'Ana');
    expect(await (await mud.player('Ciro')).command('inscribirse 1')).toMatchObject({
      code: 'not-found',
    });
  });

  it('is still played as its tournament', async () => {
    const mud = await signedUp('tic-tac-toe formato=eliminatoria premio=4');
    const [ana, bea] = await comeBack(mud, 'Ana', 'Bea');
    await ana.type('empezar 1', 'entrar');
    await bea.type('entrar');
    await mud.advance(1);
    expect(ana.last('Palenque.Tournament')).toMatchObject({
      format: 'eliminatoria',
      state: 'running',
    });
    await comeBack(mud, 'Ana');
    expect(await (await mud.player('Ciro')).command('inscribirse 1')).toMatchObject({
      code: 'not-found',
    });
  });

  it('tells whoever comes back after it has started', async () => {
    const mud = await signedUp('tic-tac-toe', 3);
    const [ana, bea] = await comeBack(mud, 'Ana', 'Bea');
    await ana.type('empezar 1');
    expect(bea.read()).not.toContain('no conservas');
    expect(flat((await mud.login('Ciro')).read())).toContain(
      'no conservas tu plaza en el desafío 1',
    );
  });

  it('tells its people if its game is no longer on offer', async () => {
    const mud = await signedUp('tic-tac-toe');
    mud.write('modules/tic-tac-toe/config.yml', 'enabled: false');
    const [bea] = await comeBack(mud, 'Bea');
    expect(flat(bea.read())).toContain('no conservas tu plaza en el desafío 1');
  });
});
