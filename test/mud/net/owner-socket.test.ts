import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { askOwnerSocket, listenOwnerSocket } from '../../../src/mud/net/owner-socket.js';
import { temporaryHome } from '../../support/homes.js';

const echo = async (line: string) => ({ ok: line !== 'no', text: `«${line}»` });
const socketOf = (home: string) => join(home, 'run', 'owner.sock');

async function serving(handle = echo, home = temporaryHome()) {
  const server = await listenOwnerSocket(home, {
    exec: handle,
    snapshot: expect.unreachable,
    backup: expect.unreachable,
  });
  onTestFinished(() => server.close());
  return { home, server };
}

async function sendRaw(home: string, text: string) {
  const [reply] = await once(connect(socketOf(home)).end(text), 'data');
  return JSON.parse(String(reply));
}

describe("the owner's socket", () => {
  it('carries a line to the server and its answer back', async () => {
    const { home } = await serving();
    expect(await askOwnerSocket(home, 'año\n2')).toEqual({ ok: true, text: '«año\n2»' });
    expect(await askOwnerSocket(home, 'no')).toEqual({ ok: false, text: '«no»' });
  });

  it('carries an answer of many chunks', async () => {
    const text = 'ñ'.repeat(500_000);
    const { home } = await serving(async () => ({ ok: true, text }));
    expect(await askOwnerSocket(home, 'quien')).toEqual({ ok: true, text });
  });

  it('lies in a folder that only the owner can enter, even one that was open', async () => {
    const home = temporaryHome({ 'run/note': '' });
    await serving(echo, home);
    expect(statSync(join(home, 'run')).mode & 0o777).toBe(0o700);
  });

  it('says that no server is running before it opens and after it closes', async () => {
    expect(await askOwnerSocket(temporaryHome(), 'quien')).toBe('not-running');
    const { home, server } = await serving();
    await server.close();
    expect(await askOwnerSocket(home, 'quien')).toBe('not-running');
  });

  it('replaces the socket of a server that was killed', async () => {
    const home = temporaryHome();
    mkdirSync(join(home, 'run'));
    const script = `net.createServer().listen(process.argv[1], () => process.kill(process.pid, 9))`;
    spawnSync(process.execPath, ['-e', script, socketOf(home)]);
    expect(statSync(socketOf(home)).isSocket()).toBe(true);
    expect(await askOwnerSocket(home, 'a')).toBe('not-running');
    await serving(echo, home);
    expect(await askOwnerSocket(home, 'a')).toEqual({ ok: true, text: '«a»' });
  });

  it('works in a home whose path is too long for a socket', async () => {
    const { home, server } = await serving(echo, join(temporaryHome(), 'long'.repeat(50)));
    expect(await askOwnerSocket(home, 'a')).toEqual({ ok: true, text: '«a»' });
    expect(existsSync(socketOf(home))).toBe(true);
    await server.close();
    expect(existsSync(socketOf(home))).toBe(false);
  });

  it('lets the answer to the command that closes it leave, and drops silent clients', async () => {
    let closing: Promise<void> | undefined;
    const { home, server } = await serving(async (line) => {
      closing = server.close();
      await new Promise(setImmediate);
      return echo(line);
    });
    const silent = connect(socketOf(home)).resume();
    const dropped = once(silent, 'close');
    await once(silent, 'connect');
    expect(await askOwnerSocket(home, 'apagar')).toEqual({ ok: true, text: '«apagar»' });
    await Promise.all([closing, dropped]);
  });

  it('refuses what is too long, not JSON or of another kind, and goes on serving', async () => {
    const { home } = await serving();
    const tooLong = { ok: false, text: 'The request is longer than 65536 bytes.' };
    expect(await askOwnerSocket(home, 'a'.repeat(70_000))).toEqual(tooLong);
    expect(await sendRaw(home, 'a'.repeat(70_000))).toMatchObject(tooLong);
    expect((await sendRaw(home, 'quien\n')).text).toMatch(/^Expected a JSON line/);
    expect((await sendRaw(home, '{"kind":"other","line":"a"}\n')).ok).toBe(false);
    expect((await sendRaw(home, '{"kind":"exec","line":"a"}\r\n')).text).toBe('«a»');
  });

  it('answers when the command throws', async () => {
    const { home } = await serving(() => Promise.reject(new Error('disk full')));
    const text = 'The command failed: Error: disk full';
    expect(await askOwnerSocket(home, 'a')).toEqual({ ok: false, text });
  });
});
