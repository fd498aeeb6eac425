import type { Socket } from 'node:net';
import {
  Compressor,
  START_COMPRESSION,
  STOP_COMPRESSION,
} from '../../protocol/telnet/options/compression.js';
import type { NetLimits } from './limits.js';
import { asBytes, type Chunk, type Join, type Sink } from './outbox.js';

/** Goes through the outbox like any output, and ends the socket when it arrives. */
export const END_OF_OUTPUT = Buffer.alloc(0);

/** Real time, not the game's clock: it waits for the network. */
const LINGER_MS = 2000;

/**
 * Gives a closing socket a moment to deliver its output, then destroys it. It keeps reading, since
 * closing over unread input resets the connection and can lose the last words.
 */
export function linger(socket: Socket): void {
  if (socket.destroyed) return;
  const timeout = setTimeout(() => socket.destroy(), LINGER_MS);
  socket.once('close', () => clearTimeout(timeout));
  socket.resume();
}

/** Writes a turn's output to a socket, unless the peer has stopped reading. */
export class SocketSink implements Sink {
  /** Only for a client that agreed to compression. */
  private compressor: Compressor | null = null;

  /** `onUnread` is told when too much is unread, and gives the last bytes to send. */
  constructor(
    private readonly socket: Socket,
    private readonly limits: () => NetLimits,
    private readonly onUnread: () => Chunk,
  ) {}

  write(chunks: readonly Chunk[], join: Join): void {
    const { socket } = this;
    if (chunks.includes(START_COMPRESSION)) this.compressor ??= new Compressor();
    if (!socket.writable) return;
    // Only earlier turns count: the peer has had no chance to read this one.
    const unread = socket.writableLength;
    if (unread > 0 && unread > this.limits().unreadOutputBytes) {
      this.end([this.onUnread()]);
    } else if (chunks.includes(END_OF_OUTPUT)) {
      this.end(chunks);
    } else {
      const bytes = this.compressor?.encode(chunks.map(asBytes)) ?? join(chunks);
      socket.write(unread > 0 ? new Uint8Array(bytes) : bytes);
    }
  }

  private end(chunks: readonly Chunk[]): void {
    const buffers = chunks.map(asBytes);
    const last = this.compressor?.encode([...buffers, STOP_COMPRESSION]);
    this.socket.end(last ?? Buffer.concat(buffers));
  }
}
