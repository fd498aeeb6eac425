import { resolve } from 'node:path';
import { askOwnerSocket } from '../mud/net/owner-socket.js';
import { Failure, causeOf } from './failure.js';

/** Runs a staff command on the running server. */
export async function exec(home: string, line: string): Promise<void> {
  const homeDir = resolve(home);
  const answer = await askOwnerSocket(homeDir, line).catch((error: unknown) => {
    throw new Failure(`Cannot reach the server on ${homeDir}: ${causeOf(error)}`);
  });
  if (answer === 'not-running') {
    throw new Failure(
      `No server is running on ${homeDir}. Start one, or name its home with --home.`,
    );
  }
  if (!answer.ok) throw new Failure(answer.text);
  if (answer.text !== '') console.log(answer.text);
}
