import { describe, expect, it } from 'vitest';
import { palenque, scriptingHome, serve } from '../support/server-process.js';
import { answer, newcomer, returning } from './visitors.js';

const ONE_LINE = /^(The server did not start: )?Cannot write to .* The disk is full.*\n$/;

describe.skipIf(process.platform === 'win32')('with no room left on the disk', () => {
  it('the server says so and stops, and starts again whole once there is room', async () => {
    const home = scriptingHome();
    const cramped = await serve(home, { mostFileKilobytes: 600 });
    const ana = await newcomer(cramped.port, 'Ana', { gmcp: true });
    const bea = await newcomer(cramped.port, 'Bea');
    const farewell = bea.until('El servidor no puede guardar');
    const pay = () => ana.command('pagar Bea 1').catch(() => null);
    let confirmed = 0;
    while ((await pay())?.ok) confirmed++;
    expect(confirmed).toBeGreaterThan(0);
    await farewell;
    expect(await cramped.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(ONE_LINE) });

    await expect(serve(home, { mostFileKilobytes: 1 })).rejects.toThrow(ONE_LINE);

    expect(await palenque('audit', '--home', home)).toMatchObject({ code: 0 });
    const { port } = await serve(home);
    expect(await answer(await returning(port, 'Ana'), 'saldo')).toContain(` ${1000 - confirmed} `);
  });
});
