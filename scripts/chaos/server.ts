import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface Victim {
  readonly port: number;
  /** SIGKILL. Rejects if the server had already ended by itself. */
  kill(): Promise<void>;
}

/** Starts the built server on loopback. It never outlives this process. */
export async function startVictim(home: string): Promise<Victim> {
  const args = [PROGRAM, 'serve', '--home', home, '--host', '127.0.0.1', '--port', '0'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const end = (): void => void child.kill('SIGKILL');
  process.once('exit', end);
  const ended = once(child, 'exit').finally(() => process.off('exit', end));
  const port = await new Promise<number>((resolve, reject) => {
    let printed = '';
    child.stdout.on('data', (chunk: Buffer) => {
      printed += chunk.toString();
      const announced = /listening on [\d.]+:(\d+)\./.exec(printed)?.[1];
      if (announced) resolve(Number(announced));
    });
    void ended.then(() => reject(new Error('The server did not start.')));
  });
  return {
    port,
    async kill() {
      end();
      await ended;
      if (child.signalCode !== 'SIGKILL') throw new Error('The server ended before it was killed.');
    },
  };
}
