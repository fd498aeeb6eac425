import { Failure } from './failure.js';

export function requireTerminal(command: string, otherwise: string): void {
  if (process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb') return;
  throw new Failure(`palenque ${command} needs a terminal that it can draw on. ${otherwise}`);
}
