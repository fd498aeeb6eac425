import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { newcomer } from '../e2e/visitors.js';
import { PASSWORD, type TestMud, startMud } from '../support/mud.js';
import { scriptingHome, serve } from '../support/server-process.js';
import { connect } from '../support/telnet-client.js';

const entries = (mud: TestMud, msg: string) => mud.logged.filter((entry) => entry.msg === msg);
const withMetrics = (port: number) => ({ settings: { metrics: { host: '127.0.0.1', port } } });

describe('the log', () => {
  it('tells of matches and reloads, and holds no password', async () => {
    const mud = await startMud();
    const [ana, bea] = [await mud.player('Ana'), await mud.player('Bea')];
    await ana.type('tresenraya duelo Bea 0');
    await bea.type('aceptar');
    await mud.advance(3000);
    await bea.type('abandonar si');
    await mud.exec('recargar');
    await mud.exec(`reclave Bea ${PASSWORD}`);
    await mud.connect().type(`conectar Ana ${PASSWORD}x`);
    const match = { id: 1, game: 'tic-tac-toe' };
    expect(entries(mud, 'match started')).toMatchObject([
      { ...match, players: expect.arrayContaining(['Ana', 'Bea']) },
    ]);
    expect(entries(mud, 'match ended')).toMatchObject([{ ...match, winners: ['Ana'] }]);
    expect(entries(mud, 'configuration reloaded')).toHaveLength(1);
    expect(JSON.stringify(mud.logged)).not.toContain(PASSWORD);
  });

  it('tells of a limit once in a while, however often it is reached', async () => {
    const mud = await startMud({
      files: { 'config.yml': 'limits: { connections-per-address: 1 }' },
    });
    await newcomer(mud.port, 'Ana');
    const knock = async () => (await connect(mud.port)).until('conexiones');
    for (let count = 0; count < 3; count++) await knock();
    await mud.advance(10_000);
    await knock();
    expect(entries(mud, 'limit reached')).toMatchObject(
      [0, 2].map((skipped) => ({ limit: 'address-full', address: '127.0.0.1', skipped })),
    );
  });

  it('goes to standard output when asked, from the level asked', async () => {
    const home = scriptingHome();
    const server = await serve(home, { flags: ['--log-stdout', '--log-level', 'warn'] });
    const ana = await newcomer(server.port, 'Ana');
    ana.send('a'.repeat(5000));
    await ana.until('bytes');
    server.signal('SIGTERM');
    const lines = (await server.ended).stdout.split('\n').filter((line) => line.startsWith('{'));
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ limit: 'line-length' }]);
    expect(existsSync(join(home, 'palenque.log'))).toBe(false);
  });
});

describe('the metrics', () => {
  it('count what the server is doing, the same however often they are read', async () => {
    const mud = await startMud(withMetrics(0));
    const ask = (path: string) => fetch(`http://127.0.0.1:${mud.server.metricsPort}${path}`);
    await newcomer(mud.port, 'Ana');
    await (await mud.player('Bea')).type('ajedrez bot facil');
    await mud.advance(3000);
    mud.server.units.run('mishap', () => expect.unreachable());
    mud.takeErrors();
    await (await ask('/metrics')).text();
    const lines = (await (await ask('/metrics')).text()).split('\n');
    expect(lines).toEqual(
      expect.arrayContaining([
        'palenque_connections 1',
        'palenque_players 2',
        'palenque_matches 1',
        'palenque_commands_total 4',
        'palenque_failed_units_total 1',
        expect.stringMatching(/^palenque_commit_seconds_count [1-9]/),
        expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds \d/),
      ]),
    );
    expect((await ask('/')).status).toBe(404);
  });

  it('name their flag when the port is in use', async () => {
    const { port } = await startMud();
    await expect(startMud(withMetrics(port))).rejects.toThrow(/is in use.*--metrics-port\.$/);
  });
});
