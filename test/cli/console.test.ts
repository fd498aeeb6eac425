import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { plainText } from '../../src/base/text/line.js';
import { LogTail, logLine } from '../../src/cli/console/log-tail.js';
import { temporaryHome } from '../support/homes.js';
import { startMud } from '../support/mud.js';

describe("the console's snapshot", () => {
  it('counts everyone, and lists only the first forty', async () => {
    const mud = await startMud();
    const names = [...'abcdefg'].flatMap((one) =>
      [...'abcdef'].map((other) => `Ana${one}${other}`),
    );
    for (const name of names) await mud.player(name);
    const { commandsRun, lists } = mud.server.dashboard.snapshot();
    expect([commandsRun, lists[0]?.total, lists[0]?.rows.length]).toEqual([42, 42, 40]);
  });

  it('lists a challenge', async () => {
    const mud = await startMud();
    const ana = await mud.player('Ana');
    await ana.type('organizar', '8', 'si');
    const { lists } = mud.server.dashboard.snapshot();
    expect(lists[1]).toMatchObject({ title: 'Desafíos', total: 1 });
    expect(lists[1]?.rows[0]?.[0]).toBe('1');
  });
});

describe("the console's log", () => {
  it('is followed in whole lines, through a rotation', async () => {
    const path = join(temporaryHome(), 'log');
    const tail = new LogTail(path);
    expect(await tail.read()).toEqual([]);
    writeFileSync(path, 'uno\ndo');
    expect(await tail.read()).toEqual(['uno']);
    appendFileSync(path, 's\n');
    expect(await tail.read()).toEqual(['dos']);
    writeFileSync(path, 'a\n');
    expect(await tail.read()).toEqual(['a']);
  });

  it('names a fault in words, and lets no escape through', () => {
    const entry = {
      level: 50,
      time: '2026-01-01T00:00:00Z',
      msg: 'x',
      err: { message: '\x1b[2J' },
    };
    expect(plainText(logLine(JSON.stringify(entry)))).toMatch(/^[\d:]{8} ERROR x err= \[2J$/);
  });
});
