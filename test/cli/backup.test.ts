import { readFileSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { backup } from '../../src/cli/backup.js';
import { restore } from '../../src/cli/restore.js';
import { fingerprint, fixtureHome, tamper } from '../support/fixture-home.js';
import { temporaryHome, writeFiles } from '../support/homes.js';
import { startMud, startMudOn } from '../support/mud.js';

const newFolder = () => join(temporaryHome(), 'copia de año #1');
let printed: string[];
beforeEach(() => {
  printed = [];
  vi.spyOn(console, 'log').mockImplementation((line) => printed.push(line));
});
afterEach(() => vi.restoreAllMocks());

describe('backup', () => {
  it('holds the database, documents and overrides, for the owner alone', async () => {
    const home = fixtureHome();
    const outside = temporaryHome({ 'hall.yml': '# Mine\n' });
    writeFiles(home, { 'palenque.log': '', 'key.pem': '', 'lang/en/chat.yml': '' });
    symlinkSync(outside, join(home, 'lang/es'));
    const before = fingerprint(home);
    const copy = newFolder();
    await backup(home, copy);
    expect(fingerprint(home)).toEqual(before);
    const names = readdirSync(copy, { recursive: true, encoding: 'utf8' });
    expect(names).toEqual(
      expect.arrayContaining(['palenque.db', 'bans.json', 'config.yml', 'lang/es/hall.yml']),
    );
    expect(names.filter((name) => /log|pem/.test(name))).toEqual([]);
    for (const name of ['', ...names]) expect(statSync(join(copy, name)).mode & 0o77, name).toBe(0);
  });

  it('makes those asked of a server at once in turn, and finishes one before it stops', async () => {
    const mud = await startMud();
    await mud.player('Ana');
    const copies = [newFolder(), newFolder()];
    await Promise.all(copies.map((copy) => backup(mud.home, copy)));
    const last = newFolder();
    const { database } = mud.server;
    const copyInBackground = database.copyInBackground.bind(database);
    vi.spyOn(database, 'copyInBackground').mockImplementation((path) => {
      mud.server.stop();
      return copyInBackground(path);
    });
    await Promise.all([backup(mud.home, last), mud.server.stopped]);
    for (const copy of [...copies, last]) await (await startMudOn(copy)).login('Ana');
  });

  it('replaces nothing, and leaves nothing when it fails', async () => {
    const home = fixtureHome();
    const taken = temporaryHome();
    await expect(backup(home, taken)).rejects.toThrow('exists already');
    await expect(backup((await startMud()).home, taken)).rejects.toThrow('exists already');
    writeFiles(home, { 'lang/es/hall.yml': '' });
    symlinkSync('loop', join(home, 'lang/loop'));
    await expect(backup(home, join(taken, 'copy'))).rejects.toThrow('Cannot back up');
    expect(readdirSync(taken)).toEqual([]);
  });
});

describe('restore', () => {
  it('sets the home aside, even a damaged one, and says where', async () => {
    const home = fixtureHome();
    writeFiles(home, { 'palenque.db': 'ruined', 'notes.txt': 'mine' });
    const before = fingerprint(home);
    await restore(home, fixtureHome());
    const aside = /is now in (.*)\.$/.exec(printed.at(-1)!)![1]!;
    expect(fingerprint(aside)).toEqual(before);
    await (await startMudOn(home)).login('Ana');
  });

  it('refuses a running home, and a folder that is not a home', async () => {
    const mud = await startMud();
    await expect(restore(mud.home, fixtureHome())).rejects.toThrow('A server is running');
    const papers = temporaryHome({ 'thesis.txt': '' });
    await expect(restore(papers, fixtureHome())).rejects.toThrow('is not a home');
    await expect(restore(newFolder(), papers)).rejects.toThrow('is not a backup');
  });

  const zeroLastPages = (copy: string) => {
    const bytes = readFileSync(join(copy, 'palenque.db'));
    writeFileSync(join(copy, 'palenque.db'), bytes.fill(0, bytes.length - 8192));
  };
  it.each<[string, (copy: string) => void, RegExp]>([
    ['damaged pages', zeroLastPages, /is damaged|malformed/],
    ['an empty database', (copy) => writeFiles(copy, { 'palenque.db': '' }), /holds nothing/],
    ['a cut document', (copy) => writeFiles(copy, { 'bans.json': '{"for' }), /bans.json cannot/],
    ['a newer format', (copy) => tamper(copy, 'UPDATE formats SET version = 99'), /newer release/],
    ['forged money', (copy) => tamper(copy, 'UPDATE balances SET amount = amount + 1'), /sums to/],
  ])('refuses a backup with %s, and changes nothing', async (_what, spoil, reason) => {
    const [home, copy] = [fixtureHome(), fixtureHome()];
    spoil(copy);
    const before = fingerprint(dirname(home));
    await expect(restore(home, copy)).rejects.toThrow(reason);
    expect(fingerprint(dirname(home))).toEqual(before);
  });

  it('refuses a backup that a server would not start with, and names every wrong file', async () => {
    const copy = fixtureHome();
    const documents = readdirSync(copy).filter((name) => name.endsWith('.json'));
    expect(documents).toHaveLength(4);
    for (const name of documents) writeFiles(copy, { [name]: '{"format": 1, "data": [{}]}' });
    writeFiles(copy, { 'config.yml': 'language: fr' });
    const home = newFolder();
    const refusal = await restore(home, copy).catch(String);
    expect(refusal).toContain('config.yml:1: language: expected one of es, en');
    for (const name of documents) expect(refusal).toContain(`${name} cannot be read`);
    expect(readdirSync(dirname(home))).toEqual([]);
  });
});
