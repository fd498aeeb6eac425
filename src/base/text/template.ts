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
      readonly style: Style | undefined;
    };

export type Template = readonly TemplatePart[];

export class TemplateError extends Error {}

/** How a command to type stands out: `listar` between backquotes. */
export const COMMAND_STYLE: Style = { color: 'cyan' };

const TOKEN = /\{([#|,+]?)([a-zA-Z]\w*)\}|\{([a-z -]+):|[{}`]|[^{}`]+/g;

/** Reads text with placeholders, `commands` and styled stretches such as `{bold red:{name} cae}`. */
export function parseTemplate(source: string): Template {
  const parts: TemplatePart[] = [];
  const open: { closer: string; style: Style }[] = [];
  for (const [token, form, name, styleWords] of source.matchAll(TOKEN)) {
    const style = open.at(-1)?.style;
    if (name !== undefined) {
      parts.push({ kind: 'placeholder', name, form: FORMS[form as keyof typeof FORMS], style });
    } else if (styleWords !== undefined) {
      const added = parseStyle(styleWords);
      if (!added) throw new TemplateError(`"${styleWords}" is not a style`);
      open.push({ closer: '}', style: { ...style, ...added } });
    } else if (token === open.at(-1)?.closer) {
      open.pop();
    } else if (token === '`') {
      open.push({ closer: '`', style: { ...style, ...COMMAND_STYLE } });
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
  return template.flatMap((part) => (part.kind === 'placeholder' ? part.name : []));
}
