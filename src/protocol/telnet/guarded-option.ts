import { TelnetOption, defineOption } from 'telnetlib/src/options.js';
import { IAC } from './codes.js';

/** Who performs an option: this end (WILL) or the peer (DO). */
export type Side = 'local' | 'remote';

/**
 * Stands in for all of telnetlib's option classes, which throw on malformed payloads. It only
 * negotiates, and emits `settled` and `subnegotiation` on its socket.
 */
export class GuardedOption extends TelnetOption {
  /** Replies still due to announcements that did not wait for them. */
  repliesDue = 0;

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
    this.socket.emit('subnegotiation', this.code, payload);
  }

  /** Reports after the reply is written, so that what the report sets off cannot overtake it. */
  private negotiate(side: Side, step: () => void): void {
    if (side === 'local' && this.repliesDue > 0) {
      this.repliesDue -= 1;
      return;
    }
    const state = side === 'local' ? 'us' : 'him';
    const before = this[state];
    step();
    if (this[state] !== before) this.socket.emit('settled', this.code, this[state] === 'YES', side);
  }
}

// telnetlib has one table of option classes for the whole process.
for (let code = 0; code <= IAC; code++) defineOption(`GUARDED_${code}`, code, GuardedOption);
