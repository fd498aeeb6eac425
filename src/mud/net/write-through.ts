import { writeSync } from 'node:fs';
import type { Socket } from 'node:net';
import { TLSSocket } from 'node:tls';

/** Node does not document it. Where it is missing or negative, as on Windows, the stream is used. */
interface WithDescriptor {
  readonly _handle?: { readonly fd?: number } | null;
}

/** Null when the socket's bytes cannot go to the kernel as they are. */
export function descriptorOf(socket: Socket): number | null {
  const descriptor = (socket as WithDescriptor)._handle?.fd ?? -1;
  return socket instanceof TLSSocket || descriptor < 0 ? null : descriptor;
}

/**
 * Gives the kernel what it takes at once, which skips a stream's bookkeeping, and returns how many
 * bytes that was. The socket must be open, with nothing waiting in its stream.
 */
export function writeThrough(descriptor: number, bytes: Buffer): number {
  try {
    return writeSync(descriptor, bytes);
  } catch {
    // The stream gets these bytes next, and knows what to do with a full buffer or a dead peer.
    return 0;
  }
}
