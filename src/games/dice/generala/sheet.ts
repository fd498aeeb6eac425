// The score sheet: its rows, and what five dice are worth in each.
import { itemAt, sum } from '../../../base/lists.js';
import { type Text, msg } from '../../../base/text/message.js';
import { type Die, countOf } from '../../kit/dice.js';

export const DICE = 5;

export const NUMBER_ROWS = ['unos', 'doses', 'treses', 'cuatros', 'cincos', 'seises'] as const;
const GAME_ROWS = ['escalera', 'full', 'poker', 'generala', 'doble'] as const;
export const ROWS = [...NUMBER_ROWS, ...GAME_ROWS] as const;
export type Row = (typeof ROWS)[number];
type GameRow = (typeof GAME_ROWS)[number];

/** A row that is missing is free. */
export type Sheet = Readonly<Partial<Record<Row, number>>>;

/** What each game is worth, and what the first roll adds to escalera, full and póker. */
export type Prizes = Readonly<Record<GameRow | 'served', number>>;

export interface Hand {
  /** Lowest first. Empty before the first roll. */
  readonly dice: readonly Die[];
  /** Those made so far this turn. */
  readonly rolls: number;
}

export function rowName(row: Row): Text {
  return msg(`generala.rows.${row}`);
}

export function isGameRow(row: Row): row is GameRow {
  return ROWS.indexOf(row) >= NUMBER_ROWS.length;
}

export function freeRows(sheet: Sheet): Row[] {
  return ROWS.filter((row) => sheet[row] === undefined);
}

export function totalOf(sheet: Sheet): number {
  return sum(Object.values(sheet));
}

export function makes(row: GameRow, dice: readonly Die[]): boolean {
  const lowest = itemAt(dice, 0);
  const highest = itemAt(dice, DICE - 1);
  const [low, high] = [countOf(lowest, dice), countOf(highest, dice)];
  switch (row) {
    case 'escalera':
      return dice.every((die, index) => die === lowest + index);
    case 'full':
      return low + high === DICE && Math.min(low, high) > 1;
    case 'poker':
      return Math.max(low, high) >= DICE - 1;
    case 'generala':
    case 'doble':
      return low === DICE;
  }
}

export function scoreOf(row: Row, { dice, rolls }: Hand, sheet: Sheet, prizes: Prizes): number {
  if (!isGameRow(row)) {
    const face = ROWS.indexOf(row) + 1;
    return face * countOf(face, dice);
  }
  if (!makes(row, dice)) return 0;
  // A generala that was crossed out does not open the second.
  if (row === 'doble') return sheet.generala ? prizes.doble : 0;
  return prizes[row] + (rolls === 1 && row !== 'generala' ? prizes.served : 0);
}

/** `dice` less one die for each of `taken`, or null if one is not there. */
export function remove(dice: readonly Die[], taken: readonly Die[]): Die[] | null {
  const rest = [...dice];
  for (const die of taken) {
    const index = rest.indexOf(die);
    if (index < 0) return null;
    rest.splice(index, 1);
  }
  return rest;
}

/** Every different way to keep some of the dice and roll the rest. */
export function waysToKeep(dice: readonly Die[]): Die[][] {
  let ways: Die[][] = [[]];
  for (const die of dice) ways = [...ways, ...ways.map((kept) => [...kept, die])];
  const different = new Map(ways.map((kept) => [kept.join(''), kept]));
  return [...different.values()].filter((kept) => kept.length < DICE);
}
