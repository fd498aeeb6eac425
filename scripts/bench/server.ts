import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from './client.js';

const PROBE = new URL('probe.js', import.meta.url);
const READ_BUFFER_BYTES = 65_536;
/** Within the shortest listen queue of any common system. */
const CONNECTING_AT_ONCE = 100;
const QUIET_MS = 100;

/** What a new connection does after the greeting. `index` counts the server's connections. */
export type Admit = (client: Client, index: number) => Promise<void>;

export interface Turn {
  readonly ms: number;
  /** The longest turn, leaving out the time that the machine gave to other programs. */
  readonly busyMs: number;
  readonly cpuMs: number;
}

interface Launch {
  readonly program: string;
  readonly args: readonly string[];
  readonly admit: Admit;
  readonly onFailure: (error: Error) => void;
}

/** A server under measurement, in its own process, with the driver's connections to it. */
export class Server {
  readonly clients: Client[] = [];
  private arrivals = 0;
  private readonly child: ChildProcess;
  readonly port: Promise<number>;
  private readonly readBuffer = Buffer.alloc(READ_BUFFER_BYTES);

  constructor(private readonly launch: Launch) {
    const { program, args, onFailure } = launch;
    this.child = fork(program, args, {
      execArgv: ['--expose-gc', '--import', PROBE.href],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    this.child.on('error', onFailure);
    this.child.on('exit', (code, signal) => {
      onFailure(new Error(`${program} ended with ${String(code ?? signal)}.`));
    });
    this.port = new Promise((resolve) => {
      let printed = '';
      this.child.stdout?.on('data', (chunk: Buffer) => {
        printed += chunk.toString();
        const port = /listening on [\d.]+:(\d+)\./.exec(printed)?.[1];
        if (port) resolve(Number(port));
      });
    });
  }

  /** Bytes that all the clients have received. */
  get delivered(): number {
    return this.clients.reduce((sum, client) => sum + client.received, 0);
  }

  client(index: number): Client {
    const client = this.clients[index];
    if (!client) throw new RangeError(`Connection ${index} has not been made.`);
    return client;
  }

  /**
   * Adds connections, and waits until the news of their arrival has died down. `addressOf` gives
   * each a source address other than the trusted one.
   */
  async connect(count: number, addressOf?: (index: number) => string): Promise<Client[]> {
    const port = await this.port;
    const total = this.clients.length + count;
    const connectInTurn = async (): Promise<void> => {
      while (this.clients.length < total) {
        const index = this.arrivals++;
        const client = new Client(port, this.readBuffer, this.launch.onFailure, addressOf?.(index));
        this.clients.push(client);
        await client.hear();
        await this.launch.admit(client, index);
      }
    };
    await Promise.all(Array.from({ length: CONNECTING_AT_ONCE }, connectInTurn));
    await this.quiet();
    return this.clients.slice(total - count);
  }

  /** Drops the newest connections. */
  disconnect(count: number = this.clients.length): void {
    for (const client of this.clients.splice(this.clients.length - count)) client.close();
  }

  /** Waits until nothing is arriving. */
  async quiet(): Promise<void> {
    let seen: number;
    do {
      seen = this.delivered;
      await sleep(QUIET_MS);
    } while (seen !== this.delivered);
  }

  cpuUsage(): Promise<NodeJS.CpuUsage> {
    return this.askProbe('cpu');
  }

  /** The CPU, in microseconds, that the server uses while `work` runs. */
  async cpuFor(work: () => Promise<unknown>): Promise<number> {
    const before = await this.cpuUsage();
    await work();
    const after = await this.cpuUsage();
    return after.user + after.system - before.user - before.system;
  }

  /** As it stands, garbage included. */
  memoryInUse(): Promise<NodeJS.MemoryUsage> {
    return this.askProbe('in-use');
  }

  /** Since the process started. */
  resourceUsage(): Promise<NodeJS.ResourceUsage> {
    return this.askProbe('resources');
  }

  /** After a full garbage collection. */
  memoryUsage(): Promise<NodeJS.MemoryUsage> {
    return this.askProbe('memory');
  }

  /** Since the last call: the longest that the event loop was blocked, and the CPU of all its work. */
  longestTurn(): Promise<Turn> {
    return this.askProbe('turn');
  }

  signal(name: 'SIGSTOP' | 'SIGCONT'): void {
    this.child.kill(name);
  }

  stop(): void {
    this.child.removeAllListeners('exit');
    this.disconnect();
    this.child.kill('SIGKILL');
  }

  /** Stops it, and waits until it has let go of its files. */
  async end(): Promise<void> {
    this.stop();
    await once(this.child, 'exit');
  }

  private async askProbe<Answer>(
    question: 'cpu' | 'memory' | 'in-use' | 'turn' | 'resources',
  ): Promise<Answer> {
    await this.port;
    this.child.send(question);
    const [answer] = (await once(this.child, 'message')) as [Answer];
    return answer;
  }
}
