import { refuse } from '../../../base/refusal.js';
import { parseWholeNumber } from '../../../base/words.js';
import { type Notation, asMove } from '../../engine/notation.js';
import { parseColumn } from '../../kit/coordinates.js';
import { type Column, GRID, type View, columnNumber } from './rules.js';

export const notation: Notation<Column, View> = {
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
