import {
  type ConfigCache,
  type ConfigProblem,
  Configuration,
  formatProblem,
} from '../../../src/mud/config/configuration.js';
import type { ConfigPart } from '../../../src/mud/config/part.js';
import { type Files, temporaryHome, writeFiles } from '../../support/homes.js';

/** A shipped folder and a home, side by side, and the ways in which tests read them. */
export function installation(shipped: Files, home: Files, parts: readonly ConfigPart<unknown>[]) {
  const root = temporaryHome();
  const folders = { dataDir: `${root}/data`, homeDir: `${root}/home` };
  writeFiles(folders.dataDir, shipped);
  writeFiles(folders.homeDir, home);
  const worded = (problems: ConfigProblem[]) =>
    problems.map((problem) => formatProblem(problem).replaceAll(`${root}/`, ''));
  return {
    ...folders,
    worded,
    problems() {
      const loaded = Configuration.load(folders, parts);
      return Array.isArray(loaded) ? worded(loaded) : [];
    },
    load(cache?: ConfigCache) {
      const loaded = Configuration.load({ ...folders, cache }, parts);
      if (Array.isArray(loaded)) throw new Error(worded(loaded).join('\n'));
      return loaded;
    },
  };
}
