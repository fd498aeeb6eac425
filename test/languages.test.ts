import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { type Catalogue, placeholdersOfEntry } from '../src/base/text/catalogue.js';
import { catalogues } from './support/languages.js';

const SOURCE = join(import.meta.dirname, '../src');
const LITERAL_KEY = /\b(?:msg\(|refuse\(\s*[^,()]+,)\s*'([^']+)'/g;

function signatures({ entries }: Catalogue) {
  return [...entries].map(([key, entry]) => `${key}(${placeholdersOfEntry(entry).join()})`).sort();
}

function keysInSource() {
  return readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      [...readFileSync(join(SOURCE, file), 'utf8').matchAll(LITERAL_KEY)].map(([, key = '']) => ({
        file,
        key,
      })),
    );
}

describe('the shipped languages', () => {
  it('have the same keys and placeholders', () => {
    expect(signatures(catalogues.en)).toEqual(signatures(catalogues.es));
  });

  it('have every key that the source names', () => {
    const used = keysInSource();
    expect(used.map(({ key }) => key)).toContain('common.all-of');
    expect(used.filter(({ key }) => !catalogues.es.has(key))).toEqual([]);
  });
});
