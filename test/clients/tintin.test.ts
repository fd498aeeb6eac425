import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readTlsSettings } from '../../src/cli/tls.js';
import { selfSigned } from '../support/certificates.js';
import { PASSWORD, type TestMud, startMud } from '../support/mud.js';
import { Terminal } from './terminal.js';

const EXAMPLE = join(import.meta.dirname, '../../scripts/examples/palenque.tin');
const COMPRESSING = { 'config.yml': 'telnet: { compression: true }' };

/** Passes a connection on to the server, and keeps what the server sent. */
async function tap(port: number) {
  const sent: Buffer[] = [];
  const relay = createServer((client) => {
    const server = connect(port, '127.0.0.1').on('data', (bytes) => sent.push(bytes));
    for (const socket of [client, server]) socket.on('error', () => socket.destroy());
    client.pipe(server).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  return { port: (relay.address() as AddressInfo).port, sent: () => Buffer.concat(sent) };
}

async function logIn(alias: string, port: number, script = EXAMPLE) {
  const tintin = await Terminal.open('/usr/games/tt++', '-G', script);
  await tintin.type(`${alias} 127.0.0.1 ${port}`);
  await tintin.answer('Nombre:', `crear Begoña ${PASSWORD}`);
  await tintin.shows(/\[ Pvs [1-9]\d+\/\d+ \| Oro 1000 \]/);
  return tintin;
}

/** The script enters the ring by itself, and `azar` gives an order that the server takes. */
async function fight(mud: TestMud, tintin: Terminal) {
  const ana = await mud.player('Ana');
  await mud.exec('nivel Ana 100');
  await ana.type('organizar versus', 'inscribirse 1');
  await tintin.answer('Ana organiza', 'inscribirse 1');
  await expect.poll(() => ana.gmcp('Palenque.Ring'), { timeout: 30_000 }).toHaveLength(1);
  await ana.type('entrar');
  await tintin.answer('El gong sonará', 'azar');
  await tintin.type('decir ¡Allá voy!');
  await tintin.shows('Dices: ¡Allá voy!');
  while (mud.server.matches.isRunning(1)) {
    await ana.command('matar Begoña');
    await mud.advance(2000);
  }
  await tintin.shows('Gana Ana');
  const { inputs, entrants } = JSON.parse((await mud.exec('exportar 1')).text);
  const seat = entrants.findIndex(({ name }: { name: string }) => name === 'Begoña');
  expect(inputs).toContainEqual(expect.objectContaining({ kind: 'move', seat }));
  await tintin.type('desconectar');
  await tintin.shows(/SESSION 'palenque' DIED/i);
  expect(await tintin.screen()).not.toMatch(/#ERROR|COMPRESSION ERROR|[ÃÂ\uFFFD]/);
}

it('lets TinTin++ fight with the example script, under MCCP2', async () => {
  const mud = await startMud({ files: COMPRESSING });
  const { port, sent } = await tap(mud.port);
  await fight(mud, await logIn('palenque', port));
  expect(sent().includes(Buffer.of(255, 250, 86, 255, 240))).toBe(true);
  expect(sent().includes('Gana')).toBe(false);
});

it('lets TinTin++ fight over TLS', async () => {
  const tls = readTlsSettings({ tlsPort: 0, ...selfSigned() });
  const mud = await startMud({ settings: { tls } });
  await fight(mud, await logIn('palenque-tls', mud.server.tlsPort!));
});

it("lets TinTin++ fight with release 1's script", async () => {
  const mud = await startMud();
  const script = join(import.meta.dirname, '../fixtures/examples-1/palenque.tin');
  await fight(mud, await logIn('palenque', mud.port, script));
});
