import type { Style } from '../../base/text/style.js';
import { parseAnsi } from './ansi.js';
import { element } from './dom.js';

// Fonts leave gaps between rows and differ in width, so lines and blocks are painted, and any other
// symbol is held to its column. The characters stay in the page, to be copied and read out.

/** The box characters that have an arm going each way. */
const LIGHT_ARMS = {
  top: '│└┘├┤┴┼╵',
  bottom: '│┌┐├┤┬┼╷',
  left: '─┐┘┤┬┴┼╴',
  right: '─┌└├┬┴┼╶',
};
const HEAVY_ARMS = {
  top: '┃┗┛┣┫┻╋║╚╝╠╣╩╬',
  bottom: '┃┏┓┣┫┳╋║╔╗╠╣╦╬',
  left: '━┓┛┫┳┻╋═╗╝╣╦╩╬',
  right: '━┏┗┣┳┻╋═╔╚╠╦╩╬',
};
const LIGHT_PIXELS = 1;
const HEAVY_PIXELS = 3;
const CORNERS = new Map([
  ['╭', 'down-right'],
  ['╮', 'down-left'],
  ['╰', 'up-right'],
  ['╯', 'up-left'],
]);
/** The place and size of a painted part, and the blocks that have it. */
const BLOCK_PARTS = {
  'top / 100% 50%': '▀▛▜',
  'left / 50% 100%': '▌▛▙',
  'right / 50% 100%': '▐▜▟',
  'bottom / 100% 50%': '▙▟',
  'top left / 50% 50%': '▘▚',
  'top right / 50% 50%': '▝▞',
  'bottom left / 50% 50%': '▖▞',
  'bottom right / 50% 50%': '▗▚',
};
const RISING_BLOCKS = '▁▂▃▄▅▆▇█';
const SHADES = '░▒▓';
/** Too small to tell apart in one column, so they spread into the blank beside them. */
const HOLLOW_PIECES = '♔♕♖♗♘♙';
const SOLID_PIECES = '♚♛♜♝♞♟';
const DISCS = '●○◉◎';
/** On a coloured square, these spread into the blanks beside and beneath them. */
const LARGE_DISCS = '⬤◯';

/** A run that is painted as one, a run of letters, or one symbol with its marks. */
const PIECE = /([─━═█▀▄░▒▓])\1*|([ -\u024f]+)|[^]\p{Mark}*/gu;
const WIDE = /[\p{Emoji_Presentation}\p{Ideographic}\u3040-\u30ff\uac00-\ud7a3]/u;
/** Asks for a chess piece or a suit as text, where a phone would draw an emoji. */
const AS_TEXT = '\ufe0e';

function layer(place: string, ink: string = 'var(--solid, currentColor)'): string {
  return `linear-gradient(${ink}, ${ink}) ${place} no-repeat`;
}

function keysWith(character: string, table: Readonly<Record<string, string>>): string[] {
  return Object.keys(table).filter((key) => table[key]?.includes(character));
}

/** Each arm starts on a whole pixel, the middle of the cell less half its thickness. */
function arms(character: string, table: typeof LIGHT_ARMS, pixels: number): string[] {
  const edge = (axis: string): string => `calc(var(--middle-${axis}) - ${(pixels - 1) / 2}px)`;
  const [left, top] = [edge('x'), edge('y')];
  const places: Record<string, string> = {
    top: `${left} 0 / ${pixels}px calc(${top} + ${pixels}px)`,
    bottom: `${left} ${top} / ${pixels}px 100%`,
    left: `0 ${top} / calc(${left} + ${pixels}px) ${pixels}px`,
    right: `${left} ${top} / 100% ${pixels}px`,
  };
  return keysWith(character, table).map((side) => layer(places[side] ?? '', 'currentColor'));
}

function paintOf(character: string): string {
  const height = (RISING_BLOCKS.indexOf(character) + 1) / RISING_BLOCKS.length;
  if (height > 0) return layer(`bottom / 100% ${height * 100}%`);
  const quarters = SHADES.indexOf(character) + 1;
  if (quarters > 0) {
    return layer('top / 100% 100%', `color-mix(in srgb, currentColor ${quarters * 25}%, #0000)`);
  }
  return [
    ...keysWith(character, BLOCK_PARTS).map((place) => layer(place)),
    ...arms(character, LIGHT_ARMS, LIGHT_PIXELS),
    ...arms(character, HEAVY_ARMS, HEAVY_PIXELS),
  ].join();
}

function withWidth(drawn: HTMLElement, columns: number): HTMLElement {
  drawn.style.width = `calc(${columns} * var(--cell))`;
  return drawn;
}

function cell(text: string, character: string, columns: number): HTMLElement {
  const paint = paintOf(character);
  const corner = CORNERS.get(character);
  const isEmoji = /\p{Emoji}/u.test(text) && !WIDE.test(text);
  const kind = corner ? `painted corner ${corner}` : paint ? 'painted' : 'symbol';
  const drawn = element('span', kind, isEmoji ? text + AS_TEXT : text);
  drawn.classList.toggle('disc', DISCS.includes(character));
  drawn.classList.toggle('large-disc', LARGE_DISCS.includes(character));
  drawn.classList.toggle('piece', (HOLLOW_PIECES + SOLID_PIECES).includes(character));
  const filling = SOLID_PIECES[HOLLOW_PIECES.indexOf(character)];
  if (filling) drawn.dataset.filling = filling + AS_TEXT;
  drawn.style.background = paint;
  return withWidth(drawn, columns);
}

/** The nodes that draw a text, and the columns that they take. */
function drawText(text: string, isRigid: boolean): { nodes: (Node | string)[]; columns: number } {
  let columns = 0;
  const nodes = Array.from(text.matchAll(PIECE), ([piece, repeated, letters]) => {
    const width = (repeated ?? letters) ? piece.length : WIDE.test(piece) ? 2 : 1;
    columns += width;
    if (letters === undefined) return cell(piece, repeated ?? piece, width);
    return isRigid ? withWidth(element('span', 'letters', letters), width) : letters;
  });
  return { nodes, columns };
}

/** Its classes in terminal.css. */
function classesOf({ color, background, ...attributes }: Style): string {
  const ink = color ? [`ink-${color}`] : [];
  const paper = background ? ['on', `paper-${background}`] : [];
  const set = Object.entries(attributes).flatMap(([name, value]) => (value === true ? name : []));
  return ['styled', ...set, ...ink, ...paper].join(' ');
}

interface RowOptions {
  /** A link is a button whose value is its line. */
  readonly hasLinks?: boolean;
  /** Letters are held to their columns too, so that no rounding bends the lines after them. */
  readonly isRigid?: boolean;
}

/** One row of the server's, as nodes. */
export function drawRow(
  row: string,
  { hasLinks = false, isRigid = false }: RowOptions = {},
): { nodes: (Node | string)[]; columns: number } {
  const nodes: (Node | string)[] = [];
  let columns = 0;
  for (const { text, style } of parseAnsi(row)) {
    const drawn = drawText(text, isRigid);
    columns += drawn.columns;
    const parts = style ? [element('span', classesOf(style), ...drawn.nodes)] : drawn.nodes;
    const [last, link] = [nodes.at(-1), hasLinks ? style?.link : undefined];
    if (link === undefined) nodes.push(...parts);
    else if (last instanceof HTMLButtonElement && last.value === link) last.append(...parts);
    else nodes.push(Object.assign(element('button', 'link', ...parts), { value: link }));
  }
  return { nodes, columns };
}
