import { refuse } from '../../../base/refusal.js';
import { parseWholeNumber } from '../../../base/words.js';
import {
  asMove,
  type Notation,
  type Reading,
  saying,
  type TableWords,
} from '../../engine/notation.js';
import { columnName, parseColumn } from '../../kit/coordinates.js';
import { cuesIf, placeCues } from '../../kit/cues.js';
import { boardFillers } from '../../kit/table-words.js';
import { type Column, columnNumber, GRID, type View } from './rules.js';

/** `la segunda por la derecha` is counted from that side. */
function readFromASide(phrase: string): Reading<Column> | null {
  const [, place, side] =
    /^(?:(?:la|the) )?([1-7]) (?:columna? )?(?:empezando |contando )?(?:por|desde|from) (?:la|the) (?:(derecha|right)|izquierda|left)$/.exec(
      phrase,
    ) ?? [];
  if (place === undefined) return null;
  return asMove(side ? GRID.columns - Number(place) : Number(place) - 1);
}

const tableWords: TableWords<Column, View> = {
  fillers: boardFillers(
    'a to una un por col columna column tiro tirar tira suelto soltar echo echar meto meter dejo caer disco drop disc',
  ),
  sayings: [
    saying('(?:col|c)\\.? ?(\\d+)', '$1'),
    saying('centro|medio|central|cent(?:er|re)|middle', '4'),
  ],
  cues: (column) =>
    `${placeCues(column, GRID.columns)} column>${columnName(column)} column>${columnNumber(column)} ${cuesIf(column === 0 || column === GRID.columns - 1, 'borde orilla extremo edge')}`,
  read: readFromASide,
};

export const notation: Notation<Column, View> = {
  tableWords,
  parse(line) {
    // A letter alone is left to the commands: `e` is an exit.
    const typed = parseWholeNumber(line.trim());
    if (typed === null) return null;
    const column = parseColumn(GRID, line);
    if (column !== null) return asMove(column);
    return refuse('illegal-move', 'four-in-a-row.no-such-column', { typed });
  },
  print: (column) => String(columnNumber(column)),
};
