import type { MatchBoard } from '../../protocol/gmcp.js';
import { type Situation, pressingIn } from '../core/situation.js';
import { BoardMarks } from './board-marks.js';
import { element, part } from './dom.js';
import { drawRow } from './draw-row.js';

/** In pixels. A row is two cells high. */
const LARGEST_CELL = 18;
/** Below this, every fraction of a pixel counts for more than clean lines do. */
const SMALLEST_WHOLE_CELL = 5;
/** Below this, being read counts for more than holding still. */
const LEGIBLE_CELL = 7;
/** A drawing of a few words is not blown up to the width of a phone. */
const FEWEST_COLUMNS = 28;

/** Whole pixels, so that lines join. */
function whole(cell: number): number {
  return cell < SMALLEST_WHOLE_CELL ? cell : Math.floor(cell);
}

/** The pinned board: the server's drawing, as large as there is room for, under its marks. */
export class Board {
  private readonly view = part('board');
  private readonly drawing = part('drawing');
  private readonly marks: BoardMarks;
  private shown: MatchBoard | undefined;
  /** The most that this match has taken, so that the board does not jump from move to move. */
  private size = { columns: 1, rows: 1 };

  constructor(press: (id: string) => void) {
    this.marks = new BoardMarks(press);
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(this.view);
  }

  show(situation: Situation): void {
    const { board, marks } = situation;
    this.marks.show((board && marks?.marks) ?? [], pressingIn(situation));
    this.view.hidden = !board;
    document.body.classList.toggle('playing', board !== undefined);
    document.body.classList.toggle('finished', board !== undefined && !situation.match);
    if (board && board !== this.shown) this.draw(board);
    this.shown = board;
  }

  /** Called whenever the room that the board has may have changed. */
  fit(): void {
    const { view, size } = this;
    if (view.hidden) return;

    const byWidth = whole(
      Math.min(LARGEST_CELL, view.clientWidth / Math.max(FEWEST_COLUMNS, size.columns)),
    );
    view.style.setProperty('--wanted', `${2 * byWidth * size.rows}px`);
    const room = view.clientHeight / 2;
    const rowsNow = this.drawing.childElementCount;
    const rows = Math.max(rowsNow, Math.min(size.rows, Math.floor(room / LEGIBLE_CELL)));
    const cell = Math.min(byWidth, whole(room / rows));
    view.style.setProperty('--rows', String(rows));
    view.style.setProperty('--cell', `${cell}px`);
  }

  private draw({ id, title, lines, guide }: MatchBoard): void {
    const rows = lines.map((line) => drawRow(line, { isRigid: true }));
    const before = id === this.shown?.id ? this.size : { columns: 1, rows: 1 };
    this.size = {
      columns: Math.max(before.columns, ...rows.map(({ columns }) => columns)),
      rows: Math.max(before.rows, rows.length),
    };
    this.view.style.setProperty('--columns', String(this.size.columns));
    this.drawing.replaceChildren(...rows.map(({ nodes }) => element('div', '', ...nodes)));
    if (title !== this.shown?.title) this.drawing.setAttribute('aria-label', title);
    if (JSON.stringify(guide) === JSON.stringify(this.shown?.guide)) return;
    const sides = guide.map((side) => {
      const hints = side.lines.map((line) => element('p', '', ...drawRow(line).nodes));
      return element('div', '', element('h2', '', side.title), ...hints);
    });
    part('guide').replaceChildren(...sides);
  }
}
