import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Configuration, formatProblem } from '../mud/config/configuration.js';
import { SHIPPED_DATA_DIR } from '../mud/config/paths.js';
import { documentProblems } from './documents.js';
import { Failure } from './failure.js';
import { CONFIG_PARTS } from './wiring/manifest.js';

/** What would keep a server from starting on a home, the database apart. It changes nothing. */
export function fileProblems(homeDir: string): string[] {
  const loaded = Configuration.load({ dataDir: SHIPPED_DATA_DIR, homeDir }, CONFIG_PARTS);
  return [
    ...(Array.isArray(loaded) ? loaded.map(formatProblem) : []),
    ...documentProblems(homeDir),
  ];
}

/** Validates the configuration, the world, the languages and the documents. */
export function check(home: string): void {
  const homeDir = resolve(home);
  const problems = fileProblems(homeDir);
  if (problems.length > 0) throw new Failure(problems.join('\n'));
  console.log(
    existsSync(homeDir)
      ? `The configuration, world and languages of ${homeDir} are valid.`
      : `${homeDir} does not exist yet. The shipped configuration, world and languages are valid.`,
  );
}
