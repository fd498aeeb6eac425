import type { Socket } from 'node:net';
import { cleanLine } from '../../base/text/clean-line.js';
import { isPlainAscii } from '../../base/words.js';
import { charsetOption } from '../../protocol/telnet/options/charset.js';
import { compressionOption } from '../../protocol/telnet/options/compression.js';
import { EchoOption } from '../../protocol/telnet/options/echo.js';
import { endOfRecordOption, GO_AHEAD } from '../../protocol/telnet/options/end-of-record.js';
import { environmentOption } from '../../protocol/telnet/options/environment.js';
import { gmcpOption, gmcpParts } from '../../protocol/telnet/options/gmcp.js';
import {
  type ServerStatus,
  serverStatusOption,
} from '../../protocol/telnet/options/server-status.js';
import { terminalTypeOption } from '../../protocol/telnet/options/terminal-type.js';
import { windowSizeOption } from '../../protocol/telnet/options/window-size.js';
import { type Control, TelnetWire, type WireOwner } from '../../protocol/telnet/wire.js';
import type { Rejection } from './admission.js';
import { decodeText, encodeText } from './encoding.js';
import { GmcpChannel } from './gmcp-channel.js';
import { plainAddress } from './limits.js';
import { type LineReceiver, LineSplitter } from './line-splitter.js';
import type { Charset, Link, LinkListener, Terminal } from './link.js';
import type { Chunk, Outbox } from './outbox.js';
import { type QueueContext, RequestQueue } from './request-queue.js';
import { END_OF_OUTPUT, linger, SocketSink } from './socket-sink.js';
import type { TelnetRules } from './telnet-config.js';
import { TerminalProfile, UNKNOWN_TERMINAL } from './terminal-profile.js';

export interface LinkContext extends QueueContext {
  readonly outbox: Outbox;
  readonly accept: (link: Link) => LinkListener;
  /** The one plain sentence that is sent before a connection is dropped. */
  readonly farewell: (why: Rejection | 'unread-output') => string;
}

export interface TelnetContext extends LinkContext {
  readonly rules: () => Pick<TelnetRules, 'compression' | 'handshakeTime'>;
  readonly status: () => ServerStatus;
}

/** How much of one link's input is parsed before the other links get their turn. */
const BYTES_PER_TURN = 4096;
/** The answer to AYT: a name, so that it suits every language and encoding. */
const SIGN_OF_LIFE = Buffer.from('\r\n[Palenque]\r\n');

/** A link over a stream of telnet bytes. */
export class TelnetLink implements Link, WireOwner, LineReceiver {
  // These three are copies. Each object that a broadcast reaches for a listener adds to its cost.
  terminal: Terminal = UNKNOWN_TERMINAL;
  private promptEnd = GO_AHEAD;
  private speaksGmcp = false;

  private readonly wire = new TelnetWire(this);
  private readonly lines = new LineSplitter(this);
  private readonly echo = new EchoOption(this.wire);
  private readonly profile: TerminalProfile = new TerminalProfile(() => {
    if (this.greeted) this.terminal = this.profile.terminal;
    this.queue.noteChange();
  });
  private readonly queue: RequestQueue;
  private readonly gmcp: GmcpChannel;
  private readonly sink: SocketSink;
  /** This turn's share of input has been read. */
  private resting = false;
  /** AYT has been answered in this turn's share of input. */
  private showedLife = false;
  private greeted = false;
  private open = true;

  constructor(
    private readonly socket: Socket,
    readonly address: string,
    readonly trusted: boolean,
    private readonly context: TelnetContext,
  ) {
    this.queue = new RequestQueue(context, trusted, () => this.regulate());
    this.gmcp = new GmcpChannel(
      this.queue,
      context.limits,
      () => this.sendGmcp('Core.Ping', ''),
      this.profile,
    );
    this.sink = new SocketSink(socket, context.limits, () => {
      this.shut();
      return encodeText(`\r\n${context.farewell('unread-output')}\r\n`, this.terminal.charset);
    });
  }

  start(): void {
    this.socket.on('close', () => {
      this.open = false;
      this.queue.end();
    });
    this.negotiate();
    this.queue.start(this.context.accept(this));
    this.greeted = true;
    this.terminal = this.profile.terminal;
    this.socket.on('data', (chunk: Buffer) => this.read(chunk));
    this.socket.on('end', () => this.regulate());
  }

  send(chunk: Chunk): void {
    if (this.open) this.context.outbox.push(this.sink, chunk);
  }

  endPrompt(): void {
    this.send(this.promptEnd);
  }

  get localAddress(): string {
    return plainAddress(this.socket.localAddress ?? '');
  }

  wantsGmcp(name: string): boolean {
    return this.speaksGmcp && this.gmcp.wants(name);
  }

  sendGmcp(name: string, json: string): void {
    if (this.gmcp.wants(name)) for (const part of gmcpParts(name, json)) this.send(part);
  }

  hideInput(hidden: boolean): void {
    this.echo.hideInput(hidden);
  }

  overrideCharset(chosen: Charset | null): void {
    this.profile.learn({ chosen });
  }

  hold(): void {
    this.queue.hold();
  }

  release(): void {
    this.queue.release();
  }

  close(): void {
    this.hideInput(false);
    this.send(END_OF_OUTPUT);
    this.shut();
  }

  receiveData(bytes: Buffer): void {
    this.lines.push(bytes);
  }

  receiveControl(control: Control): void {
    if (control !== 'areYouThere') return this.lines[control]();
    if (!this.showedLife) this.send(SIGN_OF_LIFE);
    this.showedLife = true;
  }

  receiveLine(bytes: string): void {
    // Plain ASCII reads the same in every encoding, and says nothing of the client's.
    if (isPlainAscii(bytes)) return this.queue.add({ line: bytes });
    const { text, charset } = decodeText(Buffer.from(bytes, 'latin1'), this.profile.codePage);
    const line = cleanLine(text);
    this.profile.learnFromLine(line, charset);
    this.queue.add({ line });
  }

  lineLimit(): number {
    return this.context.limits().lineBytes;
  }

  lineTooLong(): void {
    this.queue.add({ limit: 'line-length', dropped: [] });
  }

  subnegotiationLimit(): number {
    return this.context.limits().subnegotiationBytes;
  }

  subnegotiationTooLong(): void {
    this.queue.add({ limit: 'subnegotiation-length', dropped: [] });
  }

  private negotiate(): void {
    const { wire, profile } = this;
    const learn = profile.learn.bind(profile);
    const charset = charsetOption(wire, (negotiated) => learn({ negotiated }));
    wire.propose('remote', windowSizeOption(learn));
    wire.propose('remote', terminalTypeOption(wire, learn));
    wire.propose('remote', environmentOption(wire, learn));
    wire.propose('local', charset);
    wire.allow('remote', charset);
    wire.propose(
      'local',
      endOfRecordOption((bytes) => (this.promptEnd = bytes)),
    );
    wire.propose(
      'local',
      gmcpOption({
        setEnabled: (enabled) => this.gmcp.setEnabled((this.speaksGmcp = enabled)),
        receive: (name, body) => this.gmcp.receive(name, body),
      }),
    );
    wire.propose('local', serverStatusOption(wire, this.context.status));
    if (this.context.rules().compression) {
      wire.propose('local', compressionOption(this.send.bind(this)));
    }
  }

  private read(chunk: Buffer): void {
    if (!this.open) return;
    this.showedLife = false;
    if (chunk.length >= BYTES_PER_TURN) this.rest(chunk.subarray(BYTES_PER_TURN));
    try {
      this.wire.receive(this.resting ? chunk.subarray(0, BYTES_PER_TURN) : chunk);
    } catch (error) {
      this.context.onError(error);
      this.close();
    }
    this.queue.run();
    if (this.queue.isBacklogged) this.socket.pause();
  }

  /** Puts input back, to be read on a later turn. */
  private rest(unread: Buffer): void {
    this.resting = true;
    this.socket.pause();
    this.socket.unshift(unread);
    setImmediate(() => {
      this.resting = false;
      this.regulate();
    });
  }

  /** Reads on when there is room, and closes once all that a departed peer sent has run. */
  private regulate(): void {
    const { socket, queue } = this;
    if (socket.readableEnded && queue.isIdle) this.close();
    else if (socket.isPaused() && !this.resting && !queue.isBacklogged) socket.resume();
  }

  private shut(): void {
    if (!this.open) return;
    this.open = false;
    this.queue.stop();
    linger(this.socket);
  }
}
