import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LowSync, type SyncAdapter } from 'lowdb';
import { z } from 'zod';
import { codeOf, replaceFile } from './files.js';

/** Takes the data of any document, known by its file's name, from one format to the next. */
export type DocumentStep = (data: unknown, name: string) => unknown;

/** Steps are only ever appended. The first leads from format 1 to format 2. */
export const DOCUMENT_STEPS: readonly DocumentStep[] = [];

const FORMAT = DOCUMENT_STEPS.length + 1;
const envelope = z.object({ format: z.int().positive(), data: z.unknown() });
type Envelope = z.output<typeof envelope>;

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

function readJson(path: string): unknown {
  return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
}

function unreadable(path: string, error: unknown): DocumentError {
  const advice = 'It has not been changed: repair it or restore a backup.';
  return new DocumentError(path, `cannot be read (${describe(error)}). ${advice}`);
}

function newer(path: string): DocumentError {
  return new DocumentError(path, 'was written by a newer Palenque: upgrade to open it.');
}

function store(path: string, stored: Envelope): void {
  replaceFile(path, `${JSON.stringify(stored, null, 2)}\n`);
}

export interface DocumentSurvey {
  /** The JSON files that do not parse. */
  readonly damaged: readonly DocumentError[];
  /** One for each document in an older format: it writes the document in the current one. */
  readonly upgrades: readonly (() => void)[];
}

/** Reads a home's documents and changes none. Throws if one is newer, or if a step fails. */
export function surveyDocuments(home: string, steps: readonly DocumentStep[]): DocumentSurvey {
  const format = steps.length + 1;
  const damaged: DocumentError[] = [];
  const upgrades: (() => void)[] = [];
  for (const name of readdirSync(home).filter((each) => each.endsWith('.json'))) {
    const path = join(home, name);
    let stored: Envelope | undefined;
    try {
      stored = envelope.safeParse(readJson(path)).data;
    } catch (error) {
      damaged.push(unreadable(path, error));
    }
    if (!stored || stored.format === format) continue;
    if (stored.format > format) throw newer(path);
    try {
      const pending = steps.slice(stored.format - 1);
      const data = pending.reduce((older, step) => step(older, name), stored.data);
      upgrades.push(() => store(path, { format, data }));
    } catch (error) {
      throw unreadable(path, error);
    }
  }
  return { damaged, upgrades };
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
      const { format, data } = envelope.parse(readJson(this.path));
      if (format <= FORMAT) return { value: this.schema.parse(data) };
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return null;
      throw unreadable(this.path, error);
    }
    throw newer(this.path);
  }

  write({ value }: Boxed<Value>): void {
    try {
      store(this.path, { format: FORMAT, data: this.schema.encode(value) });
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
