import { itemAt } from '../lists.js';
import { type Line, plainText, type Span, span, styled } from './line.js';
import type { Language, Param, Params, Text } from './message.js';
import { layered } from './style.js';
import { type PlaceholderForm, placeholdersOf, type Template } from './template.js';

/** One key of a language file. */
export type Entry =
  | { readonly kind: 'single'; readonly template: Template }
  /** Chosen by the `count` parameter. */
  | { readonly kind: 'plural'; readonly one: Template; readonly other: Template }
  /** Ways to say the same thing, chosen by the `variant` parameter, which may be any whole number. */
  | { readonly kind: 'variants'; readonly templates: readonly Template[] };

/** The parameters that an entry is sure to be given, in alphabetical order. */
export function placeholdersOfEntry(entry: Entry): string[] {
  const names =
    entry.kind === 'plural'
      ? ['count', ...placeholdersOf([...entry.one, ...entry.other])]
      : placeholdersOf(entry.kind === 'single' ? entry.template : entry.templates.flat());
  return [...new Set(names)].sort();
}

function choose(entry: Entry, params: Params): Template {
  switch (entry.kind) {
    case 'single':
      return entry.template;
    case 'plural':
      return params.count === 1 ? entry.one : entry.other;
    case 'variants': {
      const variant = typeof params.variant === 'number' ? Math.abs(params.variant) : 0;
      return itemAt(entry.templates, variant % entry.templates.length);
    }
  }
}

function splitLines(spans: Line): Line[] {
  if (!spans.some(({ text }) => text.includes('\n'))) return [spans];
  let current: Span[] = [];
  const lines = [current];
  for (const { text, style } of spans) {
    text.split('\n').forEach((piece, index) => {
      if (index > 0) lines.push((current = []));
      current.push(span(piece, style));
    });
  }
  return lines;
}

function isList(param: Param): param is readonly Param[] {
  return Array.isArray(param);
}

/** Some people's names, and the message that shows one of them, as `{name}`, with its mark. */
export interface NameMarks {
  readonly names: ReadonlySet<string>;
  readonly key: string;
}

/** The sentences of one language. A missing key or parameter is a bug, and throws. */
export class Catalogue {
  private readonly numbers: Intl.NumberFormat;
  private readonly allOf: Intl.ListFormat;
  private readonly oneOf: Intl.ListFormat;

  constructor(
    readonly language: Language,
    readonly entries: ReadonlyMap<string, Entry>,
    private readonly marks?: NameMarks & { readonly unmarked: Catalogue },
  ) {
    this.numbers = new Intl.NumberFormat(language, { useGrouping: true });
    this.allOf = new Intl.ListFormat(language, { type: 'conjunction' });
    this.oneOf = new Intl.ListFormat(language, { type: 'disjunction' });
  }

  /** The same sentences, with these names marked wherever a person reads them. */
  marking(marks: NameMarks): Catalogue {
    return new Catalogue(this.language, this.entries, { ...marks, unmarked: this });
  }

  has(key: string): boolean {
    return this.entries.has(key);
  }

  /** A text that has no line breaks. */
  line(text: Text): Line {
    if ('verbatim' in text) {
      const words = text.verbatim;
      const chosen = typeof words === 'string' ? words : (words[this.language] ?? words.es);
      return [span(chosen.replace(/\n+$/, ''), text.style)];
    }
    const { key, params = {}, otherwise = key } = text;
    const entry = this.entries.get(key) ?? this.entries.get(otherwise);
    if (!entry) throw new Error(`No message "${key}" in language "${this.language}"`);
    return this.fill(choose(entry, params), key, params);
  }

  lines(text: Text): Line[] {
    return splitLines(this.line(text));
  }

  /** For programs and for lines to type, so no name is marked. */
  plain(text: Text): string {
    return plainText((this.marks?.unmarked ?? this).line(text));
  }

  private fill(template: Template, key: string, params: Params): Line {
    const spans: Span[] = [];
    for (const part of template) {
      if (part.kind === 'text') {
        spans.push(part);
      } else if (part.kind === 'command') {
        const words = this.fill(part.parts, key, params);
        // Any string may be a player's, and what a player wrote is never a link.
        const isOurs = placeholdersOf(part.parts).every((name) => typeof params[name] === 'number');
        spans.push(...(isOurs ? styled(words, { link: plainText(words) }) : words));
      } else {
        const value = Object.hasOwn(params, part.name) ? params[part.name] : undefined;
        if (value === undefined) throw new Error(`Message "${key}" needs {${part.name}}`);
        for (const each of this.insert(value, part.form, part.namesPeople))
          spans.push(part.style ? span(each.text, layered(part.style, each.style)) : each);
      }
    }
    return spans;
  }

  private insert(param: Param, form: PlaceholderForm, namesPeople: boolean): Line {
    if (typeof param === 'string') {
      const { marks } = this;
      return namesPeople && marks?.names.has(param)
        ? marks.unmarked.line({ key: marks.key, params: { name: param } })
        : [span(param)];
    }
    if (typeof param === 'number') {
      return [span(form === 'grouped' ? this.numbers.format(param) : String(param))];
    }
    if (!isList(param)) return this.line(param);
    const items = param.map((item) => this.insert(item, form, namesPeople));
    if (items.length === 1) return itemAt(items, 0);
    if (form === 'commas' || form === 'spaces') {
      const gap = span(form === 'commas' ? ', ' : ' ');
      return items.flatMap((item, index) => (index === 0 ? item : [gap, ...item]));
    }
    // Intl sees the words, since Spanish says "Ana e Inés" and "siete u ocho".
    const worded = items.filter((item) => plainText(item) !== '');
    const parts = (form === 'or' ? this.oneOf : this.allOf).formatToParts(worded.map(plainText));
    let next = 0;
    return parts.flatMap(({ type, value }) =>
      type === 'element' ? itemAt(worded, next++) : span(value),
    );
  }
}
