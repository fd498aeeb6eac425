import { type Line, plainText } from '../../../base/text/line.js';
import { wrap } from '../../../base/text/wrap.js';
import type { Area, Pane } from './frame.js';

const MOST_LINES = 2000;
/** Later rows are indented, so that padded chat cannot pass for a line of its own. */
const HANGING_INDENT = 2;
const LINES_A_NOTCH = 3;

/** A log that keeps its lines whole, and wraps them afresh for whatever room it is given. */
export class Scrollback {
  private readonly lines: Line[] = [];
  /** How many of the newest lines are out of sight below. */
  private below = 0;
  private inSight = 1;

  get isScrolled(): boolean {
    return this.below > 0;
  }

  add(added: Line): void {
    this.lines.push(added);
    if (this.lines.length > MOST_LINES) this.lines.shift();
    if (this.isScrolled) this.scroll(-1);
  }

  /** `direction` is -1 for older lines and 1 for newer. */
  page(direction: number): void {
    this.scroll(direction * Math.ceil(this.inSight / 2));
  }

  toEnd(): void {
    this.below = 0;
  }

  pane(area: Area): Pane {
    const rows: Line[] = [];
    this.inSight = 0;
    for (const whole of this.lines.slice(0, this.lines.length - this.below).reverse()) {
      if (rows.length >= area.height) break;
      const indent = Math.max(0, plainText(whole).search(/\S/)) + HANGING_INDENT;
      rows.unshift(...wrap(whole, area.width, indent));
      this.inSight++;
    }
    const lines = rows.slice(Math.max(0, rows.length - area.height));
    return { ...area, lines, onWheel: (direction) => this.scroll(direction * LINES_A_NOTCH) };
  }

  private scroll(by: number): void {
    const most = this.lines.length - Math.max(1, this.inSight - 1);
    this.below = Math.max(0, Math.min(most, this.below - by));
  }
}
