import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { stringify } from 'yaml';
import { createCharacter } from './characters.js';
import { LOOPBACK } from './client.js';
import { type Admit, Server } from './server.js';

const FLOOR = fileURLToPath(new URL('floor.js', import.meta.url));
/** For the timers that fell due while a server was frozen. */
const THAW_MS = 250;
const CONFIG = {
  accounts: { 'scrypt-cost': 4 },
  limits: { trusted: [LOOPBACK] },
  tables: { countdown: '1ms' },
};
/** The first tables wait while thousands more are opened. */
const FOUR_IN_A_ROW = { 'turn-time': '10m' };

/** The bytes that one line brings to its sender, and to each of the others. */
export interface Sizes {
  readonly answer: number;
  readonly broadcast: number;
}

/** Starts one scenario's servers, and leaves nothing of them behind. */
export class Lab {
  private readonly servers: Server[] = [];
  private readonly homes = new Map<Server, string>();
  private readonly folders: string[] = [];
  private fail: ((error: Error) => void) | null = null;

  private readonly program: string;

  /** `build` is the folder of the Palenque to measure. */
  constructor(build: string) {
    this.program = join(build, 'dist', 'cli', 'main.js');
  }

  /** A new home, with no database yet. `config` adds sections to its `config.yml`, and `files` go by path. */
  home(config: object = {}, files: Readonly<Record<string, object>> = {}): string {
    const home = mkdtempSync(join(tmpdir(), 'palenque-bench-'));
    this.folders.push(home);
    const overrides = {
      'config.yml': { ...CONFIG, ...config },
      'modules/four-in-a-row/config.yml': FOUR_IN_A_ROW,
      ...files,
    };
    for (const [path, content] of Object.entries(overrides)) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), stringify(content));
    }
    return home;
  }

  /** The built server. By default its home is new, and so is each connection's character. */
  palenque(home: string = this.home(), admit: Admit = createCharacter): Server {
    const args = ['serve', '--home', home, '--host', LOOPBACK, '--port', '0'];
    const server = this.start(this.program, args, admit);
    this.homes.set(server, home);
    return server;
  }

  /** Runs a staff command as the server's console. */
  exec(server: Server, line: string): Promise<void> {
    return this.command(server, 'exec', line);
  }

  /** Runs `palenque <name> <argument>` on the server's home. */
  async command(server: Server, name: string, argument: string): Promise<void> {
    const home = this.homes.get(server);
    if (home === undefined) throw new RangeError('Only Palenque has a home.');
    await promisify(execFile)(process.execPath, [this.program, name, '--home', home, argument]);
  }

  /** A frozen server takes no CPU from another's round, and collects no garbage unmeasured. */
  async whileFrozen(wait: () => Promise<void>): Promise<void> {
    for (const server of this.servers) server.signal('SIGSTOP');
    await wait();
    for (const server of this.servers) server.signal('SIGCONT');
    await sleep(THAW_MS);
  }

  floor({ answer, broadcast }: Sizes): Server {
    return this.start(FLOOR, [answer, broadcast].map(String), () => Promise.resolve());
  }

  /** Rejects if a server ends, a connection is lost or the time runs out. */
  async run<Result>(work: () => Promise<Result>, limitMs: number): Promise<Result> {
    const failure = new Promise<never>((_resolve, reject) => (this.fail = reject));
    const late = new Error(`It did not finish in ${limitMs} ms.`);
    const timeout = setTimeout(() => this.fail?.(late), limitMs);
    const clear = (): void => this.clear();
    process.once('exit', clear);
    try {
      return await Promise.race([work(), failure]);
    } finally {
      clearTimeout(timeout);
      process.off('exit', clear);
      clear();
    }
  }

  private start(program: string, args: readonly string[], admit: Admit): Server {
    const server = new Server({ program, args, admit, onFailure: (error) => this.fail?.(error) });
    this.servers.push(server);
    return server;
  }

  private clear(): void {
    for (const server of this.servers) server.stop();
    // A server that is still dying may hold its files for a moment.
    for (const home of this.folders) rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
