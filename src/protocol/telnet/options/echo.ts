import { OPTION } from '../codes.js';
import type { TelnetWire } from '../wire.js';

/** ECHO (RFC 857): a client stops showing what is typed while the server claims to echo it. */
export class EchoOption {
  private hidden = false;

  constructor(private readonly wire: TelnetWire) {}

  hideInput(hidden: boolean): void {
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    this.wire.announce(OPTION.echo, hidden);
  }
}
