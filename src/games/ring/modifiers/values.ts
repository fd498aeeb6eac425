import { HOUR, SECOND, formatDuration, parseDuration } from '../../../base/duration.js';
import { refuse } from '../../../base/refusal.js';
import { parseWholeNumber } from '../../../base/words.js';
import type { ValueFormat } from '../rules/hooks.js';

export const noValue: ValueFormat = {
  kind: 'none',
  default: null,
  parse: (text) => (text.trim() === '' ? null : refuse('bad-argument', 'ring.values.none')),
  print: () => '',
};

interface Limits {
  readonly usual: number;
  readonly least: number;
  readonly most: number;
}

function bounded(
  kind: 'number' | 'duration',
  { usual, least, most }: Limits,
  read: (text: string) => number | null,
  write: (value: number) => string,
): ValueFormat {
  const hint = { least: write(least), most: write(most), example: write(usual) };
  return {
    kind,
    default: usual,
    parse(text) {
      const value = text.trim() === '' ? usual : read(text.trim());
      if (value !== null && value >= least && value <= most) return value;
      return refuse('bad-argument', `ring.values.${kind}`, hint);
    },
    print: (value) => write(Number(value)),
  };
}

export function numberValue(limits: Limits): ValueFormat {
  return bounded('number', limits, parseWholeNumber, String);
}

/** How often an event falls, in milliseconds. */
export const intervalValue: ValueFormat = bounded(
  'duration',
  { usual: 30 * SECOND, least: 5 * SECOND, most: HOUR },
  parseDuration,
  formatDuration,
);
