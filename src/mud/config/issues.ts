import { z } from 'zod';

export type Issue = z.core.$ZodIssue;

const ONE_OF = 'expected one of ';
const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'a text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a group of keys',
  record: 'a group of keys',
};

/** The keys that a group takes: its fields, or the words of a fixed list. */
function keysOf(schema: unknown): readonly unknown[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  return schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum
    ? schema.keyType.options
    : [];
}

/** An operator's words for the issues that a schema does not word itself. */
export function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return ONE_OF + issue.values.map(String).join(', ');
    case 'unrecognized_keys':
      return ONE_OF + keysOf(issue.inst).join(', ');
    default:
      return undefined;
  }
}

export function choicesIn({ message }: Issue): string[] {
  return message.startsWith(ONE_OF) ? message.slice(ONE_OF.length).split(', ') : [];
}
