import { suggest } from '../../base/suggest.js';

export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface ConfigProblem extends Place {
  /** The dotted path as it is written in the file. Empty when the whole file or line is at fault. */
  readonly key: string;
  readonly message: string;
}

export function problemAt({ file, line }: Place, key: string, message: string): ConfigProblem {
  return { file, line, key, message };
}

export function formatProblem({ file, line, key, message }: ConfigProblem): string {
  const text = `${file}:${line}: ${key === '' ? '' : `${key}: `}${message}`;
  // Keys and file names are quoted from the operator's files and end up on terminals.
  return text.replace(/\p{Cc}/gu, '?');
}

/** The tail of a message about a name that nothing knows. Empty when no other name is close. */
export function didYouMean(written: string, known: Iterable<string>): string {
  const closest = suggest(written, known);
  return closest === null ? '' : ` (did you mean "${closest}"?)`;
}

export function unknownKey(written: string, known: readonly string[]): string {
  return `unknown key, expected one of ${known.join(', ')}${didYouMean(written, known)}`;
}

export function expectedOneOf(ids: readonly string[]): string {
  return ids.length === 0 ? 'there is none to choose from' : `expected one of ${ids.join(', ')}`;
}
