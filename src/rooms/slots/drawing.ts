import { itemAt, range } from '../../base/lists.js';
import { blockWidth } from '../../base/text/layout.js';
import {
  type Line,
  line,
  lineWidth,
  padded,
  plainText,
  span,
  styled,
} from '../../base/text/line.js';
import type { Text } from '../../base/text/message.js';
import { art, type Display, type Output, USUAL_WIDTH } from '../../base/text/output.js';
import type { Color } from '../../base/text/style.js';
import { widthOf } from '../../base/text/width.js';
import { wrap } from '../../base/text/wrap.js';
import { splitWords } from '../../base/words.js';
import { rowOf, SIDE } from '../../games/casino/slots/grid.js';
import type { Spin } from './spin-ledger.js';

/** What a cell adds to its name: a mark on each side and, unless it would cut a word, a space. */
const MARGINS = { usual: 4, tight: 2 };
const NARROWEST_NAME = 6;

/** A grid as it stands in a machine. */
export type Reels = Pick<Spin, 'machine' | 'grid' | 'lines'>;

/** The nine cells, those in a line between asterisks. Long names take two rows. */
function drawReels(
  { machine, grid, lines }: Reels,
  names: readonly Text[],
  { catalogue, width }: Display,
): Line[] {
  const winning = new Set(lines.flatMap(({ cells }) => cells));
  const labels = machine.symbols.map(({ style = {} }, symbol) =>
    styled(catalogue.line(itemAt(names, symbol)), style),
  );
  const room = Math.floor(((width ?? USUAL_WIDTH) - 2) / SIDE) - 1;
  const longestWord = Math.max(
    ...labels.flatMap((label) => splitWords(plainText(label)).map(widthOf)),
  );
  const margin = longestWord + MARGINS.usual <= room ? MARGINS.usual : MARGINS.tight;
  const blocks = labels.map((label) => wrap(label, Math.max(NARROWEST_NAME, room - margin)));
  const inner = blockWidth(blocks.flat());
  const blockIn = (cell: number): Line[] => itemAt(blocks, itemAt(grid, cell));
  const slice = (cell: number, depth: number): Line => {
    const words = blockIn(cell)[depth] ?? [];
    const isMarked = words.length > 0 && winning.has(cell);
    const text = isMarked ? styled(line('*', words, '*'), { bold: true }) : words;
    return line(padded(text, inner + margin, 'center'), '│');
  };
  const rows = range(SIDE).map((row) => {
    const cells = rowOf(row);
    const height = Math.max(...cells.map((cell) => blockIn(cell).length));
    return range(height).map((depth) => line('│', ...cells.map((cell) => slice(cell, depth))));
  });
  const rule = (left: string, joint: string, right: string): Line =>
    line(
      left,
      range(SIDE)
        .map(() => '─'.repeat(inner + margin))
        .join(joint),
      right,
    );
  return [
    ...rows.flatMap((row, index) => [
      index === 0 ? rule('┌', '┬', '┐') : rule('├', '┼', '┤'),
      ...row,
    ]),
    rule('└', '┴', '┘'),
  ];
}

export function gridArt(reels: Reels, names: readonly Text[]): Output {
  return (display) => art(drawReels(reels, names, display));
}

const BUTTON = line('─', span('(O)', { color: 'bright-red', bold: true }));

/** The grid in its glass case, with the button on the right. */
export function caseArt(reels: Reels, names: readonly Text[]): Output {
  return (display) => {
    const width = (display.width ?? USUAL_WIDTH) - lineWidth(BUTTON);
    const rows = drawReels(reels, names, { ...display, width });
    return art(
      rows.map((row, index) => (index === Math.floor(rows.length / 2) ? line(row, BUTTON) : row)),
    );
  };
}

const BURST = ['  . \\|/ .  ', ' -- -*- -- ', "  ' /|\\ '  "];
const BURST_COLORS: readonly Color[] = ['bright-red', 'bright-yellow', 'bright-cyan'];

export const FIREWORKS: Output = ({ reader }) =>
  reader ? [] : art(BURST.map((row) => BURST_COLORS.map((color) => span(row, { color }))));
