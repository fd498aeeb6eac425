import { PassThrough } from 'node:stream';
import blessed from 'blessed';
import { type Span, span } from '../../../base/text/line.js';
import { COLORS, type Color, type Style } from '../../../base/text/style.js';
import { widthOf } from '../../../base/text/width.js';
import { type Pane, type Point, type Size, cellsOf } from './frame.js';

/** What blessed's published types leave out or get wrong. */
interface Cells {
  readonly tput: { colors: number; brokenACS: boolean };
  fillRegion(look: number, letter: string, x1: number, x2: number, y1: number, y2: number): void;
}

const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';
// blessed packs a cell's look into one number: flags, then colour, then background.
const FLAG = { bold: 1, underline: 2, inverse: 8 } as const;
const FIELD_BITS = 9;
const DEFAULT_COLOR = 0x1ff;
const BLANK = span(' ');

function packed({ bold, faint, underline, inverse, color, background }: Style = {}): number {
  const code = (hue: Color | undefined): number => (hue ? COLORS.indexOf(hue) : DEFAULT_COLOR);
  const flags = (bold ? FLAG.bold : 0) | (underline ? FLAG.underline : 0);
  // blessed has no faint.
  const ink = code(color ?? (faint ? 'bright-black' : undefined));
  const head = ((flags | (inverse ? FLAG.inverse : 0)) << FIELD_BITS) | ink;
  return (head << FIELD_BITS) | code(background);
}

/**
 * The terminal, taken over until `close`. Panes go straight into blessed's cells, which it compares
 * with the last frame: its boxes would read text as markup, and measure emoji wrongly.
 */
export class Canvas {
  private readonly screen: blessed.Widgets.Screen;
  private readonly cells: Cells;

  constructor(onInput: (packet: string) => void, onResize: () => void) {
    const { stdin, stdout } = process;
    // blessed misreads today's terminfo files, and every terminal in use understands xterm's.
    const settings = { input: new PassThrough(), terminal: 'xterm', extended: false };
    const program = blessed.program(settings);
    this.screen = blessed.screen({ program, forceUnicode: true, tags: false });
    this.cells = this.screen as unknown as Cells;
    Object.assign(this.cells.tput, { colors: COLORS.length, brokenACS: true });
    program.flush();
    stdout.write(MOUSE_ON);
    stdin.setRawMode(true).setEncoding('utf8').on('data', onInput);
    this.screen.on('resize', onResize);
    // blessed also destroys its screen on an uncaught error, before printing it, and on exit.
    this.screen.on('destroy', () => {
      stdout.write(MOUSE_OFF);
      stdin.off('data', onInput).setRawMode(false).pause();
    });
  }

  get size(): Size {
    return { width: this.screen.cols, height: this.screen.rows };
  }

  /** Later panes cover earlier ones. */
  paint(panes: readonly Pane[], cursor: Point): void {
    const { width, height } = this.size;
    const rows = Array.from({ length: height }, () => new Array<Span>(width).fill(BLANK));
    for (const pane of panes) {
      pane.lines.slice(0, Math.max(0, pane.height)).forEach((source, down) => {
        const room = Math.max(0, Math.min(pane.width, width - pane.left));
        const shown = cellsOf(source).slice(0, room);
        if (widthOf(shown.at(-1)?.text ?? '') > 1) shown.pop();
        rows[pane.top + down]?.splice(pane.left, shown.length, ...shown);
      });
    }
    rows.forEach((row, top) => {
      row.forEach(({ text, style }, left) => {
        this.cells.fillRegion(packed(style), text, left, left + 1, top, top + 1);
      });
    });
    this.screen.render();
    this.screen.program.cup(cursor.top, cursor.left);
    this.screen.program.showCursor();
  }

  /** Makes the next frame be drawn whole. */
  forget(): void {
    this.screen.realloc();
  }

  close(): void {
    this.screen.destroy();
  }
}
