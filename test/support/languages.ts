import { join } from 'node:path';
import type { Language } from '../../src/base/text/message.js';
import { type Display, type Output, render } from '../../src/base/text/output.js';
import { ConfigCache, Configuration, formatProblem } from '../../src/mud/config/configuration.js';
import { languagesConfig } from '../../src/mud/config/languages.js';
import { SHIPPED_DATA_DIR } from '../../src/mud/config/paths.js';

/** For every test that loads the shipped files, so that they are parsed once. */
export const sharedConfigCache = new ConfigCache();

function loadShipped() {
  const homeDir = join(SHIPPED_DATA_DIR, 'no-such-home');
  const sources = { dataDir: SHIPPED_DATA_DIR, homeDir, cache: sharedConfigCache };
  const loaded = Configuration.load(sources, [languagesConfig]);
  if (Array.isArray(loaded)) throw new Error(loaded.map(formatProblem).join('\n'));
  return loaded.setting(languagesConfig)();
}

export const catalogues = loadShipped();

export interface DisplayOptions extends Partial<Omit<Display, 'catalogue'>> {
  readonly language?: Language;
}

export function displayFor({ language = 'es', ...options }: DisplayOptions = {}): Display {
  const { width = 80, color = false, unicode = true, reader = false } = options;
  return { catalogue: catalogues[language], width, color, unicode, reader };
}

/** What a player would read, with rows joined by line feeds. */
export function shown(output: Output, options?: DisplayOptions): string {
  return render(output, displayFor(options)).join('\n');
}
