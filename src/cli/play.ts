import { dial } from '../client/terminal/dial.js';
import { play } from '../client/terminal/play.js';
import { Failure, causeOf } from './failure.js';
import { requireTerminal } from './require-terminal.js';

export async function playOn(host: string, port: number): Promise<void> {
  requireTerminal('play', 'From a script, use palenque/client.');
  const client = await dial(host, port).catch((error: unknown) => {
    const code = (error as NodeJS.ErrnoException).code ?? causeOf(error);
    throw new Failure(
      `No server answers at ${host} port ${port} (${code}). Start one, or name another: palenque play <host> <port>.`,
    );
  });
  const farewell = await play(client, () => dial(host, port));
  if (farewell !== null) console.log(farewell);
  // An attempt to reconnect may still be waiting for a network that is down.
  process.exit();
}
