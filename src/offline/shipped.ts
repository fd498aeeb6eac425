// The files of data/ and of game packages, each read when first needed. No home is laid over them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { Refusal } from '../base/refusal.js';
import { RefusedError } from '../base/refused-error.js';
import type { Catalogue } from '../base/text/catalogue.js';
import type { Language } from '../base/text/message.js';
import { languagesConfig } from '../mud/config/languages.js';
import { Layer } from '../mud/config/layer.js';
import type { FilePart } from '../mud/config/part.js';
import { SHIPPED_DATA_DIR } from '../mud/config/paths.js';
import { formatProblem } from '../mud/config/problem.js';
import { readYamlFile } from '../mud/config/yaml-file.js';

const dataDirs = [SHIPPED_DATA_DIR];
const catalogues = new Map<Language, Catalogue>();

export function shippedFile(path: string, dataDir: string = SHIPPED_DATA_DIR): unknown {
  return parse(readFileSync(join(dataDir, `${path}.yml`), 'utf8'));
}

export function addLanguagesOf(dataDir: string): void {
  dataDirs.push(dataDir);
  catalogues.clear();
}

export function shippedCatalogue(language: Language): Catalogue {
  const known = catalogues.get(language);
  if (known) return known;
  const layer = new Layer(dataDirs, (file) => readYamlFile(file));
  const paths = [...layer.filesUnder('lang').keys()];
  const files = paths
    .filter((path) => path.startsWith(`lang/${language}/`))
    .flatMap((path) => {
      const tree = layer.open(path)?.tree;
      return tree ? [{ path, shipped: tree, merged: tree }] : [];
    });
  const reading = (languagesConfig as FilePart<Record<Language, Catalogue>>).read(files);
  if (Array.isArray(reading)) throw new Error(reading.map(formatProblem).join('\n'));
  catalogues.set(language, reading.value[language]);
  return reading.value[language];
}

/** The value, unless it is a refusal, which is thrown in English. */
export function accepted<Value>(value: Value | Refusal): Value {
  if (!(value instanceof Refusal)) return value;
  throw new RefusedError(value.code, shippedCatalogue('en').plain(value.message));
}
