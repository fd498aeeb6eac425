import { element } from './dom.js';
import { drawText } from './glyphs.js';

const ESCAPE = '\x1b';
const STYLE_CODES = new RegExp(`${ESCAPE}\\[([\\d;]*)m`);
const ATTRIBUTES = new Map([
  [1, 'bold'],
  [2, 'faint'],
  [4, 'underline'],
  [7, 'inverse'],
]);
const HUES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
/** The code of black in each range, and the start of its classes in terminal.css. */
const RANGES = [
  [30, 'ink-'],
  [40, 'on paper-'],
  [90, 'ink-bright-'],
  [100, 'on paper-bright-'],
] as const;
const CLASSES = new Map([
  ...ATTRIBUTES,
  ...RANGES.flatMap(([black, prefix]) =>
    HUES.map((hue, index) => [black + index, prefix + hue] as const),
  ),
]);

/** One row of the server's, as nodes. The server resets before each change of style. */
export function drawRow(row: string): { nodes: (Node | string)[]; columns: number } {
  const nodes: (Node | string)[] = [];
  let columns = 0;
  let classes = '';
  row.split(STYLE_CODES).forEach((piece, index) => {
    if (index % 2 === 1) {
      const codes = piece.split(';');
      classes = codes.flatMap((code) => CLASSES.get(Number(code)) ?? []).join(' ');
    } else if (piece !== '') {
      const drawn = drawText(piece);
      columns += drawn.columns;
      if (classes === '') nodes.push(...drawn.nodes);
      else nodes.push(element('span', `styled ${classes}`, ...drawn.nodes));
    }
  });
  return { nodes, columns };
}
