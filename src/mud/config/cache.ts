import { statSync } from 'node:fs';
import type { FilePart } from './part.js';
import type { Reading } from './validate.js';
import { type YamlFile, readYamlFile } from './yaml-file.js';

interface KeptReading {
  readonly sources: readonly YamlFile[];
  readonly reading: Reading<unknown>;
}

/** Saves the work of reading shipped files again. Servers in one process may share one. */
export class ConfigCache {
  private readonly files = new Map<string, { stamp: string; parsed: YamlFile }>();
  private readonly readings = new WeakMap<FilePart<unknown>, KeptReading>();

  file(file: string): YamlFile {
    const stats = statSync(file, { throwIfNoEntry: false });
    const stamp = [stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs].join();
    const kept = this.files.get(file);
    if (kept?.stamp === stamp) return kept.parsed;
    const parsed = readYamlFile(file);
    this.files.set(file, { stamp, parsed });
    return parsed;
  }

  /** What `read` gave the last time that `part` was made from these very files. */
  reading(
    part: FilePart<unknown>,
    sources: readonly YamlFile[],
    read: () => Reading<unknown>,
  ): Reading<unknown> {
    const kept = this.readings.get(part);
    const isFresh =
      kept?.sources.length === sources.length &&
      kept.sources.every((source, index) => source === sources[index]);
    if (isFresh) return kept.reading;
    const reading = read();
    this.readings.set(part, { sources, reading });
    return reading;
  }
}
