import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';

/** A home holds password hashes and the seeds of running matches. */
export const OWNER_ONLY = { folder: 0o700, file: 0o600 } as const;

/** Windows cannot open a folder, and flushes only what is open for writing. */
function openToSync(path: string): number | null {
  if (process.platform !== 'win32') return fs.openSync(path, 'r');
  return fs.statSync(path).isDirectory() ? null : fs.openSync(path, 'r+');
}

/** Returns once a file's contents, or a folder's list of names, are on disk. */
export function syncToDisk(path: string): void {
  const descriptor = openToSync(path);
  if (descriptor === null) return;
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export async function syncInBackground(path: string): Promise<void> {
  const descriptor = openToSync(path);
  if (descriptor === null) return;
  await promisify(fs.fsync)(descriptor).finally(() => fs.closeSync(descriptor));
}

/** After a crash, a power cut or a full disk, the file holds either the old text or the new. */
export function replaceFile(path: string, text: string): void {
  const folder = dirname(path);
  const firstCreated = fs.mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
  if (firstCreated !== undefined) syncToDisk(dirname(firstCreated));
  const draft = `${path}.tmp`;
  const descriptor = fs.openSync(draft, 'w', OWNER_ONLY.file);
  let isWritten = false;
  try {
    fs.writeFileSync(descriptor, text);
    fs.fsyncSync(descriptor);
    isWritten = true;
  } finally {
    fs.closeSync(descriptor);
    if (!isWritten) fs.rmSync(draft);
  }
  fs.renameSync(draft, path);
  syncToDisk(folder);
}

/** The code of an error from the system or from SQLite, or '' for any other. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** SQLite reports a quota or a limit on a file's size as an I/O error. */
export function mayBeFullDisk(error: unknown): boolean {
  return /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR)/.test(codeOf(error));
}
