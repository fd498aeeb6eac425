import type { Logger } from 'pino';
import type { Clock } from '../base/clock.js';
import { msg } from '../base/text/message.js';
import { type Seed, stream } from '../games/engine/seed.js';
import type { ConfigCache } from '../mud/config/configuration.js';
import { limitsConfig } from '../mud/config/limits.js';
import { Admission } from '../mud/net/admission.js';
import { listenOwnerSocket } from '../mud/net/owner-socket.js';
import { serverStatus } from '../mud/net/server-status.js';
import { telnetConfig } from '../mud/net/telnet-config.js';
import { type TelnetServer, type TelnetSettings, listenTelnet } from '../mud/net/telnet-server.js';
import { DocumentError } from '../mud/store/document.js';
import { Units } from '../mud/store/units.js';
import type { Thinker } from '../rooms/matches/thinker.js';
import { Failure, causeOf } from './failure.js';
import { loadConfiguration, openDatabase } from './home.js';
import type { TlsSettings } from './tls.js';
import { type Mud, wireMud } from './wiring/mud.js';
import { type Rooms, wireRooms } from './wiring/rooms.js';

export interface ServerSettings {
  /** It must exist. */
  readonly homeDir: string;
  readonly host: string;
  readonly port: number;
  readonly tls?: TlsSettings;
  readonly clock: Clock;
  readonly log: Logger;
  readonly newSeed: () => Seed;
  readonly thinker: Thinker;
  readonly cache?: ConfigCache;
}

export interface Server extends Mud, Rooms {
  readonly port: number;
  readonly tlsPort: number | null;
  readonly units: Units;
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

/** Opens the home and starts listening. Throws a `Failure` for what the operator can put right. */
export async function startServer(settings: ServerSettings): Promise<Server> {
  const { homeDir, host, port, tls, clock, log, newSeed, thinker } = settings;
  const configuration = loadConfiguration(homeDir, settings.cache);
  const database = openDatabase(homeDir);
  const listeners: { close(): Promise<void> }[] = [];

  let stop: (failure?: Failure) => void = () => undefined;
  const stopAsked = new Promise<Failure | null>((resolve) => {
    stop = (failure) => resolve(failure ?? null);
  });
  const units = new Units({
    database,
    clock,
    log,
    onCommitFailure(error) {
      log.fatal({ err: error }, 'commit failed');
      stop(
        new Failure(
          `Cannot write to the database in ${homeDir}, so the server stopped: ${causeOf(error)}`,
        ),
      );
    },
  });
  const closeAll = async (): Promise<void> => {
    units.stop();
    await Promise.all(listeners.map((listener) => listener.close()));
    database.close();
  };

  try {
    const rng = stream(newSeed(), 'bot', 0);
    const shutdown = (): void => void setImmediate(stop);
    const foundations = {
      homeDir,
      configuration,
      database,
      units,
      clock,
      log,
      newSeed,
      thinker,
      rng,
      shutdown,
    };
    const mud = wireMud(foundations);
    const rooms = wireRooms(foundations, mud);
    const { reception } = mud;
    database.commit();
    const limits = configuration.setting(limitsConfig);
    const rules = configuration.setting(telnetConfig);
    const startedAt = clock.now();
    const ports = { port, tlsPort: tls?.port ?? null };
    const shared: Omit<TelnetSettings, 'port'> = {
      host,
      clock,
      outbox: units.outbox,
      limits,
      admission: new Admission(limits),
      rules,
      status: () => serverStatus(rules(), { ...ports, startedAt, players: mud.players.count }),
      accept: (link) => reception.accept(link),
      farewell: (why) => reception.plain(msg(`session.limits.${why}`)),
      onError: (error) => log.error({ err: error }, 'connection failed'),
    };
    /** Gives the port that was taken. `flag` is how the operator chooses another. */
    const open = async (
      flag: string,
      opening: Promise<TelnetServer>,
      asked: number,
    ): Promise<number> => {
      const listener = await opening.catch((error: unknown) =>
        Promise.reject(listenFailure(error, host, asked, flag)),
      );
      listeners.push(listener);
      return listener.port;
    };
    ports.port = await open('--port', listenTelnet({ ...shared, port }), port);
    if (tls)
      ports.tlsPort = await open('--tls-port', listenTelnet({ ...shared, ...tls }), tls.port);
    listeners.push(await listenOwnerSocket(homeDir, (line) => reception.exec(line)));
    log.info({ host, ...ports }, 'listening');

    const stopped = stopAsked.then(async (failure) => {
      reception.bidFarewell(msg(failure ? 'session.storage-failed' : 'session.stopping'));
      await closeAll();
      log.info('stopped');
      return failure;
    });
    return { ...mud, ...rooms, ...ports, units, stopped, stop: () => stop() };
  } catch (error) {
    await closeAll();
    throw error instanceof DocumentError ? new Failure(error.message) : error;
  }
}
