import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { LowSync, type SyncAdapter } from 'lowdb';
import { z } from 'zod';

const FORMAT = 1;
const OWNER_ONLY = 0o600;
const envelope = z.object({ format: z.int().positive(), data: z.unknown() });

/** A value kept in a JSON file. */
export interface Document<Value> {
  readonly value: Value;
  /** On disk when it returns. When it throws, the value is still the old one. */
  update(next: Value): void;
}

export class DocumentError extends Error {
  constructor(
    readonly file: string,
    reason: string,
  ) {
    super(`${file} ${reason}`);
  }
}

function describe(error: unknown): string {
  if (!(error instanceof z.ZodError)) return error instanceof Error ? error.message : String(error);
  const [issue] = error.issues;
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
}

function syncFolder(folder: string): void {
  // Windows cannot open a folder.
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(folder, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** After a crash or a power cut, the file holds either the old text or the new. */
function replaceFile(path: string, text: string): void {
  const folder = dirname(path);
  const firstCreated = fs.mkdirSync(folder, { recursive: true });
  if (firstCreated !== undefined) syncFolder(dirname(firstCreated));
  const draft = `${path}.tmp`;
  const descriptor = fs.openSync(draft, 'w', OWNER_ONLY);
  try {
    fs.writeFileSync(descriptor, text);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
  fs.renameSync(draft, path);
  syncFolder(folder);
}

/** lowdb would take a bare 0, '' or false for a missing file. */
interface Boxed<Value> {
  readonly value: Value;
}

/** lowdb's own adapters never sync. */
class DurableFile<Value> implements SyncAdapter<Boxed<Value>> {
  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<Value>,
  ) {}

  read(): Boxed<Value> | null {
    try {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(fs.readFileSync(this.path));
      const { format, data } = envelope.parse(JSON.parse(text));
      if (format === FORMAT) return { value: this.schema.parse(data) };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      const advice = 'It has not been changed: repair it or restore a backup.';
      throw new DocumentError(this.path, `cannot be read (${describe(error)}). ${advice}`);
    }
    throw new DocumentError(this.path, 'was written by a newer Palenque: upgrade to open it.');
  }

  write({ value }: Boxed<Value>): void {
    try {
      const stored = { format: FORMAT, data: this.schema.encode(value) };
      replaceFile(this.path, `${JSON.stringify(stored, null, 2)}\n`);
    } catch (error) {
      throw new DocumentError(this.path, `could not be written (${describe(error)}).`);
    }
  }
}

/** `schema` reads and writes, so it may hold codecs but no one-way transform. */
export function openDocument<Value>(
  path: string,
  schema: z.ZodType<Value>,
  initial: Value,
): Document<Value> {
  const database = new LowSync(new DurableFile(path, schema), { value: initial });
  database.read();
  return {
    get value() {
      return database.data.value;
    },
    update(next) {
      const previous = database.data;
      database.data = { value: next };
      try {
        database.write();
      } catch (error) {
        database.data = previous;
        throw error;
      }
    },
  };
}
