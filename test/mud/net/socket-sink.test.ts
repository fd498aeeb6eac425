import { once } from 'node:events';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import type { NetLimits } from '../../../src/mud/net/limits.js';
import { END_OF_OUTPUT, SocketSink } from '../../../src/mud/net/socket-sink.js';

async function connectedPair() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const peer = connect((server.address() as AddressInfo).port, '127.0.0.1');
  const [socket] = (await once(server, 'connection')) as [Socket];
  onTestFinished(() => void (server.close(), peer.destroy(), socket.destroy()));
  const limits = () => ({ unreadOutputBytes: Infinity }) as NetLimits;
  const sink = new SocketSink(socket, limits, () => Buffer.alloc(0));
  return { peer, socket, write: (bytes: Buffer) => sink.write([bytes], () => bytes) };
}

it('output that the kernel has no room for arrives whole and in order', async () => {
  const { peer, socket, write } = await connectedPair();
  const sent: Buffer[] = [];
  const send = () => write((sent[sent.length] = Buffer.alloc(300_001, sent.length)));
  while (socket.writableLength === 0) send();
  const received: Buffer[] = [];
  for await (const chunk of peer) {
    // Each of these finds room in the kernel, and earlier output still waiting.
    if (received.push(chunk as Buffer) < 20) send();
    else write(END_OF_OUTPUT);
  }
  expect(Buffer.concat(received).equals(Buffer.concat(sent))).toBe(true);
});
