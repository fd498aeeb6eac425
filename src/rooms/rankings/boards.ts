import { msg, type Param, type Text } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { type Column, columnsOf, table } from '../../base/text/table.js';
import type { ShownRating } from './glicko.js';
import { type BoardLine, COUNTED_PLACES } from './standings.js';

export type Figure = 'points' | 'rating' | 'wins' | 'draws' | 'losses';

export interface Board {
  /** Stored with each standing, so it never changes. */
  readonly id: string;
  readonly title: Text;
  readonly figures: readonly Figure[];
}

/** Every scored challenge counts on it, and its leaders are a season's champions. */
export const OVERALL: Board = {
  id: 'challenges',
  title: msg('hall.boards.overall'),
  figures: ['points', 'rating', 'wins'],
};

/** The heading of a table of standings: place, name and the figures. */
export function headingOf(figures: readonly Figure[]): Column[] {
  return columnsOf('rankings.columns', ['place', 'name', ...figures], (name) =>
    name === 'name' ? 'left' : 'right',
  );
}

export function ratingInWords({ value, isProvisional }: ShownRating): Param {
  return isProvisional ? msg('rankings.provisional.rating', { rating: value }) : value;
}

/** A screen reader may skip a `?`, so it gets the word in place of the mark and its legend. */
export function drawBoard({ title, figures }: Board, lines: readonly BoardLine[]): Output {
  const isMarked = figures.includes('rating') && lines.some(({ rating }) => rating?.isProvisional);
  return ({ reader }) => {
    const cell = (value: number | ShownRating | undefined): Param => {
      if (typeof value !== 'object') return value ?? '';
      return reader ? ratingInWords(value) : `${value.value}${value.isProvisional ? '?' : ''}`;
    };
    const rows = lines.map((line) => [
      line.place ?? msg('rankings.below', { place: COUNTED_PLACES }),
      line.name,
      ...figures.map((figure) => cell(line[figure])),
    ]);
    return [
      msg('rankings.title', { title }),
      table(headingOf(figures), rows),
      isMarked && !reader ? msg('rankings.provisional.legend') : [],
    ];
  };
}
