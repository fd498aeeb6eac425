import { SECOND } from '../../base/duration.js';
import type { ServerStatus } from '../../protocol/telnet/options/server-status.js';
import type { TelnetRules } from './telnet-config.js';

interface Facts {
  readonly players: number;
  readonly startedAt: number;
  readonly port: number;
  readonly tlsPort: number | null;
}

/** The MSSP variables: the operator's own, and then those that only the server can know. */
export function serverStatus(rules: TelnetRules, facts: Facts): ServerStatus {
  return {
    CODEBASE: 'Palenque',
    CHARSET: 'UTF-8',
    PORT: facts.port,
    SSL: facts.tlsPort ?? 0,
    ANSI: 1,
    'UTF-8': 1,
    GMCP: 1,
    MCCP: Number(rules.compression),
    ...rules.mssp,
    PLAYERS: facts.players,
    UPTIME: Math.floor(facts.startedAt / SECOND),
  };
}
