import { posix } from 'node:path';
import type { z } from 'zod';
import { identifier } from '../../base/schema.js';
import { type ConfigProblem, problemAt } from './problem.js';
import type { Tree } from './tree.js';
import { type Reading, validate } from './validate.js';

export const MAIN_FILE = 'config.yml';

/** The value now in force. It is another object after each reload. */
export type Setting<Value> = () => Value;

/** A shipped file with the home's file of the same path laid over it. */
export interface LayeredFile {
  /** Relative, with forward slashes, ending in `.yml`. */
  readonly path: string;
  readonly shipped: Tree | undefined;
  readonly merged: Tree;
}

export interface FilePart<Value> {
  /** A file, which is read as empty when it is missing, or a folder. */
  readonly location: string;
  /** The top-level key that it takes, when it shares the main file. */
  readonly section?: string;
  readonly reads: (path: string) => boolean;
  readonly read: (files: readonly LayeredFile[]) => Reading<Value>;
}

export type GetPart = <Value>(part: ConfigPart<Value>) => Value;

/** `file` is relative, as in `rings/foso.yml`. `keyPath` is a list of steps, or dotted. */
export type ReportProblem = (
  file: string,
  keyPath: string | readonly PropertyKey[],
  message: string,
) => void;

export interface DerivedPart<Value> {
  readonly derive: (get: GetPart, report: ReportProblem) => Value;
}

/** Something read from the shipped files and the home's. */
export type ConfigPart<Value> = FilePart<Value> | DerivedPart<Value>;

function oneFile<Value>(path: string, schema: z.ZodType<Value>, keys: string[]): FilePart<Value> {
  const missing: Tree = { file: path, line: 1, kind: 'empty' };
  return {
    location: path,
    reads: (candidate) => candidate === path,
    read: ([file]) => validate(schema, file?.merged ?? missing, keys),
  };
}

/** A top-level key of config.yml. */
export function configSection<Value>(key: string, schema: z.ZodType<Value>): ConfigPart<Value> {
  return { ...oneFile(MAIN_FILE, schema, [key]), section: key };
}

/** A whole file, such as `world.yml`. */
export function configFile<Value>(path: string, schema: z.ZodType<Value>): ConfigPart<Value> {
  return oneFile(path, schema, []);
}

/** Each `<folder>/<id>.yml`: the shipped ones in alphabetical order, then the home's own. */
export function configFolder<Value>(
  folder: string,
  schema: z.ZodType<Value>,
): ConfigPart<ReadonlyMap<string, Value>> {
  const read = (files: readonly LayeredFile[]): Reading<Map<string, Value>> => {
    const values = new Map<string, Value>();
    const problems: ConfigProblem[] = [];
    for (const { path, merged } of files.filter((file) => file.merged.kind !== 'empty')) {
      const id = posix.basename(path, '.yml');
      for (const { message } of identifier.safeParse(id).error?.issues ?? []) {
        problems.push(problemAt({ ...merged, line: 1 }, '', `wrong file name, ${message}`));
      }
      const reading = validate(schema, merged, []);
      if (Array.isArray(reading)) problems.push(...reading);
      else values.set(id, reading.value);
    }
    return problems.length > 0 ? problems : { value: values };
  };
  return { location: folder, reads: (path) => posix.dirname(path) === folder, read };
}

/** A value made from other parts, for checks across files. It stops at a part that is wrong. */
export function derivedConfig<Value>(derive: DerivedPart<Value>['derive']): ConfigPart<Value> {
  return { derive };
}
