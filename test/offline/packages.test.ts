import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { addPackage, games } from '../../src/offline/index.js';
import { arenaResult, botFile, RANDOM } from '../arena/bots.js';
import { homeWithNim } from '../support/games/nim-home.js';
import { NIM } from '../support/games/nim.js';
import { writeFiles } from '../support/homes.js';
import { palenque } from '../support/server-process.js';

const ROOT = join(NIM, '../..');

it("plays a package's game in a script, with its own words, to a record that verifies", async () => {
  const { home, nim } = homeWithNim();
  mkdirSync(join(nim, 'node_modules'));
  symlinkSync(ROOT, join(nim, 'node_modules/palenque'));
  const manual = readFileSync(join(ROOT, 'docs/scripts/offline.md'), 'utf8');
  writeFiles(nim, {
    'script.js': `${/```js\n(import { addPackage[^]*?)```/.exec(manual)![1]}
      import { writeFileSync } from 'node:fs';
      import { games } from 'palenque/games';
      console.log(JSON.stringify(games.at(-1)));
      const match = createMatch('nim');
      try { match.play(match.toAct[0], 'a9'); } catch (error) { console.log(error.code, error.message); }
      while (!match.outcome) match.play(match.toAct[0], match.botMove(match.toAct[0]));
      writeFileSync('record.json', JSON.stringify(match.record()));`,
  });
  const { stdout } = await promisify(execFile)(process.execPath, ['script.js'], { cwd: nim });
  expect(stdout).toContain("[ 'a1', 'b1', 'b2' ]");
  expect(stdout).toContain('{"id":"nim","seats":[2]}');
  expect(stdout).toMatch(/^illegal-move [A-Z].* 3\b/m);
  const verified = await palenque('verify', '--home', home, join(nim, 'record.json'));
  expect(verified.stdout).toMatch(/\(nim\) verifies/);
});

it("plays a home's package in the arena", async () => {
  const { home } = homeWithNim();
  const flags = ['--home', home, '--games', '10', '--seed', '1'];
  const { bots, forfeits } = await arenaResult('nim', 'dificil', botFile(RANDOM), ...flags);
  expect(forfeits).toEqual([]);
  expect(bots[0]!.wins).toBeGreaterThan(7);
});

it('refuses what is not a package, and offers nothing of it', () => {
  const before = games.length;
  expect(() => addPackage({ id: 'nim' }, { data: join(NIM, 'data') })).toThrow(/is not a game/);
  expect(() => addPackage({ id: 'nim' }, {} as never)).toThrow(/settings.data: expected/);
  expect(games).toHaveLength(before);
});
