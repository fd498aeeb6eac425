import { once } from 'node:events';
import { type AddressInfo, type Socket, createServer } from 'node:net';
import { Admission } from './admission.js';
import { encodeText } from './encoding.js';
import { plainAddress } from './limits.js';
import { linger } from './socket-sink.js';
import { type LinkContext, TelnetLink } from './telnet-link.js';

export interface TelnetSettings extends LinkContext {
  readonly host: string;
  readonly port: number;
}

export interface TelnetServer {
  readonly port: number;
  /** Resolves when every link has ended. The outbox must still be flushed until then. */
  close(): Promise<void>;
}

const SOCKET_SETTINGS = {
  // Lines that came before the peer's end of input still get their answers.
  allowHalfOpen: true,
  noDelay: true,
  keepAlive: true,
  keepAliveInitialDelay: 60_000,
};

/** Room for a crowd that reconnects at once. */
const BACKLOG = 4096;

/** Rejects with the system's error if it cannot listen, as when the port is in use. */
export async function listenTelnet(settings: TelnetSettings): Promise<TelnetServer> {
  const admission = new Admission(settings.limits);
  const links = new Map<Socket, TelnetLink>();

  const admit = (socket: Socket, address: string): void => {
    const place = admission.enter(address);
    if (typeof place === 'string') {
      socket.end(encodeText(`${settings.farewell(place)}\r\n`, 'utf8'));
      linger(socket);
      return;
    }
    const link = new TelnetLink(socket, address, place.trusted, settings);
    links.set(socket, link);
    socket.on('close', () => {
      links.delete(socket);
      admission.leave(address);
    });
    link.start();
  };

  const server = createServer(SOCKET_SETTINGS, (socket) => {
    // A reset is one more way to leave, and `close` follows it.
    socket.on('error', () => socket.destroy());
    try {
      if (socket.remoteAddress === undefined) socket.destroy();
      else admit(socket, plainAddress(socket.remoteAddress));
    } catch (error) {
      socket.destroy();
      settings.onError(error);
    }
  });
  server.listen({ host: settings.host, port: settings.port, backlog: BACKLOG });
  await once(server, 'listening');
  server.on('error', settings.onError);

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const endings = [server, ...links.keys()].map(
        (closing) => new Promise((resolve) => closing.once('close', resolve)),
      );
      server.close();
      for (const link of links.values()) link.close();
      await Promise.all(endings);
    },
  };
}
