import { mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { duration } from '../../../src/base/schema.js';
import { DocumentError, openDocument } from '../../../src/mud/store/document.js';
import { temporaryHome } from '../../support/homes.js';

const bans = z.array(z.object({ name: z.string().min(1), length: duration }));
const ban = { name: 'Íñigo', length: 60_000 };
const open = (home: string) => openDocument(join(home, 'bans.json'), bans, []);
const stored = (home: string) => readFileSync(join(home, 'bans.json'), 'utf8');

describe('a document', () => {
  it('starts from its initial value without writing', () => {
    const home = temporaryHome();
    expect(open(home).value).toEqual([]);
    expect(readdirSync(home)).toEqual([]);
  });

  it('is on disk after an update, in a folder that it creates', () => {
    const home = join(temporaryHome(), 'documents');
    open(home).update([ban]);
    expect(JSON.parse(stored(home))).toEqual({ format: 1, data: [{ ...ban, length: '1m' }] });
    expect(open(home).value).toEqual([ban]);
    expect(readdirSync(home)).toEqual(['bans.json']);
  });

  it('keeps a zero', () => {
    const path = join(temporaryHome(), 'count.json');
    openDocument(path, z.number(), 7).update(0);
    expect(openDocument(path, z.number(), 7).value).toBe(0);
  });

  it('reads a file saved with a BOM, beside the draft that a crash left', () => {
    const files = { 'bans.json': '\ufeff{"format":1,"data":[]}\r\n', 'bans.json.tmp': '{"for' };
    const home = temporaryHome(files);
    open(home).update([ban]);
    expect(open(home).value).toEqual([ban]);
  });

  it('keeps the old value, in memory and on disk, when a write fails or would not read back', () => {
    const home = temporaryHome();
    const document = open(home);
    document.update([ban]);
    expect(() => document.update([{ ...ban, name: '' }])).toThrow(/could not be written \(0.name/);
    mkdirSync(join(home, 'bans.json.tmp'));
    expect(() => document.update([])).toThrow(DocumentError);
    expect([document.value, open(home).value]).toEqual([[ban], [ban]]);
  });

  it.each([
    ['', 'cannot be read'],
    ['{"format":1,"da', 'cannot be read'],
    ['[]', 'cannot be read'],
    ['{"format":1,"data":[{"name":3}]}', 'cannot be read (0.name'],
    ['{"format":2,"data":{}}', 'was written by a newer Palenque'],
  ])('refuses %j by name and leaves it as it is', (text, reason) => {
    const home = temporaryHome({ 'bans.json': text });
    expect(() => open(home)).toThrow(DocumentError);
    expect(() => open(home)).toThrow(`${join(home, 'bans.json')} ${reason}`);
    expect(stored(home)).toBe(text);
  });
});
