import { Catalogue, type Entry, placeholdersOfEntry } from '../../base/text/catalogue.js';
import { LANGUAGES, type Language } from '../../base/text/message.js';
import { type Template, TemplateError, parseTemplate } from '../../base/text/template.js';
import type { ConfigPart, LayeredFile } from './part.js';
import { type ConfigProblem, didYouMean, problemAt } from './problem.js';
import { type Tree, found } from './tree.js';
import type { Reading } from './validate.js';

/** `hall.yml` gives `hall`, `rings/arena.yml` `rings.arena`, `modules/chess/messages.yml` `chess`. */
function prefixOf(path: string): string {
  return path
    .replace(/^lang\/\w+\/|\.yml$/g, '')
    .replace(/^modules\/([^/]+)(\/messages$)?/, '$1')
    .replaceAll('/', '.');
}

function pluralForms(tree: Tree): [one: Tree, other: Tree] | null {
  if (tree.kind !== 'map' || tree.entries.size !== 2) return null;
  const [one, other] = [tree.entries.get('one'), tree.entries.get('other')];
  return one && other ? [one, other] : null;
}

/** The messages in a tree, by their full keys. */
function messagesIn(tree: Tree | undefined, key: string): [string, Tree][] {
  if (!tree) return [];
  if (tree.kind !== 'map' || pluralForms(tree)) return [[key, tree]];
  return [...tree.entries].flatMap(([name, child]) => messagesIn(child, `${key}.${name}`));
}

function messagesOf(files: readonly LayeredFile[], layer: 'shipped' | 'merged'): [string, Tree][] {
  return files
    .filter((file) => file[layer]?.kind !== 'empty')
    .flatMap((file) => messagesIn(file[layer], prefixOf(file.path)));
}

type Complain = (place: Tree, message: string) => void;

/** `allowed` is null for a shipped message, which decides what the placeholders are. */
function readTemplate(tree: Tree, allowed: readonly string[] | null, complain: Complain): Template {
  if (tree.kind !== 'scalar') {
    complain(tree, `expected a text, in quotes if it starts with a symbol${found(tree)}`);
    return [];
  }
  try {
    const template = parseTemplate(tree.text.replace(/\n$/, ''));
    for (const part of template) {
      if (part.kind !== 'placeholder' || !allowed || allowed.includes(part.name)) continue;
      const expected = allowed.map((name) => `{${name}}`).join(', ') || 'none';
      const hint = didYouMean(part.name, allowed);
      complain(tree, `unknown placeholder {${part.name}}, expected ${expected}${hint}`);
    }
    return template;
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    complain(tree, error.message);
    return [];
  }
}

function readEntry(tree: Tree, allowed: readonly string[] | null, complain: Complain): Entry {
  const read = (text: Tree): Template => readTemplate(text, allowed, complain);
  const forms = pluralForms(tree);
  if (forms) return { kind: 'plural', one: read(forms[0]), other: read(forms[1]) };
  if (tree.kind !== 'list') return { kind: 'single', template: read(tree) };
  if (tree.items.length === 0) complain(tree, 'expected at least one text in the list');
  return { kind: 'variants', templates: tree.items.map(read) };
}

function readCatalogue(language: Language, files: readonly LayeredFile[]): Reading<Catalogue> {
  const problems: ConfigProblem[] = [];
  const complainOf =
    (key: string): Complain =>
    (place, message) =>
      void problems.push(problemAt(place, key, message));
  const entries = new Map<string, Entry>();
  const shipped = new Map<string, Tree>();
  for (const [key, tree] of messagesOf(files, 'shipped')) {
    const twin = shipped.get(key);
    if (twin) complainOf(key)(tree, `duplicate key, also at ${twin.file}:${twin.line}`);
    shipped.set(key, tree);
    entries.set(key, readEntry(tree, null, complainOf(key)));
  }
  for (const [key, tree] of messagesOf(files, 'merged')) {
    if (tree === shipped.get(key)) continue;
    const original = entries.get(key);
    if (original) {
      const allowed = placeholdersOfEntry(original);
      entries.set(key, readEntry(tree, allowed, complainOf(key)));
    } else if (!isPluralForm(key, entries)) {
      const hint = didYouMean(key, shipped.keys());
      complainOf(key)(tree, `unknown key, expected a message of data/lang/${language}${hint}`);
    }
  }
  return problems.length > 0 ? problems : { value: new Catalogue(language, entries) };
}

/** A stray key beside `one` and `other` makes them look like messages. Only the stray is wrong. */
function isPluralForm(key: string, entries: ReadonlyMap<string, Entry>): boolean {
  const parent = /^(.+)\.(?:one|other)$/.exec(key)?.[1];
  return parent !== undefined && entries.get(parent)?.kind === 'plural';
}

function readLanguages(files: readonly LayeredFile[]): Reading<Record<Language, Catalogue>> {
  const read = (language: Language): Reading<Catalogue> =>
    readCatalogue(
      language,
      files.filter(({ path }) => isIn(language, path)),
    );
  const [es, en] = [read('es'), read('en')];
  if (!Array.isArray(es) && !Array.isArray(en)) return { value: { es: es.value, en: en.value } };
  return [es, en].filter((reading) => Array.isArray(reading)).flat();
}

function isIn(language: Language, path: string): boolean {
  return path.startsWith(`lang/${language}/`);
}

export const languagesConfig: ConfigPart<Record<Language, Catalogue>> = {
  location: 'lang',
  reads: (path) => LANGUAGES.some((language) => isIn(language, path)),
  read: readLanguages,
};
