// How the command line talks to a running server: a JSON line in, a JSON line out.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { type Socket, connect, createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { type Snapshot, snapshotSchema } from './snapshot.js';

export interface OwnerAnswer {
  readonly ok: boolean;
  readonly text: string;
}

export interface OwnerSocket {
  /** Stops listening, and waits a short while for the answers in flight to leave. */
  close(): Promise<void>;
}

export interface OwnerHandlers {
  exec(line: string): Promise<OwnerAnswer>;
  snapshot(): Snapshot;
  backup(destination: string): Promise<OwnerAnswer>;
}

const requestSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('exec'), line: z.string() }),
  z.object({ kind: z.literal('snapshot') }),
  z.object({ kind: z.literal('backup'), destination: z.string() }),
]);
const answerSchema = z.object({ kind: z.literal('answer'), ok: z.boolean(), text: z.string() });

const IS_WINDOWS = process.platform === 'win32';
const SOCKET_FOLDER = 'run';
const SOCKET_NAME = 'owner.sock';
const OWNER_ONLY = 0o700;
/** Just under the shortest limit on a socket's path, which is that of macOS. */
const MOST_PATH_BYTES = 100;
const MOST_REQUEST_BYTES = 64 * 1024;
const CLOSING_GRACE_MS = 5000;
const LINE_FEED = 0x0a;
const TOO_LONG: OwnerAnswer = {
  ok: false,
  text: `The request is longer than ${MOST_REQUEST_BYTES} bytes.`,
};

interface Address {
  readonly path: string;
  readonly release: () => void;
}

function addressOf(homeDir: string): Address {
  const folder = resolve(homeDir, SOCKET_FOLDER);
  const direct = (path: string): Address => ({ path, release: () => undefined });
  if (IS_WINDOWS) {
    const name = createHash('sha256').update(folder.toLowerCase()).digest('hex');
    return direct(`\\\\.\\pipe\\palenque-${name}`);
  }
  const path = join(folder, SOCKET_NAME);
  if (Buffer.byteLength(path) <= MOST_PATH_BYTES) return direct(path);
  // The socket stays in the home, and is reached through a short private link.
  const shortcut = mkdtempSync('/tmp/palenque-link-');
  symlinkSync(folder, join(shortcut, SOCKET_FOLDER));
  return {
    path: join(shortcut, SOCKET_FOLDER, SOCKET_NAME),
    release: () => rmSync(shortcut, { recursive: true, force: true }),
  };
}

/** The folder is closed to others before the socket exists, whatever the umask. */
function prepareFolder(homeDir: string): void {
  const folder = join(homeDir, SOCKET_FOLDER);
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
  chmodSync(folder, OWNER_ONLY);
  rmSync(join(folder, SOCKET_NAME), { force: true });
}

function readLine(socket: Socket, mostBytes: number): Promise<Buffer | 'too-long' | 'closed'> {
  return new Promise((settle) => {
    const pieces: Buffer[] = [];
    let size = 0;
    const take = (chunk: Buffer): void => {
      const end = chunk.indexOf(LINE_FEED);
      pieces.push(end < 0 ? chunk : chunk.subarray(0, end));
      size += end < 0 ? chunk.length : end;
      if (end < 0 && size <= mostBytes) return;
      socket.off('data', take);
      settle(size > mostBytes ? 'too-long' : Buffer.concat(pieces));
    };
    socket.on('data', take);
    for (const event of ['end', 'close']) socket.once(event, () => settle('closed'));
  });
}

function parseLine<Value>(line: Buffer | string, schema: z.ZodType<Value>): Value | null {
  try {
    return schema.parse(JSON.parse(line.toString()));
  } catch {
    return null;
  }
}

async function answerTo(line: Buffer, handlers: OwnerHandlers): Promise<OwnerAnswer> {
  const request = parseLine(line, requestSchema);
  if (!request) return { ok: false, text: 'Expected a JSON line: {"kind":"exec","line":"..."}.' };
  try {
    if (request.kind === 'exec') return await handlers.exec(request.line);
    if (request.kind === 'backup') return await handlers.backup(request.destination);
    return { ok: true, text: JSON.stringify(handlers.snapshot()) };
  } catch (error) {
    return { ok: false, text: `The command failed: ${String(error)}` };
  }
}

/** The caller holds the home's lock, so any socket file already there is a dead server's. */
export async function listenOwnerSocket(
  homeDir: string,
  handlers: OwnerHandlers,
): Promise<OwnerSocket> {
  const silent = new Set<Socket>();
  const serve = async (socket: Socket): Promise<void> => {
    // A client that has left needs no answer.
    socket.on('error', () => socket.destroy());
    silent.add(socket);
    const line = await readLine(socket, MOST_REQUEST_BYTES);
    silent.delete(socket);
    if (line === 'closed') return void socket.destroy();
    const { ok, text } = line === 'too-long' ? TOO_LONG : await answerTo(line, handlers);
    socket.end(`${JSON.stringify({ kind: 'answer', ok, text })}\n`, () => socket.destroy());
  };
  if (!IS_WINDOWS) prepareFolder(homeDir);
  const { path, release } = addressOf(homeDir);
  const server = createServer({ allowHalfOpen: true }, (socket) => void serve(socket));
  try {
    await once(server.listen(path), 'listening');
  } catch (error) {
    release();
    throw error;
  }
  return {
    close: () =>
      new Promise((settle) => {
        const grace = setTimeout(settle, CLOSING_GRACE_MS);
        server.close(() => {
          clearTimeout(grace);
          settle();
        });
        for (const socket of silent) socket.destroy();
        release();
      }),
  };
}

export function askOwnerSocket(
  homeDir: string,
  line: string,
): Promise<OwnerAnswer | 'not-running'> {
  return ask(homeDir, { kind: 'exec', line });
}

export function askBackup(
  homeDir: string,
  destination: string,
): Promise<OwnerAnswer | 'not-running'> {
  return ask(homeDir, { kind: 'backup', destination });
}

export async function askSnapshot(homeDir: string): Promise<Snapshot | 'not-running'> {
  const answer = await ask(homeDir, { kind: 'snapshot' });
  if (answer === 'not-running') return answer;
  const snapshot = parseLine(answer.text, snapshotSchema);
  if (snapshot) return snapshot;
  throw new Error(answer.ok ? 'It runs another release.' : answer.text);
}

async function ask(
  homeDir: string,
  asked: z.infer<typeof requestSchema>,
): Promise<OwnerAnswer | 'not-running'> {
  const request = JSON.stringify(asked);
  if (Buffer.byteLength(request) > MOST_REQUEST_BYTES) return TOO_LONG;
  const { path, release } = addressOf(homeDir);
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    socket.on('error', () => socket.destroy()).write(`${request}\n`);
    const reply = await readLine(socket, Infinity);
    const answer = typeof reply === 'string' ? null : parseLine(reply, answerSchema);
    if (answer) return { ok: answer.ok, text: answer.text };
    return { ok: false, text: 'The server closed the connection without an answer.' };
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (['ENOENT', 'ENOTDIR', 'ECONNREFUSED'].includes(code)) return 'not-running';
    throw error;
  } finally {
    socket.destroy();
    release();
  }
}
