import { resolve } from 'node:path';
import { type OwnerAnswer, askOwnerSocket } from '../mud/net/owner-socket.js';
import { Failure, causeOf } from './failure.js';

export function unreachable(homeDir: string, error: unknown): Failure {
  return new Failure(`Cannot reach the server on ${homeDir}: ${causeOf(error)}`);
}

export function notRunning(homeDir: string): Failure {
  return new Failure(
    `No server is running on ${homeDir}. Start one, or name its home with --home.`,
  );
}

/** Prints the answer to what was asked of a server. False if none is running on the home. */
export async function askIfRunning(
  homeDir: string,
  asking: Promise<OwnerAnswer | 'not-running'>,
): Promise<boolean> {
  const answer = await asking.catch((error: unknown) => {
    throw unreachable(homeDir, error);
  });
  if (answer === 'not-running') return false;
  if (!answer.ok) throw new Failure(answer.text);
  if (answer.text !== '') console.log(answer.text);
  return true;
}

export function execIfRunning(homeDir: string, line: string): Promise<boolean> {
  return askIfRunning(homeDir, askOwnerSocket(homeDir, line));
}

export async function exec(home: string, line: string): Promise<void> {
  const homeDir = resolve(home);
  if (await execIfRunning(homeDir, line)) return;
  throw notRunning(homeDir);
}
