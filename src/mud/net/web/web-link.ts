import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Timer } from '../../../base/clock.js';
import type { MessageMark, PromptState } from '../../../protocol/web.js';
import { GmcpChannel } from '../gmcp-channel.js';
import type { Link, Terminal } from '../link.js';
import type { Origin } from '../origin.js';
import type { Chunk, Join, Sink } from '../outbox.js';
import { RequestQueue } from '../request-queue.js';
import { END_OF_OUTPUT, linger } from '../socket-sink.js';
import type { LinkContext } from '../telnet-link.js';
import { TerminalProfile } from '../terminal-profile.js';

const MARK = Buffer.of(0xff satisfies MessageMark);
const windowBody = z.object({ width: z.int().positive() });

function marked(name: string, json: string): Buffer {
  return Buffer.concat([MARK, Buffer.from(`${name} ${json}`), MARK]);
}

/** Sends last words to someone who has no link, or is losing it. */
export function turnAway(peer: WebSocket, sentence: string): void {
  const mayReturn = marked('Palenque.Goodbye', JSON.stringify({ mayReturn: true }));
  const goodbye = marked('Core.Goodbye', JSON.stringify(sentence));
  peer.send(Buffer.concat([Buffer.from(`\r\n${sentence}\r\n`), mayReturn, goodbye]));
  peer.close();
}

function parseMessage(text: string): { name: string; body: unknown } | null {
  const [name = ''] = text.split(' ', 1);
  const json = text.slice(name.length).trim();
  try {
    return { name, body: json === '' ? undefined : JSON.parse(json) };
  } catch {
    return null;
  }
}

/** A link over a WebSocket: GMCP messages come in, and each turn's output leaves as one message. */
export class WebLink implements Link, Sink {
  readonly address: string;
  readonly trusted: boolean;
  private readonly profile = new TerminalProfile(() => this.queue.noteChange());
  private readonly queue: RequestQueue;
  private readonly gmcp: GmcpChannel;
  private pingTimer: Timer | null = null;
  private open = true;

  constructor(
    private readonly peer: WebSocket,
    private readonly socket: Socket,
    origin: Origin,
    private readonly context: LinkContext,
  ) {
    this.address = origin.address;
    this.trusted = origin.trusted;
    this.queue = new RequestQueue(context, origin.trusted, () => this.regulate());
    this.gmcp = new GmcpChannel(
      this.queue,
      context.limits,
      () => this.sendGmcp('Core.Ping', ''),
      this.profile,
    );
  }

  get terminal(): Terminal {
    return this.profile.terminal;
  }

  /** `width` is the window's, where the request that opened the link gave one. */
  start(width: number): void {
    const { peer, queue } = this;
    this.socket.on('close', () => {
      this.open = false;
      this.pingTimer?.cancel();
      queue.end();
    });
    peer.on('error', () => this.shut());
    this.gmcp.setEnabled(true);
    this.resize({ width });
    queue.start(this.context.accept(this));
    peer.on('message', (bytes: Buffer) => this.read(bytes));
    peer.on('ping', (bytes) => {
      if (this.isReading()) peer.pong(bytes);
    });
  }

  /** A browser answers pings even from a hidden tab, whose own timers it slows down. */
  keepAlive(everyMs: () => number): void {
    this.pingTimer = this.context.clock.after(everyMs(), () => {
      if (!this.isReading()) return;
      this.peer.ping();
      this.keepAlive(everyMs);
    });
  }

  send(chunk: Chunk): void {
    if (this.open) this.context.outbox.push(this, chunk);
  }

  endPrompt(state: PromptState): void {
    this.send(marked('Web.Prompt', JSON.stringify(state)));
  }

  wantsGmcp(name: string): boolean {
    return this.gmcp.wants(name);
  }

  sendGmcp(name: string, json: string): void {
    if (this.gmcp.wants(name)) this.send(marked(name, json));
  }

  hideInput(): void {
    // Each prompt says whether it asks for a password.
  }

  overrideCharset(): void {
    // A browser reads UTF-8, whatever the player chose for their terminal.
  }

  hold(): void {
    this.queue.hold();
  }

  release(): void {
    this.queue.release();
  }

  close(): void {
    this.send(END_OF_OUTPUT);
    this.shut();
  }

  write(chunks: readonly Chunk[], join: Join): void {
    const { peer } = this;
    if (!this.isReading()) return;
    peer.send(peer.bufferedAmount > 0 ? new Uint8Array(join(chunks)) : join(chunks));
    if (chunks.includes(END_OF_OUTPUT)) peer.close();
  }

  /** Whether the peer can be written to. One that has left too much unread is dropped. */
  private isReading(): boolean {
    const { peer, context } = this;
    if (peer.readyState !== peer.OPEN) return false;
    if (peer.bufferedAmount <= context.limits().unreadOutputBytes) return true;
    turnAway(peer, context.farewell('unread-output'));
    this.shut();
    return false;
  }

  private read(bytes: Buffer): void {
    const { queue } = this;
    if (!this.open) return;
    if (bytes.length > this.context.limits().subnegotiationBytes) {
      queue.add({ limit: 'subnegotiation-length', dropped: [] });
    } else {
      const message = parseMessage(bytes.toString());
      if (message?.name === 'Web.Window') {
        this.resize(message.body);
      } else if (message) {
        this.gmcp.receive(message.name, message.body);
      }
    }
    queue.run();
    if (queue.isBacklogged) this.peer.pause();
  }

  private resize(body: unknown): void {
    this.profile.learn(windowBody.safeParse(body).data ?? {});
  }

  private regulate(): void {
    if (this.peer.isPaused && !this.queue.isBacklogged) this.peer.resume();
  }

  private shut(): void {
    if (!this.open) return;
    this.open = false;
    this.queue.stop();
    this.peer.resume();
    linger(this.socket);
  }
}
