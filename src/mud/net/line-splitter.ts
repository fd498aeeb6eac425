const NUL = 0;
const BACKSPACE = 8;
const LF = 10;
const CR = 13;

export interface LineReceiver {
  lineLimit(): number;
  /** One character a byte. */
  receiveLine(bytes: string): void;
  /** Told once, as soon as a line passes the limit. All of that line is discarded. */
  lineTooLong(): void;
}

/** Cuts a stream into lines ended by CR LF, LF, CR or CR NUL, wherever its packets are cut. */
export class LineSplitter {
  /** The line so far, one character a byte, so that it holds on to no packet. */
  private unfinished = '';
  private discarding = false;
  private afterReturn = false;

  constructor(private readonly receiver: LineReceiver) {}

  push(bytes: Buffer): void {
    let start = 0;
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index];
      if (this.afterReturn && (byte === LF || byte === NUL)) {
        start = index + 1;
      } else if (byte === CR || byte === LF) {
        this.finish(bytes, start, index);
        start = index + 1;
      }
      // Some clients escape the CR of their own CR LF, and so send CR NUL LF.
      this.afterReturn = byte === CR || (this.afterReturn && byte === NUL);
    }
    if (start < bytes.length && this.fits(bytes.length - start)) {
      this.unfinished += bytes.toString('latin1', start);
    }
  }

  /** Only the decoded line shows how many bytes the character has, so `cleanLine` erases it. */
  eraseCharacter(): void {
    this.push(Buffer.of(BACKSPACE));
  }

  eraseLine(): void {
    this.unfinished = '';
    this.discarding = false;
  }

  private finish(bytes: Buffer, start: number, end: number): void {
    if (this.fits(end - start))
      this.receiver.receiveLine(this.unfinished + bytes.toString('latin1', start, end));
    this.eraseLine();
  }

  private fits(moreBytes: number): boolean {
    if (!this.discarding && this.unfinished.length + moreBytes > this.receiver.lineLimit()) {
      this.discarding = true;
      this.receiver.lineTooLong();
    }
    return !this.discarding;
  }
}
