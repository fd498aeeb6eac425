import { once } from 'node:events';
import { connect } from 'node:net';
import { SECOND } from '../../base/duration.js';
import { OPT_IN_MESSAGES } from '../../protocol/opt-in.js';
import { gmcpFrame } from '../../protocol/telnet/options/gmcp.js';
import type { Client } from '../index.js';
import { TelnetClient } from '../library/telnet-client.js';

/** A silent link is probed this soon, so that a dead one is noticed within a turn or two. */
const KEEP_ALIVE_MS = 10 * SECOND;

/** No width is given: the log wraps the server's lines itself, and again after each resize. */
export async function dial(host: string, port: number): Promise<Client> {
  const socket = connect({ host, port });
  await once(socket, 'connect');
  socket.setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_MS);
  const client = new TelnetClient(socket, {});
  const modules = OPT_IN_MESSAGES.map((name) => `${name} 1`);
  socket.write(gmcpFrame('Core.Supports.Add', JSON.stringify(modules)));
  return client;
}
