import { type Socket, connect } from 'node:net';
import { COMMAND } from '../../src/protocol/telnet/codes.js';

export const LOOPBACK = '127.0.0.1';

export function lineOf(text: string): Buffer {
  return Buffer.from(`${text}\r\n`);
}

/**
 * One connection of the driver. It reads into a shared buffer, past Node's streams, and looks only
 * at the last byte, which is what makes it cheaper than the floor that it has to saturate.
 */
export class Client {
  /** Bytes so far. */
  received = 0;
  /** Told when what has arrived ends in a prompt. */
  onPrompt: (() => void) | null = null;
  private transcript: Buffer[] | null = null;
  private readonly socket: Socket;

  constructor(port: number, buffer: Buffer, onLost: (error: Error) => void) {
    const callback = (size: number): boolean => {
      this.received += size;
      this.transcript?.push(Buffer.from(buffer.subarray(0, size)));
      // This byte is never part of UTF-8 text.
      if (buffer[size - 1] === COMMAND.goAhead) this.onPrompt?.();
      return true;
    };
    this.socket = connect({ host: LOOPBACK, port, noDelay: true, onread: { buffer, callback } });
    this.socket.on('error', onLost);
    this.socket.on('end', () => onLost(new Error('A server closed a connection.')));
  }

  send(bytes: Buffer): void {
    this.socket.write(bytes);
  }

  /** All that arrives from now to the next prompt. For setting up, not for load. */
  hear(): Promise<Buffer> {
    const transcript: Buffer[] = [];
    this.transcript = transcript;
    return new Promise((resolve) => {
      this.onPrompt = () => {
        this.transcript = this.onPrompt = null;
        resolve(Buffer.concat(transcript));
      };
    });
  }

  ask(line: Buffer): Promise<Buffer> {
    this.send(line);
    return this.hear();
  }

  /** A reset leaves no port in TIME_WAIT for the next run to trip over. */
  close(): void {
    if (this.socket.connecting || this.socket.destroyed) this.socket.destroy();
    else this.socket.resetAndDestroy();
  }
}

/** The size of a real answer, once it is known not to be a refusal. */
export function sizeOf(answer: Buffer, expected: string): number {
  if (answer.includes(expected)) return answer.length;
  throw new Error(`Expected "${expected}" in this answer:\n${answer.toString()}`);
}
