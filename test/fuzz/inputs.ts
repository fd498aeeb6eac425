import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/base/lists.js';
import type { MatchRecord } from '../../src/games/engine/record.js';
import { type Rng, pick, shuffled } from '../../src/games/engine/rng.js';

/** A few thousand in `npm test`, and a million in `npm run fuzz`. */
const INPUTS = Number(process.env.FUZZ_INPUTS ?? 4000);

/** One parser's part of the inputs. The shares add up to 100. */
export function share(percent: number) {
  return Math.ceil((INPUTS * percent) / 100);
}

/** Gives every item once, in a random order, before it gives any again. */
export function dealer<Item>(rng: Rng, items: readonly Item[]) {
  let left: Item[] = [];
  return () => (left.length > 0 ? left : (left = shuffled(rng, items))).pop()!;
}

/** What has broken other parsers. */
const AWKWARD = [
  ...[
    '',
    ' ',
    '0',
    '-1',
    '1e3',
    '0.4',
    '1.500k',
    '9'.repeat(30),
    '4294967296',
    'NaN',
    'todo',
    'null',
  ],
  ...[
    '__proto__',
    'constructor',
    'toString',
    '%player%',
    '${x}',
    '{name}',
    '{red:',
    '`',
    '"',
    "'",
    '\\',
  ],
  ...[
    '=',
    ',',
    ':',
    ';',
    '+',
    '-',
    '/',
    '#',
    '*',
    '(',
    '[',
    '¿',
    'ñ',
    'İ',
    'ß',
    '٣',
    '😀',
    '\u0301',
    '\ud800',
  ],
  ...['a1', 'z99', 'si', 'no', 'x'.repeat(300)],
];

/** `text` after one to three random changes, which may bring in one of `words`. */
export function mutated(rng: Rng, text: string, words: readonly string[] = AWKWARD): string {
  return range(1 + rng.below(3)).reduce((current) => {
    const at = rng.below(current.length + 1);
    const [before, after] = [current.slice(0, at), current.slice(at)];
    const piece = pick(rng, rng.below(2) === 0 ? words : AWKWARD);
    return pick(rng, [
      before + piece + after,
      before + after.slice(1),
      before + String.fromCharCode(32 + rng.below(95)) + after.slice(1),
      `${current} ${piece}`,
      current.replace(/\S+$/, () => piece),
      current.replace(/\d+/, () => piece),
      current.toUpperCase(),
      before,
    ]);
  }, text);
}

/** `value` with one thing somewhere inside it changed, removed or repeated. */
export function mutatedJson(rng: Rng, value: unknown): unknown {
  const keys = value instanceof Object ? Object.keys(value) : [];
  if (keys.length === 0 || rng.below(8) === 0) {
    const near = typeof value === 'string' ? mutated(rng, value) : Number(value) + rng.below(5) - 2;
    return pick(rng, [
      near,
      near,
      null,
      true,
      -1,
      0.5,
      2 ** 53,
      pick(rng, AWKWARD),
      [],
      {},
      [value],
    ]);
  }
  const entries = Object.entries(value as object);
  const index = rng.below(entries.length);
  const [key, inner] = entries[index]!;
  const changed = pick(rng, [0, 0, 0, 1, 2]);
  const replacement: [string, unknown][] =
    changed === 0
      ? [[key, mutatedJson(rng, inner)]]
      : changed === 1
        ? []
        : [
            [key, inner],
            [`${key}2`, inner],
          ];
  const result = entries.toSpliced(index, 1, ...replacement);
  return Array.isArray(value) ? result.map(([, item]) => item) : Object.fromEntries(result);
}

/** A real record of every game. */
export function storedRecords(): MatchRecord[] {
  const folder = join(import.meta.dirname, '../games');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /playthrough-\d+\.json$/.test(path))
    .sort()
    .map((path) => JSON.parse(readFileSync(join(folder, path), 'utf8')));
}
