// Building blocks for configuration and match options. Each is a two-way codec, so one schema both
// reads what an operator wrote and writes it back into a match record.
import { z } from 'zod';
import { formatDuration, parseDuration } from './duration.js';
import type { Wording } from './text/message.js';
import { type Style, formatStyle, parseStyle } from './text/style.js';
import { parseYesNo } from './words.js';

export function toKebabCase(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function toCamelCase(key: string): string {
  return key.replace(/-([a-z])/g, (_match, letter: string) => letter.toUpperCase());
}

function renameKeys(source: object, rename: (key: string) => string): Record<string, unknown> {
  return Object.fromEntries(Object.entries(source).map(([key, value]) => [rename(key), value]));
}

/** A group of known keys: `turn-time` in files, `turnTime` in code. Other keys are errors. */
export function section<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape, z.core.$strict>>> {
  const known = Object.keys(shape).map(toKebabCase).join(', ');
  const fields = z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? `expected one of ${known}` : undefined),
  });
  const written = z.record(z.string(), z.unknown(), { error: `expected the keys ${known}` });
  return z.codec(written, fields, {
    decode: (value) => renameKeys(value, toCamelCase) as z.input<typeof fields>,
    encode: (value) => renameKeys(value, toKebabCase),
  });
}

/** A single value with its own notation. `parse` gives null for what it cannot read. */
export function scalar<Value>(
  expected: string,
  parse: (text: string) => Value | null,
  format: (value: Value) => string | number | boolean,
): z.ZodType<Value> {
  const message = `expected ${expected}`;
  const written = z.union([z.string(), z.number(), z.boolean()], { error: message });
  return z.codec(written, z.custom<Value>(), {
    decode(input, context) {
      const value = parse(String(input));
      if (value !== null) return value;
      context.issues.push({ code: 'custom', message, input });
      return z.NEVER;
    },
    encode: format,
  });
}

/** Milliseconds. */
export const duration: z.ZodType<number> = scalar(
  'a duration with its unit, such as 1500ms, 20s, 5m or 1h30m',
  parseDuration,
  formatDuration,
);

export const positiveDuration: z.ZodType<number> = duration.refine((ms) => ms > 0, {
  error: 'expected a duration longer than zero',
});

export const flag: z.ZodType<boolean> = scalar('true or false', parseYesNo, (value) => value);

export function wholeNumber(least: number, most: number = 10 ** 12): z.ZodType<number> {
  const parse = (text: string): number | null => {
    const value = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
    return value >= least && value <= most ? value : null;
  };
  return scalar(`a whole number from ${least} to ${most}`, parse, (value) => value);
}

/** Lower-case words joined by hyphens, which players can type. */
export const identifier: z.ZodType<string> = z
  .string()
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'expected lower-case letters, digits and hyphens');

export const style: z.ZodType<Style> = scalar(
  'a style such as "red", "bold bright-yellow", "black on-white" or "plain"',
  parseStyle,
  formatStyle,
);

export type { Wording };

export const wording: z.ZodType<Wording> = z.union(
  [z.string().min(1), z.strictObject({ es: z.string().min(1), en: z.string().min(1).optional() })],
  { error: 'expected a text, or one under "es" and one under "en"' },
);
