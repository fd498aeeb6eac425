import type { Style } from '../../base/text/style.js';
import { parseAnsi } from './ansi.js';
import { element } from './dom.js';
import { drawText } from './glyphs.js';

/** Its classes in terminal.css. */
function classesOf({ color, background, ...attributes }: Style): string {
  const ink = color ? [`ink-${color}`] : [];
  const paper = background ? ['on', `paper-${background}`] : [];
  return ['styled', ...Object.keys(attributes), ...ink, ...paper].join(' ');
}

/** One row of the server's, as nodes. */
export function drawRow(row: string): { nodes: (Node | string)[]; columns: number } {
  const nodes: (Node | string)[] = [];
  let columns = 0;
  for (const { text, style } of parseAnsi(row)) {
    const drawn = drawText(text);
    columns += drawn.columns;
    if (style) nodes.push(element('span', classesOf(style), ...drawn.nodes));
    else nodes.push(...drawn.nodes);
  }
  return { nodes, columns };
}
