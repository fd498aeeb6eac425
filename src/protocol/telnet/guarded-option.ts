import { type OptionHost, type OptionState, TelnetOption } from 'telnetlib/src/options.js';

/** Who performs an option: this end (WILL) or the peer (DO). */
export type Side = 'local' | 'remote';

/** What one telnet option does on one connection. */
export interface OptionHandler {
  readonly code: number;
  /** The option was agreed, refused or turned off. */
  settled?(enabled: boolean, side: Side): void;
  subnegotiation?(payload: Buffer): void;
}

/** How one option stands on one connection. */
export class OptionStanding {
  us: OptionState = 'NO';
  him: OptionState = 'NO';
  /** Null for an option that this end does not know. */
  handler: OptionHandler | null = null;
  /** Replies still due to announcements that did not wait for them. */
  repliesDue = 0;
  /** How many replies this end has made. */
  replies = 0;
}

export interface GuardedHost extends OptionHost {
  subnegotiated(handler: OptionHandler | null, payload: Buffer): void;
}

/**
 * Stands in for all of telnetlib's option classes, which throw on malformed payloads. It only
 * negotiates, and leaves the rest to its handler. One is made for each command, since keeping them
 * would take an eighth of a connection's heap.
 */
export class GuardedOption extends TelnetOption<GuardedHost> {
  constructor(
    host: GuardedHost,
    code: number,
    private readonly standing: OptionStanding,
  ) {
    super(host, code);
    this.us = standing.us;
    this.him = standing.him;
  }

  override handleWill(): void {
    this.negotiate('remote', () => {
      super.handleWill();
      // telnetlib agrees to an unasked WILL, but forgets to enable the option.
      if (this.him === 'NO' && this.socket.remoteOptions.has(this.code)) this.him = 'YES';
    });
  }

  override handleWont(): void {
    this.negotiate('remote', () => super.handleWont());
  }

  override handleDo(): void {
    this.negotiate('local', () => super.handleDo());
  }

  override handleDont(): void {
    this.negotiate('local', () => super.handleDont());
  }

  override subnegotiation(payload: Buffer): void {
    this.socket.subnegotiated(this.standing.handler, payload);
  }

  /** Reports after the reply is written, so that what the report sets off cannot overtake it. */
  private negotiate(side: Side, step: () => void): void {
    const { standing } = this;
    if (side === 'local' && standing.repliesDue > 0) {
      standing.repliesDue -= 1;
      return;
    }
    const state = side === 'local' ? 'us' : 'him';
    step();
    if (this[state] === standing[state]) return;
    standing[state] = this[state];
    standing.handler?.settled?.(this[state] === 'YES', side);
  }
}
