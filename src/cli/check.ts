import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadConfiguration } from './home.js';

/** Validates the configuration, the world and the languages, and changes nothing. */
export function check(home: string): void {
  const homeDir = resolve(home);
  loadConfiguration(homeDir);
  console.log(
    existsSync(homeDir)
      ? `The configuration, world and languages of ${homeDir} are valid.`
      : `${homeDir} does not exist yet. The shipped configuration, world and languages are valid.`,
  );
}
