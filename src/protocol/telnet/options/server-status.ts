import { OPTION } from '../codes.js';
import type { OptionHandler, TelnetWire } from '../wire.js';

export type ServerStatus = Readonly<Record<string, string | number>>;

const VARIABLE = '\x01';
const VALUE = '\x02';

/** MSSP: what the crawlers of MUD listings ask for. It is answered once for each connection. */
export function serverStatusOption(wire: TelnetWire, status: () => ServerStatus): OptionHandler {
  let answered = false;
  return {
    code: OPTION.serverStatus,
    settled(enabled) {
      if (!enabled || answered) return;
      answered = true;
      const pairs = Object.entries(status()).map(
        ([name, value]) => `${VARIABLE}${name}${VALUE}${value}`,
      );
      wire.subnegotiate(OPTION.serverStatus, Buffer.from(pairs.join('')));
    },
  };
}
