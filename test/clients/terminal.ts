import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { temporaryHome } from '../support/homes.js';

const POLLING = { interval: 50, timeout: 60_000 };

/** A real program in an 80 by 24 pseudo-terminal, under a tmux server of its own. */
export class Terminal {
  private readonly folder = temporaryHome();

  static async open(...command: string[]) {
    const terminal = new Terminal();
    // Hooks run in reverse, so the socket's folder is still there.
    onTestFinished(async () => void (await terminal.tmux('kill-server')));
    await terminal.tmux(
      ...['start-server', ';', 'set', '-g', 'remain-on-exit', 'on', ';'],
      ...['new-session', '-d', '-x', '80', '-y', '24', '-c', terminal.folder, ...command],
    );
    return terminal;
  }

  async type(line: string) {
    await this.tmux('send-keys', '-l', '--', line, ';', 'send-keys', 'Enter');
  }

  /** All that has been shown, including what has scrolled away. */
  async screen() {
    return (await this.tmux('capture-pane', '-p', '-S', '-')).trimEnd();
  }

  async shows(pattern: string | RegExp) {
    await expect.poll(() => this.screen(), POLLING).toMatch(pattern);
  }

  /** Types only once the question is on the screen, as a person would. */
  async answer(question: string | RegExp, line: string) {
    await this.shows(question);
    await this.type(line);
  }

  private async tmux(...args: string[]) {
    const { folder } = this;
    const env = { PATH: process.env.PATH, HOME: folder, LC_ALL: 'C.UTF-8' };
    const server = ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux')];
    return (await promisify(execFile)('tmux', [...server, ...args], { env })).stdout;
  }
}
