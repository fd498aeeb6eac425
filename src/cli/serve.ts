import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { systemClock } from '../base/clock.js';
import { SEED_BYTES } from '../games/engine/seed.js';
import { loadHomeGames } from './game-packages.js';
import { createHome, refuseNewerHome } from './home.js';
import { type LogFlags, openLog } from './log.js';
import { startServer } from './server.js';
import { workStopwatch } from './stopwatch.js';
import { readTlsSettings, type TlsFlags } from './tls.js';
import { workerThreads } from './worker-threads.js';

export interface ServeFlags extends TlsFlags, LogFlags {
  readonly home: string;
  readonly host: string;
  readonly port: number;
  readonly web?: boolean;
  readonly webPort?: number;
  readonly metricsPort?: number;
  readonly metricsHost: string;
}

const V8_FLAGS = [
  // In a crowd V8 would make a full collection every few seconds, each a delay for everyone.
  '--heap-growing-percent=60',
  // It would take messages and positions for long-lived, as a few are, and keep them all too long.
  '--no-allocation-site-pretenuring',
];

/** Runs the server until `apagar`, SIGINT or SIGTERM. */
export async function serve(flags: ServeFlags): Promise<void> {
  const { home, host, port, web, metricsPort, metricsHost } = flags;
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  const nextPort = port === 0 ? 0 : port + 1;
  const webPort = flags.webPort ?? (web ? nextPort : undefined);
  const tls = readTlsSettings(flags);
  const homeDir = resolve(home);
  createHome(homeDir);
  // Before the log is opened, which is already a change.
  refuseNewerHome(homeDir);
  const games = await loadHomeGames(homeDir);
  const server = await startServer({
    homeDir,
    host,
    port,
    tls,
    webPort,
    metrics: metricsPort === undefined ? undefined : { host: metricsHost, port: metricsPort },
    clock: systemClock,
    stopwatch: workStopwatch(),
    log: openLog(homeDir, flags),
    games,
    offThread: workerThreads(games),
    newSeed: () => randomBytes(SEED_BYTES).toString('hex'),
  });
  // Whoever started the server may stop reading it, and that is no reason to fall over.
  process.stdout.on('error', () => undefined);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.stop());
  const reachedAt = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  console.log(`Palenque is listening on ${host}:${server.port}. Its home is ${homeDir}.`);
  console.log(`Connect with: telnet ${reachedAt} ${server.port}`);
  if (server.webPort !== null) {
    const site = reachedAt.includes(':') ? `[${reachedAt}]` : reachedAt;
    console.log(`Or play in a browser: http://${site}:${server.webPort}/`);
  }
  if (server.tlsPort !== null) console.log(`TLS is on port ${server.tlsPort}.`);
  if (server.metricsPort !== null)
    console.log(`Metrics are on port ${server.metricsPort}, at /metrics.`);
  const failure = await server.stopped;
  if (failure) throw failure;
  console.log('Palenque has stopped.');
}
