import { randomBytes } from 'node:crypto';
import { join, resolve } from 'node:path';
import { type Logger, destination, pino } from 'pino';
import { systemClock } from '../base/clock.js';
import { SEED_BYTES } from '../games/engine/seed.js';
import { workerThinker } from '../rooms/matches/worker-thinker.js';
import { Failure, causeOf } from './failure.js';
import { createHome } from './home.js';
import { startServer } from './server.js';
import { type TlsFlags, readTlsSettings } from './tls.js';

export interface ServeFlags extends TlsFlags {
  readonly home: string;
  readonly host: string;
  readonly port: number;
}

const LOG_FILE = 'palenque.log';

function openLog(homeDir: string): Logger {
  const path = join(homeDir, LOG_FILE);
  try {
    const file = destination({ dest: path, sync: true });
    // A log that cannot be written, as on a full disk, must not take the server with it.
    file.on('error', () => undefined);
    return pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, file);
  } catch (error) {
    throw new Failure(`Cannot write to ${path}: ${causeOf(error)}`);
  }
}

/** Runs the server until `apagar`, SIGINT or SIGTERM. */
export async function serve(flags: ServeFlags): Promise<void> {
  const { home, host, port } = flags;
  const tls = readTlsSettings(flags);
  const homeDir = resolve(home);
  createHome(homeDir);
  const server = await startServer({
    homeDir,
    host,
    port,
    tls,
    clock: systemClock,
    log: openLog(homeDir),
    thinker: workerThinker(),
    newSeed: () => randomBytes(SEED_BYTES).toString('hex'),
  });
  // Whoever started the server may stop reading it, and that is no reason to fall over.
  process.stdout.on('error', () => undefined);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.stop());
  const reachedAt = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  console.log(`Palenque is listening on ${host}:${server.port}. Its home is ${homeDir}.`);
  console.log(`Connect with: telnet ${reachedAt} ${server.port}`);
  if (server.tlsPort !== null) console.log(`TLS is on port ${server.tlsPort}.`);
  const failure = await server.stopped;
  if (failure) throw failure;
  console.log('Palenque has stopped.');
}
