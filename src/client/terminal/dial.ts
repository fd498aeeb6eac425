import { OPT_IN_MESSAGES } from '../../protocol/opt-in.js';
import { type Client, type ConnectOptions, DEFAULT_MODULES, connect } from '../index.js';

export type Destination = Pick<ConnectOptions, 'host' | 'port' | 'tls'>;

/** No width is given: the log wraps the server's lines itself, and again after each resize. */
export function dial(destination: Destination): Promise<Client> {
  return connect({ ...destination, modules: [...DEFAULT_MODULES, ...OPT_IN_MESSAGES] });
}
