import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { connect } from '../../src/client/index.js';
import { temporaryHome } from '../support/homes.js';
import { PROGRAM } from '../support/server-process.js';
import { Terminal } from './terminal.js';

export const PASSWORD = 'ñandú-secreto';

/** Waits for Enter, runs its arguments in a process whose id it notes, and says how that ended. */
const SHELL_SCRIPT = `echo ready; read go
sh -c 'echo $$ > "$0"; exec "$@"' "$0" "$@"
echo "exit code $?"; read stay`;

/** Runs `palenque` in a terminal that outlives it, with `nodeFlags` for Node itself. */
export async function fullScreen(args: string[], nodeFlags: string[] = []) {
  const pidFile = join(temporaryHome(), 'pid');
  const command = [process.execPath, ...nodeFlags, PROGRAM, ...args];
  const terminal = await Terminal.open('sh', '-c', SHELL_SCRIPT, pidFile, ...command);
  await terminal.shows('ready');
  const before = await terminal.modes();
  await terminal.type('');
  return {
    terminal,
    signal: (name: NodeJS.Signals) => process.kill(Number(readFileSync(pidFile, 'utf8')), name),
    async endsCleanly(code = 0) {
      await terminal.shows(`exit code ${code}`);
      expect(await terminal.modes()).toEqual(before);
      expect(await terminal.screen()).toMatch(/^ready/);
    },
  };
}

/** A new character, played through the library. */
export async function scripted(port: number, name: string) {
  const client = await connect({ port });
  onTestFinished(() => client.close());
  await client.create(name, PASSWORD);
  return client;
}
