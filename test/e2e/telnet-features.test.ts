import { randomBytes } from 'node:crypto';
import { constants, inflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { hex, stubServer } from '../mud/net/stub-server.js';
import { PASSWORD, type TestMud, startMud } from '../support/mud.js';
import { type TelnetClient, connect } from '../support/telnet-client.js';

describe('Char.Login', () => {
  async function offered(mud: TestMud) {
    const client = await connect(mud.port, { gmcp: ['Char.Login 1'] });
    expect(await client.nextGmcp('Char.Login.Default')).toEqual({ type: ['password-credentials'] });
    const logIn = (account: string, password: string) => {
      client.gmcp('Char.Login.Credentials', { account, password });
      return client.nextGmcp('Char.Login.Result');
    };
    return { client, logIn };
  }

  it('logs in, and says why when it does not', async () => {
    const mud = await startMud();
    await mud.player('Iñaki');
    const { client, logIn } = await offered(mud);
    const refused = (why: string) => ({ success: false, message: expect.stringContaining(why) });
    expect(await logIn('Nadie', PASSWORD)).toEqual(refused('Nadie se llama'));
    expect(await logIn('Iñaki', 'otra-cosa')).toEqual(refused('incorrecta'));
    expect(await logIn('Iñaki', 'x'.repeat(5000))).toEqual(refused('bytes'));
    expect(await logIn(' IÑAKI ', PASSWORD)).toEqual({ success: true });
    expect(await logIn('Iñaki', PASSWORD)).toEqual(refused('Ya estás dentro'));
    expect(await client.command('mirar')).toMatchObject({ ok: true });
    expect(client.raw.toString()).not.toContain(PASSWORD);
  });

  it('leaves the text login open after empty or broken credentials', async () => {
    const mud = await startMud();
    await mud.player('Ana');
    const { client } = await offered(mud);
    for (const body of [{}, [], undefined, { account: 'Ana', password: '' }, { account: 7 }]) {
      client.gmcp('Char.Login.Credentials', body);
    }
    expect(await client.command('Ana')).toMatchObject({ ok: true });
    expect(await client.command(PASSWORD)).toMatchObject({ ok: true });
    expect(client.raw.toString()).not.toContain('Char.Login.Result');
  });

  it('shares the limit on wrong passwords with the text login', async () => {
    const mud = await startMud();
    await mud.player('Ana');
    const { client, logIn } = await offered(mud);
    for (let tries = 0; tries < 4; tries++) await logIn('Ana', 'otra-cosa');
    await client.command('conectar Ana otra-cosa');
    expect((await logIn('Ana', PASSWORD)).message).toContain('Demasiadas contraseñas');
  });
});

it('gives listings its status by MSSP, with the start time as UPTIME', async () => {
  const mud = await startMud({ files: { 'config.yml': 'telnet: { mssp: { NAME: Peña } }' } });
  const startedAt = Math.floor(mud.clock.now() / 1000);
  await mud.player('Ana');
  await mud.advance(60_000);
  const client = await connect(mud.port);
  await client.untilBytes(hex('ff fb 46'));
  client.sendBytes(hex('ff fd 46'));
  const sent = (await client.untilBytes(hex('ff f0'))).toString();
  for (const [name, value] of Object.entries({ NAME: 'Peña', PLAYERS: 1, PORT: mud.port })) {
    expect(sent).toContain(`\x01${name}\x02${value}\x01`);
  }
  expect(sent).toContain(`\x01UPTIME\x02${startedAt}\uFFFD`);
});

it('tells clients where the sounds are, at login and after a reload', async () => {
  const mud = await startMud();
  const ana = await mud.player('Ana');
  expect(ana.gmcp('Client.Media.Default')).toEqual([]);
  mud.write('config.yml', 'sounds: { url: sonidos }');
  expect((await mud.exec('recargar')).text).toContain('expected the address of a folder');
  mud.write('config.yml', 'sounds: { url: "https://example.org/sonidos" }');
  await mud.exec('recargar');
  for (const player of [ana, await mud.player('Bea')]) {
    expect(player.gmcp('Client.Media.Default')).toEqual([{ url: 'https://example.org/sonidos/' }]);
  }
});

describe('MCCP2', () => {
  const [DO, DONT, START] = [hex('ff fd 56'), hex('ff fe 56'), hex('ff fa 56 ff f0')];

  /** The plain bytes and the inflated streams, in order. zlib checks each stream's checksum. */
  function unpack(raw: Buffer, finishFlush: number = constants.Z_FINISH): string[] {
    const start = raw.indexOf(START);
    if (start < 0) return [raw.toString('latin1')];
    const packed = raw.subarray(start + START.length);
    const { buffer, engine } = inflateSync(packed, { info: true, finishFlush }) as unknown as {
      buffer: Buffer;
      engine: { bytesWritten: number };
    };
    const rest = unpack(packed.subarray(engine.bytesWritten), finishFlush);
    return [raw.toString('latin1', 0, start), buffer.toString('latin1'), ...rest];
  }

  const sendAll = (client: TelnetClient, ...parts: (Buffer | string)[]) =>
    client.sendBytes(Buffer.concat(parts.map((part) => Buffer.from(part))));

  async function compressing(limits = {}) {
    const stub = await stubServer(limits, 0, true);
    const joined = await stub.join();
    sendAll(joined.client, DO);
    await joined.client.untilBytes(START);
    return { ...stub, ...joined };
  }

  it('is neither offered nor agreed to until the operator turns it on', async () => {
    const mud = await startMud();
    const client = await connect(mud.port);
    sendAll(client, DO);
    expect((await client.untilBytes(hex('ff fc 56'))).includes(hex('ff fb 56'))).toBe(false);
    mud.write('config.yml', 'telnet: { compression: true }');
    await mud.exec('recargar');
    await (await connect(mud.port)).untilBytes(hex('ff fb 56'));
  });

  it('sends each answer at once, in order, in less room', async () => {
    const { client } = await compressing();
    const lines = Array.from({ length: 40 }, (_, index) => `${index} ${'una casilla '.repeat(30)}`);
    sendAll(client, ...lines.map((line) => `${line}\n`));
    const expected = lines.map((line) => `<${line}>\r\n`).join('');
    await expect.poll(() => unpack(client.raw, constants.Z_SYNC_FLUSH)[1]).toBe(expected);
    expect(client.raw.length).toBeLessThan(expected.length / 10);
  });

  it('loses and repeats nothing over DO, DONT, DO', async () => {
    const { client, peer } = await compressing();
    const steps = [DO, DONT, DO];
    for (const [index, step] of steps.entries()) {
      sendAll(client, step, `line ${index}\n`);
      await expect.poll(() => peer.lines).toHaveLength(index + 1);
    }
    client.socket.end();
    await client.closed;
    expect(unpack(client.raw).slice(1)).toEqual([
      '<line 0>\r\n\xff\xfc\x56',
      '<line 1>\r\n\xff\xfb\x56',
      '<line 2>\r\n',
      '',
    ]);
  });

  it('writes nothing before the outbox is flushed, nor what was undone', async () => {
    const { client, peer, link, outbox } = await compressing();
    const { mark } = outbox;
    peer.say('undone');
    outbox.dropFrom(mark);
    peer.say('kept');
    link.close();
    await client.closed;
    expect(unpack(client.raw).slice(1)).toEqual(['kept\r\n', '']);
  });

  it('still drops a client that does not read', async () => {
    const { client, link, peer, outbox } = await compressing({ unreadOutputBytes: 1024 });
    client.socket.pause();
    // Noise, which no compression shrinks, in more than the system's buffers hold.
    for (let turn = 0; turn < 16; turn++) {
      link.send(randomBytes(512 * 1024));
      outbox.flush();
    }
    const pieces: Buffer[] = [client.raw];
    client.socket.removeAllListeners('data').on('data', (piece) => pieces.push(piece));
    client.socket.resume();
    await Promise.all([peer.ended, client.closed]);
    expect(unpack(Buffer.concat(pieces))[1]?.slice(-19)).toBe('\r\n[unread-output]\r\n');
  });
});
