import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { parseDocument } from 'yaml';
import { openDatabase } from '../../src/cli/home.js';
import { type Server, type ServerSettings, startServer } from '../../src/cli/server.js';
import { SHIPPED_GAMES } from '../../src/games/catalogue.js';
import type { Rank } from '../../src/mud/accounts/ranks.js';
import type { Terminal } from '../../src/mud/net/link.js';
import { DATABASE_FILE } from '../../src/mud/store/home-copy.js';
import type { ServerMessages } from '../../src/protocol/gmcp.js';
import { type Files, temporaryHome, writeFiles } from './homes.js';
import { sharedConfigCache } from './languages.js';
import { ManualClock } from './manual-clock.js';
import { MemoryLink } from './memory-link.js';

export const PASSWORD = 'secreto-123';

export interface LinkOptions {
  /** By default each link has an address of its own. */
  address?: string;
  trusted?: boolean;
  terminal?: Partial<Terminal>;
}

export interface PlayerOptions extends LinkOptions {
  rank?: Rank;
  class?: string;
}

/** Someone at a keyboard. */
export class TestPlayer {
  private commandsSent = 0;

  constructor(
    readonly link: MemoryLink,
    private readonly mud: TestMud,
  ) {}

  /** Types lines, and gives what came back, without whatever was still unread before. */
  async type(...lines: string[]) {
    await this.mud.settle();
    this.read();
    for (const line of lines) this.link.receive({ line });
    await this.mud.settle();
    return this.read();
  }

  /** Sends a line as a script would, and gives its `Palenque.Result`. */
  async command(line: string, seq?: number) {
    const id = ++this.commandsSent;
    this.link.receive({ line, command: { id, seq } });
    await this.mud.settle();
    const result = this.gmcp('Palenque.Result').find((each) => each.id === id);
    if (!result) throw new Error(`No result for "${line}"`);
    return result;
  }

  /** The text that arrived since the last `read` or `type`. */
  read() {
    const { text } = this.link;
    this.link.text = '';
    return text;
  }

  /** The bodies of every message of this name so far. */
  gmcp<Name extends keyof ServerMessages>(name: Name) {
    const named = this.link.messages.filter((message) => message.name === name);
    return named.map(({ body }) => body as ServerMessages[Name]);
  }

  /** The latest message of this name. */
  last<Name extends keyof ServerMessages>(name: Name) {
    const message = this.link.messages.findLast((each) => each.name === name);
    if (!message) throw new Error(`No ${name} has arrived`);
    return message.body as ServerMessages[Name];
  }

  async drop() {
    this.link.drop();
    await this.mud.settle();
  }
}

/** The whole server in this process, on a manual clock and repeatable seeds. */
export class TestMud {
  readonly clock = new ManualClock();
  /** What was logged. An error left here fails the test. */
  logged: { level: number; msg: string; [field: string]: unknown }[] = [];
  server!: Server;
  private links: MemoryLink[] = [];
  private seeds = 0;

  constructor(
    readonly home: string,
    private readonly seed: string,
    private readonly settings: Partial<ServerSettings> = {},
  ) {}

  get port() {
    return this.server.port;
  }

  async start() {
    this.server = await startServer({
      homeDir: this.home,
      host: '127.0.0.1',
      port: 0,
      clock: this.clock,
      stopwatch: () => 0,
      log: pino({}, { write: (entry) => void this.logged.push(JSON.parse(entry)) }),
      newSeed: () => createHash('sha256').update(`${this.seed}${this.seeds++}`).digest('hex'),
      offThread: async (job, input) => structuredClone(job(structuredClone(input), SHIPPED_GAMES)),
      cache: sharedConfigCache,
      ...this.settings,
    });
  }

  async stop() {
    this.server.stop();
    await this.server.stopped;
    this.links = [];
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** Waits until every line has been answered, every job is done and all output has arrived. */
  async settle() {
    const isBusy = () => !this.server.units.idle || this.links.some((link) => link.busy);
    for (let calm = 0; calm < 2; calm = isBusy() ? 0 : calm + 1) await nextTurn();
  }

  async advance(ms: number) {
    const end = this.clock.now() + ms;
    await this.settle();
    do {
      while (this.clock.runNext(end)) if (this.server.units.working) await this.settle();
      await this.settle();
    } while (this.clock.runNext(end));
    this.clock.advance(end - this.clock.now());
  }

  /** A new link, at the name prompt. Its greeting arrives by the next `settle`. */
  connect({ address, trusted = false, terminal }: LinkOptions = {}) {
    const { units, sessions } = this.server;
    const count = this.links.length + 1;
    const own = `10.0.${Math.floor(count / 256)}.${count % 256}`;
    const link = new MemoryLink(units.outbox, address ?? own, trusted, terminal);
    link.listener = sessions.accept(link);
    this.links.push(link);
    return new TestPlayer(link, this);
  }

  /** Creates a character, with nothing left to read. */
  async player(name: string, options: PlayerOptions = {}) {
    const player = this.connect(options);
    const result = await player.command(`crear ${name} ${PASSWORD} ${options.class ?? ''}`);
    expect(result).toMatchObject({ ok: true });
    if (options.rank)
      expect(await this.exec(`rango ${name} ${options.rank}`)).toMatchObject({ ok: true });
    player.read();
    return player;
  }

  /** Logs in on a new link. What the login said is left to read. */
  async login(name: string, options: LinkOptions = {}) {
    const player = this.connect(options);
    expect(await player.command(`conectar ${name} ${PASSWORD}`)).toMatchObject({ ok: true });
    return player;
  }

  async exec(line: string) {
    const answer = await this.server.sessions.exec(line);
    await this.settle();
    return answer;
  }

  write(path: string, text: string) {
    writeFiles(this.home, withCheapPasswords({ [path]: text }));
  }

  /** Takes the logged errors, for a test that expects some. */
  takeErrors() {
    const errors = this.logged.filter(({ level }) => level >= pino.levels.values.error!);
    this.logged = this.logged.filter((entry) => !errors.includes(entry));
    return errors;
  }
}

/** Adds a low scrypt cost to a sound config.yml. */
function withCheapPasswords(files: Files): Files {
  const written = files['config.yml'];
  if (typeof written !== 'string') return files;
  if (!/^accounts:/m.test(written)) {
    return { ...files, 'config.yml': `${written}\naccounts: { scrypt-cost: 4 }\n` };
  }
  const config = parseDocument(written);
  if (config.errors.length > 0 || config.hasIn(['accounts', 'scrypt-cost'])) return files;
  config.setIn(['accounts', 'scrypt-cost'], 4);
  return { ...files, 'config.yml': String(config) };
}

interface MudOptions {
  files?: Files;
  seed?: string;
  settings?: Partial<ServerSettings>;
}

let emptyTables: Buffer | undefined;

/** Made once, since the migrations are a quarter of a server's start. */
function emptyDatabase() {
  if (emptyTables) return emptyTables;
  const home = temporaryHome();
  openDatabase(home, () => undefined).close();
  return (emptyTables = readFileSync(join(home, DATABASE_FILE)));
}

/** Starts a server on a temporary home, and stops it when the test ends. */
export function startMud({ files = {}, ...options }: MudOptions = {}) {
  const contents = { 'config.yml': '', [DATABASE_FILE]: emptyDatabase(), ...files };
  return startMudOn(temporaryHome(withCheapPasswords(contents)), options);
}

/** The same, on a home that exists. */
export async function startMudOn(home: string, { seed = '', settings }: MudOptions = {}) {
  const mud = new TestMud(home, seed, settings);
  await mud.start();
  onTestFinished(async () => {
    await mud.stop();
    expect(mud.takeErrors()).toEqual([]);
  });
  return mud;
}
