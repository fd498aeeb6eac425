import { range, sum } from '../../../base/lists.js';
import { CELLS, LINES, type PayLine, SIDE } from './grid.js';

export interface Odds {
  /** By symbol, the chance that a cell shows it. */
  readonly shares: readonly number[];
  readonly meanLines: number;
  /** The chance of at least one line. */
  readonly anyLine: number;
  readonly jackpot: number;
}

/** The cells that must be alike for all these lines to win: lines that cross share a symbol. */
function groupsOf(lines: readonly PayLine[]): Set<number>[] {
  return lines.reduce<Set<number>[]>((groups, { cells }) => {
    const crossed = groups.filter((group) => cells.some((cell) => group.has(cell)));
    const joined = new Set([...cells, ...crossed.flatMap((group) => [...group])]);
    return [...groups.filter((group) => !crossed.includes(group)), joined];
  }, []);
}

const SETS_OF_LINES = range(2 ** LINES.length - 1).map((index) => {
  const lines = LINES.filter((_line, bit) => (index + 1) & (1 << bit));
  return { groups: groupsOf(lines), sign: lines.length % 2 === 1 ? 1 : -1 };
});

/** Exact for any number of symbols: inclusion and exclusion over the sets of lines. */
export function oddsOf(weights: readonly number[]): Odds {
  const total = sum(weights);
  const shares = weights.map((weight) => weight / total);
  const alike = (cells: number): number => sum(shares.map((share) => share ** cells));
  const terms = SETS_OF_LINES.map(({ groups, sign }) =>
    groups.reduce((chance, { size }) => chance * alike(size), sign),
  );
  return {
    shares,
    meanLines: LINES.length * alike(SIDE),
    anyLine: sum(terms),
    jackpot: alike(CELLS),
  };
}
