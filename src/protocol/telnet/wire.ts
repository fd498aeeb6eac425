import { EventEmitter } from 'node:events';
import constants from 'telnetlib/src/constants.js';
import TelnetSocket from 'telnetlib/src/TelnetSocket/TelnetSocket.js';
import { COMMAND, IAC, OPTION } from './codes.js';
import { commandFrame, subnegotiationFrame } from './frames.js';
import { GuardedOption, type Side } from './guarded-option.js';

/** What one telnet option does on one connection. */
export interface OptionHandler {
  readonly code: number;
  /** The option was agreed, refused or turned off. */
  settled?(enabled: boolean, side: Side): void;
  subnegotiation?(payload: Buffer): void;
}

/** The connection that a wire speaks for. */
export interface WireOwner {
  /** The one ordered path for all output. */
  send(bytes: Buffer): void;
  /** Text from the peer, in pieces of any size, free of telnet commands. */
  receiveData(bytes: Buffer): void;
  /** GA or EOR came: the text before it was a prompt. */
  promptEnded?(): void;
  subnegotiationLimit(): number;
  /** Told once for each subnegotiation past the limit, which is discarded. */
  subnegotiationTooLong(): void;
}

/** Ends the exchange with a peer that turns an option on and off for ever. */
const MOST_REPLIES_PER_OPTION = 16;

function nothing(): void {
  // telnetlib's streams are driven by hand, so there is nothing to pipe or to wait for.
}

/**
 * The guard round telnetlib, for either end of a connection. telnetlib parses and negotiates, but
 * never touches the socket: bytes come in through `receive` and leave through the owner.
 */
export class TelnetWire {
  private readonly telnet = new TelnetSocket(Object.assign(new EventEmitter(), { pipe: nothing }), {
    receiveBufferMax: Infinity,
    subnegotiationBufferMax: Infinity,
  });
  private readonly handlers = new Map<number, OptionHandler>();
  private readonly replies = new Map<number, { verb: number; count: number }>();
  /** The parser is known to be outside any command. */
  private inText = true;
  private subnegotiationBytes = 0;
  private discarding = false;

  constructor(private readonly owner: WireOwner) {
    this.guardReader();
    if (owner.promptEnded) this.watchPrompts();
    this.telnet.writer = {
      writeWill: (code) => this.reply(COMMAND.will, code),
      writeWont: (code) => this.reply(COMMAND.wont, code),
      writeDo: (code) => this.reply(COMMAND.do, code),
      writeDont: (code) => this.reply(COMMAND.dont, code),
    };
    this.telnet.on('settled', (code: number, enabled: boolean, side: Side) => {
      this.handlers.get(code)?.settled?.(enabled, side);
    });
    this.telnet.on('subnegotiation', (code: number, payload: Buffer) => {
      if (!this.discarding) this.handlers.get(code)?.subnegotiation?.(payload);
      this.subnegotiationBytes = 0;
      this.discarding = false;
    });
  }

  /** Agrees to an option if the peer proposes it. */
  allow(side: Side, handler: OptionHandler): void {
    this.handlers.set(handler.code, handler);
    (side === 'local' ? this.telnet.localOptions : this.telnet.remoteOptions).add(handler.code);
  }

  /** Proposes an option. Unlike telnetlib's `enableLocal`, it sets no timer and awaits nothing. */
  propose(side: Side, handler: OptionHandler): void {
    this.allow(side, handler);
    this.telnet.getOption(handler.code)[side === 'local' ? 'us' : 'him'] = 'WANTYES';
    this.owner.send(commandFrame(side === 'local' ? COMMAND.will : COMMAND.do, handler.code));
  }

  /** Turns a local option on or off at once, even if the peer has not answered the last change. */
  announce(code: number, enabled: boolean): void {
    const option = this.telnet.getOption(code);
    option.us = enabled ? 'YES' : 'NO';
    if (option instanceof GuardedOption) option.repliesDue += 1;
    this.owner.send(commandFrame(enabled ? COMMAND.will : COMMAND.wont, code));
  }

  subnegotiate(code: number, payload: Buffer): void {
    this.owner.send(subnegotiationFrame(code, payload));
  }

  /** Cuts before each IAC, so that text and commands are reported in the order that they came. */
  receive(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(IAC, 1); end !== -1; end = chunk.indexOf(IAC, end + 1)) {
      this.parse(chunk.subarray(start, end));
      start = end;
    }
    this.parse(start === 0 ? chunk : chunk.subarray(start));
  }

  private parse(piece: Buffer): void {
    if (this.inText && piece[0] !== IAC) {
      this.owner.receiveData(piece);
      return;
    }
    this.inText = false;
    this.telnet.reader._transform(piece, 'buffer', nothing);
  }

  private guardReader(): void {
    const { reader } = this.telnet;
    reader.flushPolicy.endOfChunk = true;
    reader.push = (data) => {
      // A piece has no IAC after its first byte, so one that yields text also ends in text.
      this.inText = true;
      this.owner.receiveData(data);
    };
    // At its own limit the reader stalls for good, so bytes past ours never reach it.
    const keep = reader._pushSubnegotiationData.bind(reader);
    reader._pushSubnegotiationData = (byte) => {
      if (this.discarding) return;
      // The first byte is the option's code, which the limit does not count.
      this.discarding = this.subnegotiationBytes++ > this.owner.subnegotiationLimit();
      if (this.discarding) this.owner.subnegotiationTooLong();
      else keep(byte);
    };
  }

  /** The reader reports GA and EOR only as reasons to flush. */
  private watchPrompts(): void {
    const { reader } = this.telnet;
    const { reason } = constants;
    const flush = reader._maybeFlush.bind(reader);
    reader._maybeFlush = (why) => {
      flush(why);
      if (why === reason.GA || why === reason.EOR) this.owner.promptEnded?.();
    };
  }

  private reply(verb: number, code: number): void {
    // After each Ctrl-C, `telnet` hides all output until its timing mark is answered.
    if (code !== OPTION.timingMark) {
      const last = this.replies.get(code);
      const count = (last?.count ?? 0) + 1;
      if (last?.verb === verb || count > MOST_REPLIES_PER_OPTION) return;
      this.replies.set(code, { verb, count });
    }
    this.owner.send(commandFrame(verb, code));
  }
}
