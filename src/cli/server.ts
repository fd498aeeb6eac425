import type { Logger } from 'pino';
import type { Clock } from '../base/clock.js';
import { msg } from '../base/text/message.js';
import { type Seed, stream } from '../games/engine/seed.js';
import type { ConfigCache } from '../mud/config/configuration.js';
import { limitsConfig } from '../mud/config/limits.js';
import { listenOwnerSocket } from '../mud/net/owner-socket.js';
import { listenTelnet } from '../mud/net/telnet-server.js';
import { DocumentError } from '../mud/store/document.js';
import { Units } from '../mud/store/units.js';
import type { Thinker } from '../rooms/matches/thinker.js';
import { Failure, causeOf } from './failure.js';
import { loadConfiguration, openDatabase } from './home.js';
import { type Mud, wireMud } from './wiring/mud.js';
import { type Rooms, wireRooms } from './wiring/rooms.js';

export interface ServerSettings {
  /** It must exist. */
  readonly homeDir: string;
  readonly host: string;
  readonly port: number;
  readonly clock: Clock;
  readonly log: Logger;
  readonly newSeed: () => Seed;
  readonly thinker: Thinker;
  readonly cache?: ConfigCache;
}

export interface Server extends Mud, Rooms {
  readonly port: number;
  readonly units: Units;
  /** Resolves when everything is closed: with a failure, if that is what stopped the server. */
  readonly stopped: Promise<Failure | null>;
  stop(): void;
}

function listenFailure(error: unknown, { host, port }: ServerSettings): Failure {
  const inUse = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
  return new Failure(
    inUse
      ? `Port ${port} on ${host} is in use. Stop what is using it, or choose another with --port.`
      : `Cannot listen on ${host} port ${port}: ${causeOf(error)}`,
  );
}

/** Opens the home and starts listening. Throws a `Failure` for what the operator can put right. */
export async function startServer(settings: ServerSettings): Promise<Server> {
  const { homeDir, host, port, clock, log, newSeed, thinker } = settings;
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
    const telnet = await listenTelnet({
      host,
      port,
      clock,
      outbox: units.outbox,
      limits: configuration.setting(limitsConfig),
      accept: (link) => reception.accept(link),
      farewell: (why) => reception.plain(msg(`session.limits.${why}`)),
      onError: (error) => log.error({ err: error }, 'connection failed'),
    }).catch((error: unknown) => Promise.reject(listenFailure(error, settings)));
    listeners.push(telnet);
    listeners.push(await listenOwnerSocket(homeDir, (line) => reception.exec(line)));
    log.info({ host, port: telnet.port }, 'listening');

    const stopped = stopAsked.then(async (failure) => {
      reception.bidFarewell(msg(failure ? 'session.storage-failed' : 'session.stopping'));
      await closeAll();
      log.info('stopped');
      return failure;
    });
    return { ...mud, ...rooms, port: telnet.port, units, stopped, stop: () => stop() };
  } catch (error) {
    await closeAll();
    throw error instanceof DocumentError ? new Failure(error.message) : error;
  }
}
