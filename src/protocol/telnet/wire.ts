import { COMMAND, IAC, commandFrame, subnegotiationFrame } from './codes.js';
import type { OptionHandler, Side } from './guarded-option.js';
import { GuardedReader, type ReaderOwner } from './guarded-reader.js';
import { OptionTable } from './option-table.js';

export type { OptionHandler } from './guarded-option.js';
export type { Control } from './guarded-reader.js';

/** The connection that a wire speaks for. */
export interface WireOwner extends ReaderOwner {
  /** The one ordered path for all output. */
  send(bytes: Buffer): void;
}

/**
 * The guard round telnetlib, for either end of a connection. telnetlib parses and negotiates, but
 * never touches the socket: bytes come in through `receive` and leave through the owner.
 */
export class TelnetWire {
  private readonly options: OptionTable;
  private readonly reader: GuardedReader;

  constructor(private readonly owner: WireOwner) {
    this.options = new OptionTable({
      send: (bytes) => owner.send(bytes),
      subnegotiated: (handler, payload) => {
        if (this.reader.endSubnegotiation()) handler?.subnegotiation?.(payload);
      },
    });
    this.reader = new GuardedReader(this.options, owner);
  }

  /** Agrees to an option if the peer proposes it. */
  allow(side: Side, handler: OptionHandler): void {
    const { options } = this;
    options.standingOf(handler.code).handler = handler;
    (side === 'local' ? options.localOptions : options.remoteOptions).add(handler.code);
  }

  /** Proposes an option. Unlike telnetlib's `enableLocal`, it sets no timer and awaits nothing. */
  propose(side: Side, handler: OptionHandler): void {
    this.allow(side, handler);
    this.options.standingOf(handler.code)[side === 'local' ? 'us' : 'him'] = 'WANTYES';
    this.owner.send(commandFrame(side === 'local' ? COMMAND.will : COMMAND.do, handler.code));
  }

  /** Turns a local option on or off at once, even if the peer has not answered the last change. */
  announce(code: number, enabled: boolean): void {
    const option = this.options.standingOf(code);
    option.us = enabled ? 'YES' : 'NO';
    option.repliesDue += 1;
    this.owner.send(commandFrame(enabled ? COMMAND.will : COMMAND.wont, code));
  }

  subnegotiate(code: number, payload: Buffer): void {
    this.owner.send(subnegotiationFrame(code, payload));
  }

  /** Cuts before each IAC, so that text and commands are reported in the order that they came. */
  receive(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(IAC, 1); end !== -1; end = chunk.indexOf(IAC, end + 1)) {
      this.reader.parse(chunk.subarray(start, end));
      start = end;
    }
    this.reader.parse(start === 0 ? chunk : chunk.subarray(start));
  }
}
