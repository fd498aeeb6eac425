import { resolve } from 'node:path';
import { askOwnerSocket } from '../mud/net/owner-socket.js';
import { Failure, causeOf } from './failure.js';

/** Runs a staff command and prints its answer. False if no server is running on the home. */
export async function execIfRunning(homeDir: string, line: string): Promise<boolean> {
  const answer = await askOwnerSocket(homeDir, line).catch((error: unknown) => {
    throw new Failure(`Cannot reach the server on ${homeDir}: ${causeOf(error)}`);
  });
  if (answer === 'not-running') return false;
  if (!answer.ok) throw new Failure(answer.text);
  if (answer.text !== '') console.log(answer.text);
  return true;
}

export async function exec(home: string, line: string): Promise<void> {
  const homeDir = resolve(home);
  if (await execIfRunning(homeDir, line)) return;
  throw new Failure(`No server is running on ${homeDir}. Start one, or name its home with --home.`);
}
