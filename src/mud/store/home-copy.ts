import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SHIPPED_DATA_DIR } from '../config/paths.js';
import type { Database } from './database.js';
import { OWNER_ONLY, syncInBackground, syncToDisk } from './files.js';

export const DATABASE_FILE = 'palenque.db';

const SYNC_EVERY_MS = 10;
const DOCUMENT_OR_OVERRIDE = /^[^.#~].*\.(json|ya?ml(\.txt)?)$/i;

/** A name for a folder that says when it was made, such as `20270101T120000Z`. */
export function timestamp(): string {
  return new Date().toISOString().replace(/[-:]|\.\d+/g, '');
}

/** Documents and overrides. Logs, keys and other backups that lie in the home stay out. */
function namesToCopy(homeDir: string): string[] {
  const shipped = fs.readdirSync(SHIPPED_DATA_DIR);
  const names = fs.readdirSync(homeDir);
  return names.filter((name) => DOCUMENT_OR_OVERRIDE.test(name) || shipped.includes(name));
}

/** Gives all that it closed, each folder after what is in it. */
function closeToOthers(path: string): string[] {
  const isFolder = fs.statSync(path).isDirectory();
  fs.chmodSync(path, isFolder ? OWNER_ONLY.folder : OWNER_ONLY.file);
  const names = isFolder ? fs.readdirSync(path) : [];
  return [...names.flatMap((name) => closeToOthers(join(path, name))), path];
}

/** Links are followed, so that the copy stands alone. An editor's lock leads nowhere. */
function copyFollowingLinks(from: string, to: string): void {
  const found = fs.statSync(from, { throwIfNoEntry: false });
  if (found?.isFile()) fs.copyFileSync(from, to);
  if (!found?.isDirectory()) return;
  fs.mkdirSync(to);
  for (const name of fs.readdirSync(from)) copyFollowingLinks(join(from, name), join(to, name));
}

function refuseExisting(path: string): void {
  if (fs.lstatSync(path, { throwIfNoEntry: false })) {
    throw new Error('it exists already, and a copy never replaces anything');
  }
}

function newDraft(destination: string): string {
  refuseExisting(destination);
  const parent = dirname(destination);
  fs.mkdirSync(parent, { recursive: true, mode: OWNER_ONLY.folder });
  return fs.mkdtempSync(join(parent, `.${basename(destination)}.partial-`));
}

function copyFiles(homeDir: string, draft: string): void {
  for (const name of namesToCopy(homeDir))
    copyFollowingLinks(join(homeDir, name), join(draft, name));
}

function publish(draft: string, destination: string): void {
  refuseExisting(destination);
  fs.renameSync(draft, destination);
}

/** Copies a home to a new folder that only its owner can read, and that appears whole or not at all. */
export function copyHome(homeDir: string, database: Database, destination: string): void {
  const draft = newDraft(destination);
  try {
    copyFiles(homeDir, draft);
    database.copyTo(join(draft, DATABASE_FILE));
    for (const path of closeToOthers(draft)) syncToDisk(path);
    publish(draft, destination);
    syncToDisk(dirname(destination));
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
}

/** Synced all at once, a large file would hold up every commit on its disk. */
async function syncingAsItGrows(path: string, writing: Promise<void>): Promise<void> {
  const written = Promise.allSettled([writing]);
  try {
    while (!(await Promise.race([written, sleep(SYNC_EVERY_MS)])))
      if (fs.existsSync(path)) await syncInBackground(path);
  } finally {
    await writing;
  }
}

/**
 * The same, for a home that is being played in. Nothing is awaited before the database's copy has
 * begun, so it and the documents are of one moment.
 */
export async function copyLiveHome(
  homeDir: string,
  database: Database,
  destination: string,
): Promise<void> {
  const draft = newDraft(destination);
  try {
    copyFiles(homeDir, draft);
    const copy = join(draft, DATABASE_FILE);
    await syncingAsItGrows(copy, database.copyInBackground(copy));
    for (const path of closeToOthers(draft)) await syncInBackground(path);
    publish(draft, destination);
    await syncInBackground(dirname(destination));
  } finally {
    await fs.promises.rm(draft, { recursive: true, force: true });
  }
}
