import { once } from 'node:events';
import { connect as connectPlainly, isIP } from 'node:net';
import { connect as connectSecurely } from 'node:tls';
import { SECOND } from '../../base/duration.js';
import { DEFAULT_HOST, DEFAULT_PORT } from '../../protocol/address.js';
import type { Client, ConnectOptions } from './client.js';
import { TelnetClient } from './telnet-client.js';

/** A silent link is probed this soon, so that a dead one is noticed within a turn or two. */
const KEEP_ALIVE_MS = 10 * SECOND;

/** Rejects with the system's error if the server cannot be reached or is not to be trusted. */
export async function connect(options: ConnectOptions = {}): Promise<Client> {
  const { host = DEFAULT_HOST, port = DEFAULT_PORT, tls = false } = options;
  const servername = isIP(host) ? undefined : host;
  const socket = tls
    ? connectSecurely({ host, port, servername, ca: tls === true ? undefined : tls.ca })
    : connectPlainly({ host, port });
  await once(socket, tls ? 'secureConnect' : 'connect');
  socket.setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_MS);
  return new TelnetClient(socket, options);
}
