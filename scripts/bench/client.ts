import { once } from 'node:events';
import { type Socket, connect } from 'node:net';
import { COMMAND } from '../../src/protocol/telnet/codes.js';

export const LOOPBACK = '127.0.0.1';

const PATIENCE_MS = 30_000;

interface Expectation {
  readonly marker: string;
  heard: Buffer;
  readonly resolve: (heard: Buffer) => void;
  readonly timeout: NodeJS.Timeout;
}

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
  /** Its character, once it has one. */
  name = '';
  /** Told when what has arrived ends in a prompt. */
  onPrompt: (() => void) | null = null;
  private transcript: Buffer[] | null = null;
  private readonly expectations = new Set<Expectation>();
  private readonly socket: Socket;
  private isLeaving = false;

  constructor(port: number, buffer: Buffer, onLost: (error: Error) => void, localAddress?: string) {
    const callback = (size: number): boolean => {
      this.received += size;
      this.transcript?.push(Buffer.from(buffer.subarray(0, size)));
      if (this.expectations.size > 0) this.meetExpectations(buffer.subarray(0, size));
      // This byte is never part of UTF-8 text.
      if (buffer[size - 1] === COMMAND.goAhead) this.onPrompt?.();
      return true;
    };
    this.socket = connect({
      host: LOOPBACK,
      port,
      noDelay: true,
      ...(localAddress ? { localAddress } : {}),
      onread: { buffer, callback },
    });
    const lose = (error: Error): void => {
      if (!this.isLeaving) onLost(error);
    };
    this.socket.on('error', lose);
    this.socket.on('end', () => lose(new Error('A server closed a connection.')));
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

  /** All that arrives until `marker` has. Several may be awaited at once, among other news. */
  expect(marker: string): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      const timeout = setTimeout(() => {
        reject(new Error(`Expected "${marker}", but heard:\n${expectation.heard.toString()}`));
      }, PATIENCE_MS);
      const expectation = { marker, heard: Buffer.alloc(0), resolve, timeout };
      this.expectations.add(expectation);
    });
  }

  /** Sends a line, and gives the milliseconds until `marker` came back. */
  async time(line: string, marker: string): Promise<number> {
    const sentAt = performance.now();
    this.send(lineOf(line));
    await this.expect(marker);
    return performance.now() - sentAt;
  }

  /** Sends the bytes again and again, as fast as the server takes them, until it is closed. */
  flood(bytes: Buffer): void {
    this.socket.write(bytes, (error) => {
      if (!error) setImmediate(() => this.flood(bytes));
    });
  }

  /** The server may drop it for this, which is no failure. */
  stopReading(): void {
    this.isLeaving = true;
    this.socket.pause();
  }

  /** Logs out as a player does, and waits for the server to hang up. */
  async quit(): Promise<void> {
    this.isLeaving = true;
    this.send(lineOf('desconectar'));
    await once(this.socket, 'close');
  }

  /** A reset leaves no port in TIME_WAIT for the next run to trip over. */
  close(): void {
    for (const { timeout } of this.expectations) clearTimeout(timeout);
    if (this.socket.connecting || this.socket.destroyed) this.socket.destroy();
    else this.socket.resetAndDestroy();
  }

  private meetExpectations(bytes: Buffer): void {
    for (const expectation of this.expectations) {
      expectation.heard = Buffer.concat([expectation.heard, bytes]);
      if (!expectation.heard.includes(expectation.marker)) continue;
      clearTimeout(expectation.timeout);
      this.expectations.delete(expectation);
      expectation.resolve(expectation.heard);
    }
  }
}

/** The size of a real answer, once it is known not to be a refusal. */
export function sizeOf(answer: Buffer, expected: string): number {
  if (answer.includes(expected)) return answer.length;
  throw new Error(`Expected "${expected}" in this answer:\n${answer.toString()}`);
}
