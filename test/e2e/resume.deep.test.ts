import { expect, it } from 'vitest';
import { palenque, scriptingHome, serve } from '../support/server-process.js';
import type { TelnetClient } from '../support/telnet-client.js';
import { newcomer, returning, run } from './visitors.js';

const SCRIPT = { gmcp: true };

async function expectAuditPasses(home: string) {
  expect(await palenque('audit', '--home', home)).toMatchObject({ code: 0 });
}

function playable(client: TelnetClient) {
  return client.nextGmcp('Palenque.Match.State', ({ toAct }) => toAct.length > 0);
}

it('goes on with a table for a stake after kill -9', async () => {
  const home = scriptingHome();
  const doomed = await serve(home);
  const ana = await newcomer(doomed.port, 'Ana', SCRIPT);
  const bea = await newcomer(doomed.port, 'Bea', SCRIPT);
  await run(ana, 'tresenraya duelo Bea 100');
  await run(bea, 'aceptar');
  const anaOpens = (await playable(ana)).legal.length > 0;
  await run(anaOpens ? ana : bea, 'a1');
  doomed.signal('SIGKILL');
  await doomed.ended;
  await expectAuditPasses(home);

  const { port } = await serve(home);
  await expectAuditPasses(home);
  const first = await returning(port, anaOpens ? 'Ana' : 'Bea', SCRIPT);
  const second = await returning(port, anaOpens ? 'Bea' : 'Ana', SCRIPT);
  expect((await playable(second)).legal).not.toContain('a1');
  for (const [index, square] of ['a2', 'b1', 'b2', 'c1'].entries()) {
    await run(index % 2 === 0 ? second : first, square);
  }
  expect(await first.nextGmcp('Palenque.Match.End')).toMatchObject({ id: 1, payout: 190 });
});
