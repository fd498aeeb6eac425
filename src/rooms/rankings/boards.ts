import { type Param, type Text, msg } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { type Column, table } from '../../base/text/table.js';
import type { NamedStanding } from './standings.js';

export type Figure = 'points' | 'rating' | 'wins' | 'draws' | 'losses';

export interface Board {
  /** Stored with each standing, so it never changes. */
  readonly id: string;
  readonly title: Text;
  readonly figures: readonly Figure[];
}

function column(name: string, align: Column['align']): Column {
  return { title: msg(`rankings.columns.${name}`), align };
}

/** The best of a board and, if they are further down, the reader's own line. */
export function drawBoard(
  board: Board,
  top: readonly NamedStanding[],
  own: NamedStanding | undefined,
): Output {
  const row = (standing: NamedStanding, place: Param): Param[] => [
    place,
    standing.name,
    ...board.figures.map((figure) => Math.round(standing[figure])),
  ];
  const rows = top.map((standing, index) => row(standing, index + 1));
  if (own && !top.some(({ name }) => name === own.name)) rows.push(row(own, ''));
  const heading = [
    column('place', 'right'),
    column('name', 'left'),
    ...board.figures.map((figure) => column(figure, 'right')),
  ];
  return [msg('rankings.title', { title: board.title }), table(heading, rows)];
}
