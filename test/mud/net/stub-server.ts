import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { Admission } from '../../../src/mud/net/admission.js';
import { encodeText } from '../../../src/mud/net/encoding.js';
import type { NetLimits } from '../../../src/mud/net/limits.js';
import type { Link, LinkListener, Request } from '../../../src/mud/net/link.js';
import { Outbox } from '../../../src/mud/net/outbox.js';
import { listenTelnet } from '../../../src/mud/net/telnet-server.js';
import { ManualClock } from '../../support/manual-clock.js';
import { type ClientOptions, connect } from '../../support/telnet-client.js';

const LIMITS: NetLimits = {
  lineBytes: 4096,
  subnegotiationBytes: 8192,
  commandsPerSecond: 20,
  commandBurst: 100,
  commandsWaiting: 200,
  unreadOutputBytes: 256 * 1024,
  connections: 12_000,
  connectionsPerAddress: 20,
  trusted: [],
};

export const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');

/** Answers each line with `<line>` and each limit with `[limit]`. The line `hold` holds the link. */
class Echo implements LinkListener {
  readonly requests: Request[] = [];
  readonly limits: string[] = [];
  readonly dropped: Request[] = [];
  readonly events = new EventTarget();
  readonly ended = once(this.events, 'closed');

  constructor(
    readonly link: Link,
    private readonly everyLine: string[],
  ) {}

  get lines() {
    return this.requests.map((request) => request.line);
  }

  say(text: string) {
    this.link.send(encodeText(`${text}\r\n`, this.link.terminal.charset));
  }

  request(request: Request) {
    this.requests.push(request);
    this.everyLine.push(request.line);
    if (request.line === 'hold') this.link.hold();
    this.say(`<${request.line}>`);
    if (request.command)
      this.link.sendGmcp('Palenque.Result', JSON.stringify({ id: request.command.id, ok: true }));
  }

  limited(limit: string, dropped: readonly Request[]) {
    this.limits.push(limit);
    this.dropped.push(...dropped);
    this.say(`[${limit}]`);
  }

  changed() {
    this.events.dispatchEvent(new Event('changed'));
  }

  closed() {
    this.events.dispatchEvent(new Event('closed'));
  }
}

/** A server for one test, which fails if anything in it throws. */
export async function stubServer(
  overrides: Partial<NetLimits> = {},
  port = 0,
  compression = false,
) {
  const limits = { ...LIMITS, ...overrides };
  const clock = new ManualClock();
  const outbox: Outbox = new Outbox(() => setImmediate(() => outbox.flush()));
  const peers: Echo[] = [];
  const everyLine: string[] = [];
  const errors: unknown[] = [];
  const server = await listenTelnet({
    host: '127.0.0.1',
    port,
    clock,
    outbox,
    limits: () => limits,
    admission: new Admission(() => limits),
    rules: () => ({ compression, handshakeTime: 10_000 }),
    status: () => ({}),
    farewell: (why) => `[${why}]`,
    onError: (error) => errors.push(error),
    accept(link) {
      const peer = new Echo(link, everyLine);
      peers.push(peer);
      peer.say('hola');
      return peer;
    },
  });
  onTestFinished(async () => {
    await server.close();
    expect(errors).toEqual([]);
  });
  async function join(options?: ClientOptions) {
    const client = await connect(server.port, options);
    await client.until('hola\r\n');
    const peer = peers.at(-1)!;
    /** Sends bytes, and gives what the server answered to them, in hex. */
    async function exchange(...parts: (Buffer | string)[]) {
      const before = client.raw.length;
      client.sendBytes(Buffer.concat([...parts, 'sync\n'].map((part) => Buffer.from(part))));
      await client.until('<sync>\r\n');
      return client.raw.subarray(before, -'<sync>\r\n'.length).toString('hex');
    }
    return { client, peer, link: peer.link, exchange };
  }
  return { server, clock, outbox, everyLine, join };
}

export async function stubLink(limits?: Partial<NetLimits>, options?: ClientOptions) {
  const stub = await stubServer(limits);
  return { ...stub, ...(await stub.join(options)) };
}
