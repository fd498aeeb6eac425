import { once } from 'node:events';
import { type Socket, createConnection } from 'node:net';
import { stripVTControlCharacters } from 'node:util';
import type { ServerMessages } from '../../src/protocol/gmcp.js';

export interface ClientOptions {
  /** True asks for every message; a list names the modules, as in `['Char 1']`. */
  gmcp?: boolean | readonly string[];
  encoding?: 'utf8' | 'latin1';
  localAddress?: string;
}

type Name = keyof ServerMessages;

const ALL_MODULES = ['Char 1', 'Room 1', 'Comm 1', 'Client.Media 1', 'Palenque 1'];
const PATIENCE_MS = 20_000;
// Over one character a byte: text, a doubled 255, a subnegotiation, a negotiation or a command.
const TOKEN =
  /([^\xff]+)|\xff(\xff)|\xff\xfa((?:[^\xff]|\xff\xff)*)\xff\xf0|\xff[\xfb-\xfe][^]|\xff[^\xfa-\xff]/y;

/** A bare client that shares no code with the server, and negotiates nothing but GMCP. */
export class TelnetClient {
  /** Resolves when the connection has ended. */
  readonly closed: Promise<void>;
  private received = '';
  private parsed = 0;
  private unread = '';
  private readonly decoder: InstanceType<typeof TextDecoder>;
  private readonly messages: { name: string; body: unknown }[] = [];
  private readonly observers: ((name: string, body: unknown) => void)[] = [];
  private readonly waiters = new Set<() => void>();
  private commands = 0;

  constructor(
    readonly socket: Socket,
    private readonly encoding: 'utf8' | 'latin1',
  ) {
    this.decoder = new TextDecoder(encoding);
    socket.on('data', (chunk) => this.receive(chunk));
    socket.on('error', () => socket.destroy());
    this.closed = new Promise((resolve) => socket.on('close', () => resolve()));
    socket.on('close', () => this.wake());
  }

  /** Every byte received so far. */
  get raw() {
    return Buffer.from(this.received, 'latin1');
  }

  send(line: string) {
    this.sendBytes(Buffer.from(`${line}\r\n`, this.encoding));
  }

  sendBytes(bytes: Uint8Array | readonly number[]) {
    this.socket.write(Uint8Array.from(bytes));
  }

  gmcp(name: string, body?: unknown) {
    const text = body === undefined ? name : `${name} ${JSON.stringify(body)}`;
    this.sendBytes([255, 250, 201, ...Buffer.from(text), 255, 240]);
  }

  /** The plain text since the last call, up to the end of the match. The rest stays unread. */
  until(pattern: string | RegExp) {
    return this.waitFor(String(pattern), () => {
      const text = stripVTControlCharacters(this.unread);
      const found = typeof pattern === 'string' ? pattern : text.match(pattern)?.[0];
      const start = typeof pattern === 'string' ? text.indexOf(pattern) : text.search(pattern);
      if (found === undefined || start < 0) return undefined;
      this.unread = text.slice(start + found.length);
      return text.slice(0, start + found.length);
    });
  }

  /** Waits until these bytes have come, at any time, and gives all the bytes so far. */
  untilBytes(bytes: Uint8Array | readonly number[]) {
    const wanted = Buffer.from(bytes);
    return this.waitFor(`bytes ${wanted.toString('hex')}`, () =>
      this.raw.includes(wanted) ? this.raw : undefined,
    );
  }

  /** Takes the earliest message of this name that fits and has not been taken. */
  async nextGmcp<Key extends Name>(name: Key, fits?: (body: ServerMessages[Key]) => boolean) {
    const message = await this.waitFor(`GMCP ${name}`, () => {
      const index = this.messages.findIndex(
        (each) => each.name === name && (fits?.(each.body as ServerMessages[Key]) ?? true),
      );
      return index < 0 ? undefined : this.messages.splice(index, 1)[0];
    });
    return message.body as ServerMessages[Key];
  }

  /** Calls back with each message of this name from now on. */
  onGmcp<Key extends Name>(name: Key, observer: (body: ServerMessages[Key]) => void) {
    this.observers.push((each, body) => {
      if (each === name) observer(body as ServerMessages[Key]);
    });
  }

  /** Runs a line as `Palenque.Command`, and gives its result. */
  command(line: string, seq?: number) {
    const id = ++this.commands;
    this.gmcp('Palenque.Command', { id, line, seq });
    return this.nextGmcp('Palenque.Result', (result) => result.id === id);
  }

  close() {
    this.socket.destroy();
    return this.closed;
  }

  private receive(chunk: Buffer) {
    const start = this.parsed;
    const fresh = this.received.slice(start) + chunk.toString('latin1');
    this.received += chunk.toString('latin1');
    for (const [token, text, escaped, payload] of fresh.matchAll(new RegExp(TOKEN, 'gy'))) {
      this.parsed += token.length;
      const bytes = Buffer.from(text ?? escaped ?? payload ?? '', 'latin1');
      if (payload === undefined) this.unread += this.decoder.decode(bytes, { stream: true });
      else if (bytes[0] === 201) this.receiveGmcp(bytes.toString('utf8', 1));
    }
    this.wake();
  }

  private receiveGmcp(text: string) {
    const [name = ''] = text.split(' ', 1);
    const body: unknown = text === name ? undefined : JSON.parse(text.slice(name.length));
    this.messages.push({ name, body });
    for (const observer of this.observers) observer(name, body);
  }

  private wake() {
    for (const check of this.waiters) check();
  }

  private waitFor<Value>(what: string, take: () => Value | undefined) {
    return new Promise<Value>((resolve, reject) => {
      const finish = () => {
        clearTimeout(timeout);
        this.waiters.delete(check);
      };
      const fail = (why: string) => {
        finish();
        const text = stripVTControlCharacters(this.unread).slice(-4000);
        reject(new Error(`${why} while waiting for ${what}. Unread text:\n${text}`));
      };
      const check = () => {
        const value = take();
        if (value !== undefined) {
          finish();
          resolve(value);
        } else if (this.socket.closed) fail('The connection closed');
      };
      const timeout = setTimeout(fail, PATIENCE_MS, 'Time ran out');
      this.waiters.add(check);
      check();
    });
  }
}

/** Connects to a server on loopback. */
export async function connect(port: number, options: ClientOptions = {}) {
  const { gmcp = false, encoding = 'utf8', localAddress } = options;
  const socket = createConnection({ host: '127.0.0.1', port, localAddress, noDelay: true });
  const client = new TelnetClient(socket, encoding);
  await once(socket, 'connect');
  if (gmcp) {
    client.sendBytes([255, 253, 201]);
    client.gmcp('Core.Hello', { client: 'test', version: '1' });
    client.gmcp('Core.Supports.Set', gmcp === true ? ALL_MODULES : gmcp);
  }
  return client;
}
