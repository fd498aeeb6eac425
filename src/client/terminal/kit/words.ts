import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { Catalogue, type Entry } from '../../../base/text/catalogue.js';
import type { Line } from '../../../base/text/line.js';
import { type Language, type Params, msg } from '../../../base/text/message.js';
import { parseTemplate } from '../../../base/text/template.js';

export type Words = (key: string, params?: Params) => Line;

/** Reads one shipped language file, whose top-level sentences are all that a window says. */
export function loadWords(file: string, language: Language): Words {
  const path = new URL(`../../../../data/lang/${language}/${file}.yml`, import.meta.url);
  const written = parse(readFileSync(path, 'utf8')) as Record<string, unknown>;
  const entries = new Map<string, Entry>();
  for (const [key, text] of Object.entries(written)) {
    if (typeof text !== 'string') continue;
    entries.set(key, { kind: 'single', template: parseTemplate(text) });
  }
  const catalogue = new Catalogue(language, entries);
  return (key, params) => catalogue.line(msg(key, params));
}
