import { COMMAND, commandFrame, OPTION } from './codes.js';
import {
  type GuardedHost,
  GuardedOption,
  type OptionHandler,
  OptionStanding,
} from './guarded-option.js';

interface TableOwner {
  send(bytes: Buffer): void;
  subnegotiated(handler: OptionHandler | null, payload: Buffer): void;
}

/** RFC 1143 answers every request. This ends the exchange with a peer that asks for ever. */
const MOST_REPLIES_PER_OPTION = 16;

/**
 * One connection's options. It takes the place of telnetlib's socket and writer, whose streams
 * would be a third of a connection's heap and are never used.
 */
export class OptionTable implements GuardedHost {
  readonly localOptions = new Set<number>();
  readonly remoteOptions = new Set<number>();
  readonly writer: GuardedHost['writer'] = this;
  private readonly standings = new Map<number, OptionStanding>();

  constructor(private readonly owner: TableOwner) {}

  standingOf(code: number): OptionStanding {
    let standing = this.standings.get(code);
    if (!standing) this.standings.set(code, (standing = new OptionStanding()));
    return standing;
  }

  getOption(code: number): GuardedOption {
    return new GuardedOption(this, code, this.standingOf(code));
  }

  subnegotiated(handler: OptionHandler | null, payload: Buffer): void {
    this.owner.subnegotiated(handler, payload);
  }

  emit(): void {
    // telnetlib tells of a change before the reply is written. `GuardedOption` tells of it after.
  }

  writeWill(code: number): void {
    this.reply(COMMAND.will, code);
  }

  writeWont(code: number): void {
    this.reply(COMMAND.wont, code);
  }

  writeDo(code: number): void {
    this.reply(COMMAND.do, code);
  }

  writeDont(code: number): void {
    this.reply(COMMAND.dont, code);
  }

  private reply(verb: number, code: number): void {
    // After each Ctrl-C, `telnet` hides all output until its timing mark is answered.
    if (code !== OPTION.timingMark) {
      const standing = this.standingOf(code);
      if (standing.replies === MOST_REPLIES_PER_OPTION) return;
      standing.replies += 1;
    }
    this.owner.send(commandFrame(verb, code));
  }
}
