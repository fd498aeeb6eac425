import { type Style, parseStyle } from './style.js';

/** `{name}`; `{#amount}` groups thousands; lists: `{|items}` "a, b o c", `{,items}`, `{+items}`. */
const FORMS = { '': 'plain', '#': 'grouped', '|': 'or', ',': 'commas', '+': 'spaces' } as const;
export type PlaceholderForm = (typeof FORMS)[keyof typeof FORMS];

export type TemplatePart =
  | { readonly kind: 'text'; readonly text: string; readonly style: Style | undefined }
  | {
      readonly kind: 'placeholder';
      readonly name: string;
      readonly form: PlaceholderForm;
      /** It may hold people's names, to be read and not typed. */
      readonly namesPeople: boolean;
      readonly style: Style | undefined;
    }
  /** A command with placeholders. It is a link only if numbers fill them all. */
  | { readonly kind: 'command'; readonly parts: Template };

export type Template = readonly TemplatePart[];

export class TemplateError extends Error {}

/** How a command to type stands out: `listar` between backquotes. */
export const COMMAND_STYLE: Style = { color: 'cyan' };

/** A pattern to fill in, a piece of a command, or an example with a made-up name or amount. */
const NOT_TO_SEND = /[<[=|?;"]|\.\.\.| .*[\dA-Z]|\d /;

/** The parts between two backquotes, as a link where they are a whole line to type. */
function asCommand(parts: Template): Template {
  const words = parts.map((part) => (part.kind === 'text' ? part.text : '')).join('');
  if (NOT_TO_SEND.test(words) || !/\p{L}|\d/u.test(words)) return parts;
  if (parts.some(({ kind }) => kind !== 'text')) return [{ kind: 'command', parts }];
  return parts.map((part) =>
    part.kind === 'text' ? { ...part, style: { ...part.style, link: words } } : part,
  );
}

/** The placeholders that names of people go in. `value` is a field, or a cell of a table. */
const PEOPLE = new Set(
  `name names actor target host guests rival rivals mates player who winner victims king
  by from to first second subject value`.split(/\s+/),
);

const TOKEN = /\{([#|,+]?)([a-zA-Z]\w*)\}|\{([a-z -]+):|[{}`]|[^{}`]+/g;

/** Reads text with placeholders, `commands` and styled stretches such as `{bold red:{name} cae}`. */
export function parseTemplate(source: string): Template {
  const parts: TemplatePart[] = [];
  const open: { closer: string; style: Style; start: number }[] = [];
  for (const [token, form, name, styleWords] of source.matchAll(TOKEN)) {
    const style = open.at(-1)?.style;
    if (name !== undefined) {
      const namesPeople = PEOPLE.has(name) && !open.some(({ closer }) => closer === '`');
      parts.push({
        kind: 'placeholder',
        name,
        form: FORMS[form as keyof typeof FORMS],
        namesPeople,
        style,
      });
    } else if (styleWords !== undefined) {
      const added = parseStyle(styleWords);
      if (!added) throw new TemplateError(`"${styleWords}" is not a style`);
      open.push({ closer: '}', style: { ...style, ...added }, start: parts.length });
    } else if (token === open.at(-1)?.closer) {
      const start = open.pop()?.start ?? 0;
      if (token === '`') parts.push(...asCommand(parts.splice(start)));
    } else if (token === '`') {
      open.push({ closer: '`', style: { ...style, ...COMMAND_STYLE }, start: parts.length });
    } else if (token === '{' || token === '}') {
      throw new TemplateError(`"${token}" is not part of a {placeholder} or a {style:text}`);
    } else {
      parts.push({ kind: 'text', text: token, style });
    }
  }
  const unclosed = open.at(-1);
  if (unclosed) throw new TemplateError(`a closing ${unclosed.closer} is missing`);
  return parts;
}

export function placeholdersOf(template: Template): string[] {
  return template.flatMap((part) => {
    if (part.kind === 'command') return placeholdersOf(part.parts);
    return part.kind === 'placeholder' ? part.name : [];
  });
}
