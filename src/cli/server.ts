import type { Logger } from 'pino';
import type { Clock } from '../base/clock.js';
import { msg } from '../base/text/message.js';
import { type Seed, stream } from '../games/engine/seed.js';
import type { ConfigCache } from '../mud/config/configuration.js';
import { limitsConfig } from '../mud/config/limits.js';
import { createMud } from '../mud/mud.js';
import { Admission } from '../mud/net/admission.js';
import { LimitLog } from '../mud/net/limit-log.js';
import { listenOwnerSocket } from '../mud/net/owner-socket.js';
import { serverStatus } from '../mud/net/server-status.js';
import { telnetConfig } from '../mud/net/telnet-config.js';
import { listenTelnet, type TelnetServer, type TelnetSettings } from '../mud/net/telnet-server.js';
import { listenWeb } from '../mud/net/web/web-server.js';
import type { Stopwatch } from '../mud/session/slow-lane.js';
import type { Database } from '../mud/store/database.js';
import { DocumentError } from '../mud/store/document.js';
import { mayBeFullDisk } from '../mud/store/files.js';
import { HomeClock } from '../mud/store/home-clock.js';
import { Units } from '../mud/store/units.js';
import { type Context, type Feature, type OffThread, startFeatures } from '../rooms/feature.js';
import { matchesFeature } from '../rooms/matches/install.js';
import type { Matches } from '../rooms/matches/matches.js';
import { LiveBackups } from './backup.js';
import { boundedLog, logConfig } from './bounded-log.js';
import { causeOf, Failure } from './failure.js';
import { FEATURES } from './features.js';
import { type HomeGames, NO_PACKAGES } from './game-packages.js';
import { loadConfiguration, openDatabase, writeFailure } from './home.js';
import { wirePage } from './page.js';
import type { TlsSettings } from './tls.js';

export interface ServerSettings {
  /** It must exist. */
  readonly homeDir: string;
  readonly host: string;
  readonly port: number;
  readonly tls?: TlsSettings;
  readonly webPort?: number;
  readonly metrics?: { readonly host: string; readonly port: number };
  readonly clock: Clock;
  readonly stopwatch: Stopwatch;
  readonly log: Logger;
  readonly newSeed: () => Seed;
  readonly offThread: OffThread;
  /** Without it, only the shipped games. */
  readonly games?: HomeGames;
  /** Besides the shipped ones. They bring no configuration or tables. */
  readonly features?: readonly Feature[];
  readonly cache?: ConfigCache;
}

export interface Server extends Context {
  readonly matches: Matches;
  readonly port: number;
  readonly tlsPort: number | null;
  readonly webPort: number | null;
  readonly metricsPort: number | null;
  /** Resolves when everything is closed: with a failure, if that is what stopped the server. */
  readonly stopped: Promise<Failure | null>;
  stop(): void;
}

function listenFailure(error: unknown, host: string, port: number, flag: string): Failure {
  const inUse = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
  return new Failure(
    inUse
      ? `Port ${port} on ${host} is in use. Stop what is using it, or choose another with ${flag}.`
      : `Cannot listen on ${host} port ${port}: ${causeOf(error)}`,
  );
}

/** It dates every bet and grant exactly, and is all that a home of release 1 knows of the time. */
function lastTransferTime(database: Database): number {
  const last = database.query<{ at: number }>('SELECT at FROM transfers ORDER BY id DESC LIMIT 1');
  return last.get()?.at ?? 0;
}

/** Opens the home and starts listening. Throws a `Failure` for what the operator can put right. */
export async function startServer(settings: ServerSettings): Promise<Server> {
  const { homeDir, host, port, tls, webPort, newSeed, offThread, games = NO_PACKAGES } = settings;
  const configuration = loadConfiguration(homeDir, games, settings.cache);
  const database = openDatabase(homeDir, (copy) => settings.log.warn({ copy }, 'home upgraded'));
  const clock = new HomeClock(settings.clock, database, lastTransferTime(database));
  if (clock.lead > 0) settings.log.warn({ ms: clock.lead }, 'system clock is behind');
  const limitLog = new LimitLog(settings.log, clock);
  const logRules = configuration.setting(logConfig);
  const log = boundedLog({ log: settings.log, clock, limitLog, rate: () => logRules().repeats });
  const listeners: { close(): Promise<void> }[] = [];

  let stop: (failure?: Failure) => void = () => undefined;
  const stopAsked = new Promise<Failure | null>((resolve) => {
    stop = (failure) => resolve(failure ?? null);
  });
  let commitFailure: Failure | null = null;
  const units = new Units({
    database,
    clock,
    log,
    onCommitFailure(error) {
      log.fatal({ err: error }, 'commit failed');
      commitFailure = writeFailure(homeDir, error);
      stop(commitFailure);
    },
  });
  const backups = new LiveBackups({ homeDir, database, units, log });
  const closeAll = async (): Promise<void> => {
    units.stop();
    await Promise.all([backups, ...listeners].map((each) => each.close()));
    database.close();
  };

  try {
    const rng = stream(newSeed(), 'bot', 0);
    const shutdown = (): void => void setImmediate(stop);
    const foundations = { homeDir, configuration, database, units, clock, log, limitLog, shutdown };
    const given = {
      ...createMud({ ...foundations, stopwatch: settings.stopwatch }),
      games: games.registry,
      newSeed,
      offThread,
      rng,
    };
    const mud = startFeatures([...FEATURES, ...(settings.features ?? [])], given);
    const { sessions } = mud;
    const matches = mud.use(matchesFeature);
    database.commit();
    const limits = configuration.setting(limitsConfig);
    const rules = configuration.setting(telnetConfig);
    const startedAt = clock.now();
    const ports = { port, tlsPort: tls?.port ?? null, webPort: webPort ?? null };
    const admission = new Admission(limits, (why, address) => limitLog.note(why, address));
    const shared: Omit<TelnetSettings, 'port'> = {
      host,
      clock,
      outbox: units.outbox,
      limits,
      admission,
      rules,
      status: () => serverStatus(rules(), { ...ports, startedAt, players: mud.players.count }),
      accept: (link) => sessions.accept(link),
      farewell(why) {
        if (why === 'unread-output') limitLog.note(why);
        return sessions.plain(msg(`session.limits.${why}`));
      },
      onError: (error) => log.error({ err: error }, 'connection failed'),
    };
    /** Gives the port that was taken. `flag` is how the operator chooses another. */
    const open = async (
      flag: string,
      opening: Promise<TelnetServer>,
      asked: number,
      address: string = host,
    ): Promise<number> => {
      const listener = await opening.catch((error: unknown) =>
        Promise.reject(listenFailure(error, address, asked, flag)),
      );
      listeners.push(listener);
      return listener.port;
    };
    ports.port = await open('--port', listenTelnet({ ...shared, port }), port);
    if (tls)
      ports.tlsPort = await open('--tls-port', listenTelnet({ ...shared, ...tls }), tls.port);
    if (webPort !== undefined) {
      const web = { ...shared, ...wirePage(configuration, mud.wallets), port: webPort };
      ports.webPort = await open('--web-port', listenWeb(web), webPort);
      mud.sounds.webPort = ports.webPort;
    }
    let metricsPort: number | null = null;
    if (settings.metrics) {
      const { metrics } = settings;
      const { listenMetrics } = await import('./metrics.js');
      const readings = {
        connections: () => admission.connections,
        players: () => mud.players.count,
        matches: () => matches.count,
        commands: () => sessions.requests,
        failed_units: () => units.failures,
      };
      const opening = listenMetrics({ ...metrics, readings, database });
      metricsPort = await open('--metrics-port', opening, metrics.port, metrics.host);
    }
    listeners.push(
      await listenOwnerSocket(homeDir, {
        exec: (line) => sessions.exec(line),
        snapshot: () => mud.dashboard.snapshot(),
        backup: (destination) => backups.make(destination),
      }),
    );
    log.info({ host, ...ports, metricsPort }, 'listening');

    const stopped = stopAsked.then(async (failure) => {
      const farewell = msg(failure ? 'session.storage-failed' : 'session.stopping');
      sessions.bidFarewell(farewell, msg('session.to-be-continued'));
      units.run('noting the time', () => clock.note());
      await closeAll();
      log.info('stopped');
      // The last commit of a clean stop can fail too.
      return failure ?? commitFailure;
    });
    return { ...mud, matches, ...ports, metricsPort, stopped, stop: () => stop() };
  } catch (error) {
    await closeAll();
    if (mayBeFullDisk(error)) throw writeFailure(homeDir, error);
    throw error instanceof DocumentError ? new Failure(error.message) : error;
  }
}
