// The cloth of a single-zero table, and every bet that it takes.
import { range } from '../../../base/lists.js';

export const POCKETS = 37;
export const HIGHEST = POCKETS - 1;
export const COLUMNS = 3;
export const STREETS = HIGHEST / COLUMNS;
export const DOZEN = 12;
const HALF = HIGHEST / 2;
const REDS = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

export type Colour = 'red' | 'black' | 'green';
export type Kind =
  'straight' | 'split' | 'street' | 'corner' | 'line' | 'dozen' | 'column' | 'evenChance';

export interface Wager {
  readonly kind: Kind;
  /** Its one stable spelling. */
  readonly word: string;
  /** In rising order. */
  readonly numbers: readonly number[];
}

export function colourOf(number: number): Colour {
  if (number === 0) return 'green';
  return REDS.includes(number) ? 'red' : 'black';
}

function run(first: number, count: number): number[] {
  return range(count).map((step) => first + step);
}

const NUMBERS = run(1, HIGHEST);
const columnOf = (number: number): number => (number - 1) % COLUMNS;
const hasRight = (number: number): boolean => columnOf(number) < COLUMNS - 1;
const hasBelow = (number: number): boolean => number + COLUMNS <= HIGHEST;
const STREET_STARTS = NUMBERS.filter((number) => columnOf(number) === 0);

function split(numbers: number[]): Wager {
  return { kind: 'split', word: numbers.join('-'), numbers };
}

function corner(numbers: number[]): Wager {
  return { kind: 'corner', word: `cuadro ${numbers.join(' ')}`, numbers };
}

function evenChance(word: string, covers: (number: number) => boolean): Wager {
  return { kind: 'evenChance', word, numbers: NUMBERS.filter(covers) };
}

/** In their order along the cloth. */
export const EVEN_CHANCES: readonly Wager[] = [
  evenChance('falta', (number) => number <= HALF),
  evenChance('par', (number) => number % 2 === 0),
  evenChance('rojo', (number) => colourOf(number) === 'red'),
  evenChance('negro', (number) => colourOf(number) === 'black'),
  evenChance('impar', (number) => number % 2 === 1),
  evenChance('pasa', (number) => number > HALF),
];

export const DOZENS: readonly Wager[] = range(HIGHEST / DOZEN).map((index) => ({
  kind: 'dozen',
  word: `docena ${index + 1}`,
  numbers: run(index * DOZEN + 1, DOZEN),
}));

export const COLUMN_BETS: readonly Wager[] = range(COLUMNS).map((index) => ({
  kind: 'column',
  word: `columna ${index + 1}`,
  numbers: NUMBERS.filter((number) => columnOf(number) === index),
}));

/** The zero touches the whole first street, so it has its splits, two trios and a corner. */
export const WAGERS: readonly Wager[] = [
  ...range(POCKETS).map((number): Wager => ({
    kind: 'straight',
    word: `${number}`,
    numbers: [number],
  })),
  ...NUMBERS.filter(hasRight).map((number) => split([number, number + 1])),
  ...NUMBERS.filter(hasBelow).map((number) => split([number, number + COLUMNS])),
  ...run(1, COLUMNS).map((number) => split([0, number])),
  ...STREET_STARTS.map((first): Wager => ({
    kind: 'street',
    word: `calle ${first}`,
    numbers: run(first, COLUMNS),
  })),
  ...run(1, 2).map((first): Wager => ({
    kind: 'street',
    word: `calle 0 ${first} ${first + 1}`,
    numbers: [0, ...run(first, 2)],
  })),
  ...NUMBERS.filter(hasRight)
    .filter(hasBelow)
    .map((first) => corner([...run(first, 2), ...run(first + COLUMNS, 2)])),
  corner(run(0, COLUMNS + 1)),
  ...STREET_STARTS.filter(hasBelow).map((first): Wager => ({
    kind: 'line',
    word: `seisena ${first}`,
    numbers: run(first, 2 * COLUMNS),
  })),
  ...DOZENS,
  ...COLUMN_BETS,
  ...EVEN_CHANCES,
];
