import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { isTrusted, netLimitsShape } from '../../../src/mud/net/limits.js';
import { connect } from '../../support/telnet-client.js';
import { hex, stubLink } from './stub-server.js';

const numbers = (count: number) => Array.from({ length: count }, (_, index) => String(index + 1));
const burst = (count: number) => Buffer.from(`${numbers(count).join('\n')}\n`);

async function manyTurns() {
  for (let turn = 0; turn < 100; turn++) await nextTurn();
}

describe('limits', () => {
  it('takes a line at the limit, and refuses a longer one once', async () => {
    const { peer, exchange } = await stubLink();
    await exchange(`${'a'.repeat(4096)}\n${'b'.repeat(4097)}\n${'c'.repeat(200_000)}\n`);
    expect(peer.lines).toEqual(['a'.repeat(4096), 'sync']);
    expect(peer.limits).toEqual(['line-length', 'line-length']);
  });

  it('reports a GMCP command whose line is too long as dropped', async () => {
    const { client, peer } = await stubLink();
    client.gmcp('Palenque.Command', { id: 7, line: 'ñ'.repeat(2049) });
    await client.until('[line-length]');
    expect(peer.dropped).toMatchObject([{ command: { id: 7 } }]);
  });

  it('discards a long subnegotiation whole, and reads the next', async () => {
    const { client, peer, exchange } = await stubLink();
    await exchange(hex('fffac9'), 'x\n'.repeat(40_000), hex('fff0'));
    await client.command('mirar');
    expect(peer.lines).toEqual(['sync', 'mirar']);
    expect(peer.limits).toEqual(['subnegotiation-length']);
  });

  it('runs a burst of 100, then 20 a second, with one notice', async () => {
    const { client, peer, clock } = await stubLink();
    client.sendBytes(burst(200));
    await client.until('[command-rate]');
    expect(peer.lines).toHaveLength(100);
    clock.advance(1000);
    await client.until('<120>');
    expect(peer.lines).toHaveLength(120);
    clock.advance(4000);
    await client.until('<200>');
    expect(peer.lines).toEqual(numbers(200));
    expect(peer.limits).toEqual(['command-rate']);
  });

  it('cuts what does not fit in the queue, with one notice', async () => {
    const { client, peer, clock } = await stubLink();
    client.sendBytes(burst(5000));
    client.gmcp('Core.Ping');
    await client.nextGmcp('Core.Ping');
    for (const last of ['<100>', '<200>', '<300>']) {
      await client.until(last);
      clock.advance(5000);
    }
    expect(peer.lines).toEqual(numbers(300));
    expect(peer.limits).toEqual(['command-queue']);
  });

  it('stops reading a flood until its queue has run', async () => {
    const { client, peer, clock } = await stubLink();
    client.sendBytes(burst(12_000));
    await client.until('<100>');
    // Were it read on, all the rest would be dropped while the queue is full.
    await manyTurns();
    for (const last of ['<200>', '<300>']) {
      clock.advance(5000);
      await client.until(last);
    }
    await manyTurns();
    clock.advance(1000);
    await manyTurns();
    expect(Number(peer.lines[300])).toBeGreaterThan(10_300);
  });

  it('runs all that a trusted link sends, and serves others meanwhile', async () => {
    const { client, peer, join, everyLine } = await stubLink({ trusted: ['127.0.0.0/8'] });
    const other = await join();
    client.socket.end(burst(5000));
    other.client.send('mirar');
    await peer.ended;
    expect(peer.lines).toEqual(numbers(5000));
    expect(peer.limits).toEqual([]);
    expect(everyLine.slice(0, 50)).toContain('mirar');
  });

  it('serves others during a flood of negotiation, and stops answering it', async () => {
    const { exchange, join, everyLine } = await stubLink();
    const other = await join();
    const flood = exchange(hex('fffd19 fffe19'.repeat(10_000)));
    other.client.send('mirar');
    expect((await flood).length).toBeLessThan(100);
    expect(everyLine).toEqual(['mirar', 'sync']);
  });

  it('drops a client that does not read, and tells it why', async () => {
    const { client, peer, link } = await stubLink();
    client.socket.pause();
    for (let turn = 0; turn < 100; turn++) {
      link.send(Buffer.alloc(200_000));
      await nextTurn();
    }
    let tail = '';
    client.socket.removeAllListeners('data');
    client.socket.on('data', (chunk) => (tail = (tail + chunk.toString()).slice(-30))).resume();
    await Promise.all([peer.ended, client.closed]);
    expect(tail).toContain('[unread-output]');
  });

  it.each([
    [{ connectionsPerAddress: 1 }, '[address-full]'],
    [{ connections: 1, trusted: ['127.0.0.1'] }, '[server-full]'],
  ])('turns a connection away under %j until a place is free', async (limits, farewell) => {
    const { server, client, peer, join } = await stubLink(limits);
    const late = await connect(server.port);
    await late.closed;
    expect(late.raw.toString()).toBe(`${farewell}\r\n`);
    await Promise.all([client.close(), peer.ended]);
    await join();
  });
});

describe('trusted addresses', () => {
  it('match ranges and IPv4-mapped forms', () => {
    expect(isTrusted('::ffff:10.1.2.3', ['10.0.0.0/8'])).toBe(true);
    expect(isTrusted('10.1.2.3', ['::ffff:10.1.2.3'])).toBe(true);
    expect(isTrusted('11.1.2.3', ['10.0.0.0/8', '::1'])).toBe(false);
  });

  it.each(['localhost', '10.0.0.0/33', '10.0.0.0/', '1.2.3'])('cannot be "%s"', (entry) => {
    expect(netLimitsShape.trusted.safeParse([entry]).error?.message).toContain('an IP address');
  });
});
