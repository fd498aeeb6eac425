// Loaded only by a server that was given --metrics-port.
import { once } from 'node:events';
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Counter, Gauge, Histogram, Registry, collectDefaultMetrics } from 'prom-client';
import { SECOND } from '../base/duration.js';
import type { TelnetServer } from '../mud/net/telnet-server.js';
import type { Database } from '../mud/store/database.js';

/** Counts that the server keeps anyway, read only when Prometheus asks. */
type Readings = Record<keyof typeof GAUGES | keyof typeof COUNTERS, () => number>;

interface MetricsSettings {
  readonly host: string;
  readonly port: number;
  readonly readings: Readings;
  readonly database: Pick<Database, 'timeCommits'>;
}

const GAUGES = {
  connections: 'Open connections, logged in or not.',
  players: 'Characters in the game.',
  matches: 'Running matches.',
};
const COUNTERS = {
  commands: 'Lines that players have sent.',
  failed_units: 'Commands, timers and jobs that threw and were undone.',
};
const COMMIT_BUCKETS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1];
const STATUS = { ok: 200, notFound: 404, failed: 500 };

function registryOf({ readings, database }: MetricsSettings): Registry {
  const register = new Registry();
  const registers = [register];
  const read = (name: string): number => readings[name as keyof Readings]();
  collectDefaultMetrics({ register });
  for (const [name, help] of Object.entries(GAUGES)) {
    const collect = (): void => gauge.set(read(name));
    const gauge = new Gauge({ name: `palenque_${name}`, help, registers, collect });
  }
  for (const [name, help] of Object.entries(COUNTERS)) {
    const collect = (): void => {
      counter.reset();
      counter.inc(read(name));
    };
    const counter = new Counter({ name: `palenque_${name}_total`, help, registers, collect });
  }
  const commits = new Histogram({
    name: 'palenque_commit_seconds',
    help: 'How long a commit takes to reach the disk.',
    buckets: COMMIT_BUCKETS,
    registers,
  });
  database.timeCommits((ms) => commits.observe(ms / SECOND));
  return register;
}

function answer(registry: Registry, { url = '' }: IncomingMessage, response: ServerResponse): void {
  const send = (status: number, text: string): void =>
    void response.writeHead(status, { 'content-type': registry.contentType }).end(text);
  if (url.split('?')[0] !== '/metrics') return send(STATUS.notFound, 'Ask for /metrics.\n');
  registry.metrics().then(
    (text) => send(STATUS.ok, text),
    (error: unknown) => send(STATUS.failed, `${String(error)}\n`),
  );
}

/** Serves `/metrics` in Prometheus's text format. */
export async function listenMetrics(settings: MetricsSettings): Promise<TelnetServer> {
  const server = createServer();
  await once(server.listen(settings.port, settings.host), 'listening');
  const registry = registryOf(settings);
  server.on('request', (request, response) => answer(registry, request, response));
  // As when no descriptor is left for a connection: Prometheus will ask again.
  server.on('error', () => undefined);
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
