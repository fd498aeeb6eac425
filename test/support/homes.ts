import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Contents by relative path. */
export type Files = Record<string, string | Buffer>;

export function writeFiles(folder: string, files: Files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}

/** A folder holding `files`, removed when the running test ends. */
export function temporaryHome(files: Files = {}) {
  const home = mkdtempSync(join(tmpdir(), 'palenque-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  writeFiles(home, files);
  return home;
}
