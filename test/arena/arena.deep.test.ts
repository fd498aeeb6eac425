import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { launch, palenque, PROGRAM } from '../support/server-process.js';
import { arenaResult, botFile, RANDOM } from './bots.js';

/** Starts a process of its own and notes both, before doing `deed` on its turn. */
function faulty(deed: string) {
  return botFile(`
    import { spawn } from 'node:child_process';
    import { appendFileSync, writeSync } from 'node:fs';
    const { pid } = spawn('sleep', ['600'], { stdio: 'inherit' });
    appendFileSync(import.meta.filename + '.pids', process.pid + ' ' + pid + ' ');
    export default async () => { ${deed} };`);
}

function survivors(file: string) {
  const pids = readFileSync(`${file}.pids`, 'utf8').trim().split(' ');
  const { stdout, error } = spawnSync('ps', ['-o', 'stat=', '-p', pids.join()], {
    encoding: 'utf8',
  });
  expect(error).toBeUndefined();
  return stdout.split('\n').filter((state) => /^[^Z]/.test(state));
}

describe('palenque arena', () => {
  it('gives the same table for the same seed, with its progress apart', async () => {
    const play = (seed: string) =>
      palenque('arena', 'truco', bot, 'facil', '--games', '20', '--seed', seed);
    const bot = botFile(RANDOM);
    const [first, second] = await Promise.all([play('7'), play('7')]);
    expect(first.stdout).toMatch(
      /^truco: 20 games, seed 7, 0 forfeited\nBot .*\n.*%.* to .*\nfacil /,
    );
    expect(second.stdout).toBe(first.stdout);
    expect(first.stderr).toContain('20/20 games');
  });

  it('gives each bot each seat of a deal', async () => {
    const bot = botFile('export default ({ legal }) => legal[0];');
    const { bots } = await arenaResult('four-in-a-row', bot, bot, '--games', '6');
    expect(bots).toMatchObject([{ wins: 3, losses: 3, elo: { value: 0 } }, { wins: 3 }]);
  });

  it.each([
    ['crash', 'ended with exit code 1', `throw new Error('oops')`],
    ['timeout', 'did not answer within', 'for (;;);'],
    [
      'flood',
      'wrote over',
      `for (;;) await new Promise((then) => process.stderr.write('x'.repeat(60_000), then));`,
    ],
    ['bad-answer', 'which is not', 'return 7;'],
    ['illegal-move', 'played "e2e5"', `return 'e2e5';`],
  ])('scores a %s as a loss, and leaves no process', async (kind, reason, deed) => {
    const bot = faulty(deed);
    const time = kind === 'timeout' ? '200ms' : '60s';
    const { bots, forfeits } = await arenaResult(
      'chess',
      bot,
      'facil',
      '--games',
      '2',
      '--move-time',
      time,
    );
    expect(bots).toMatchObject([{ losses: 2 }, { wins: 2 }]);
    expect(forfeits).toEqual(
      [1, 2].map((game) => ({ game, bot: 0, kind, reason: expect.stringContaining(reason) })),
    );
    await vi.waitFor(() => expect(survivors(bot)).toEqual([]), 30_000);
  });

  it('leaves no process when it is interrupted', async () => {
    const bot = faulty('for (;;);');
    const { child, ended } = launch(PROGRAM, [
      'arena',
      'chess',
      bot,
      'facil',
      '--move-time',
      '10m',
    ]);
    await vi.waitFor(
      () => expect(existsSync(`${bot}.pids`) && survivors(bot)).toHaveLength(2),
      60_000,
    );
    child.kill('SIGINT');
    expect((await ended).code).toBe(130);
    await vi.waitFor(() => expect(survivors(bot)).toEqual([]), 30_000);
  });

  it.each([
    [['chess', 'facil', 'harder'], 'is not a bot'],
    [['truco', 'facil', 'uci:engine'], 'plays only chess'],
    [['chess', 'facil', 'facil', 'facil'], 'takes 2, not 3'],
    [['chess', 'facil', 'uci:/no/engine'], 'could not start'],
  ])('refuses %j before any game', async (args, why) => {
    expect(await palenque('arena', ...args)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(why),
    });
  });
});
