import type { Socket } from 'node:net';
import { type Server, createServer } from 'node:tls';
import type { Clock } from '../../base/clock.js';

/** In PEM. */
export interface Certificate {
  readonly cert: Buffer;
  readonly key: Buffer;
}

/** All that a TLS socket shows of the TCP socket beneath it. */
function endsOf({ localAddress, remoteAddress, remotePort }: Socket): string {
  return [localAddress, remoteAddress, remotePort].join(' ');
}

/** Secures sockets that are already accepted, so that limits count them from their first byte. */
export class TlsHandshakes {
  private readonly server: Server;
  private readonly waiting = new Map<string, (secured: Socket) => void>();

  constructor(
    certificate: Certificate,
    private readonly clock: Clock,
    private readonly allowedMs: () => number,
  ) {
    this.server = createServer(certificate, (secured) => {
      secured.on('error', () => secured.destroy());
      const then = this.waiting.get(endsOf(secured));
      if (then) then(secured);
      else secured.destroy();
    });
    this.server.on('tlsClientError', (_error, failed) => failed.destroy());
  }

  /** A handshake that fails or takes too long destroys `socket`, and `then` is never called. */
  secure(socket: Socket, then: (secured: Socket) => void): void {
    const ends = endsOf(socket);
    const timer = this.clock.after(this.allowedMs(), () => socket.destroy());
    const forget = (): void => {
      timer.cancel();
      this.waiting.delete(ends);
      socket.off('close', forget);
    };
    socket.on('close', forget);
    this.waiting.set(ends, (secured) => {
      forget();
      then(secured);
    });
    this.server.emit('connection', socket);
  }
}
