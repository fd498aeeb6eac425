import { drawRow } from './draw-row.js';
import { element, part } from './dom.js';

const MOST_ROWS = 1500;
const WIDEST = 110;
/** How far from the end, in pixels, still counts as following it. */
const NEAR_THE_END = 40;
/** A seed or a match record is sent unbroken, to be copied. It is no drawing, so it may wrap. */
const LONG_CODE = /[\da-f]{40}/;
/** So large that no rounding of the font's shows in the measure. */
const SAMPLE_PIXELS = 2048;

export interface LogListener {
  resized(): void;
  /** A link was pressed. */
  followed(line: string): void;
}

/** All that the server has said, as it drew it. */
export class Log {
  private readonly view = part('log');
  private readonly blocks: HTMLElement[] = [];
  private rows = 0;
  private following = true;
  /** The player's last line, which stays in view for as long as its answer overflows. */
  private asked: HTMLElement | undefined;
  private lastTop = 0;
  private lastHeight = 0;

  constructor(listener: LogListener) {
    const { view } = this;
    view.addEventListener('click', ({ target }) => {
      const line = (target as HTMLElement).closest('button')?.value;
      if (line) listener.followed(line);
    });
    view.addEventListener('scroll', () => {
      const { isAtEnd } = this;
      // Text that shrinks as a board appears scrolls too, and that is not the player leaving the end.
      const moved = view.scrollHeight === this.lastHeight ? view.scrollTop - this.lastTop : 0;
      if (isAtEnd || moved < 0 || (moved > 0 && this.asked)) this.following = isAtEnd;
      if (moved !== 0) this.asked = undefined;
      this.noteScroll();
    });
    // Fonts differ in width, and terminal.css sizes this one so that a column is whole pixels.
    const pen = element('canvas', '').getContext('2d');
    if (pen) {
      pen.font = `${SAMPLE_PIXELS}px ${getComputedStyle(view).fontFamily}`;
      const aspect = pen.measureText('0').width / SAMPLE_PIXELS;
      document.body.style.setProperty('--aspect', String(aspect));
    }
    new ResizeObserver(() => {
      this.follow();
      listener.resized();
    }).observe(view);
  }

  private get isAtEnd(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.view;
    return scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
  }

  /** How many columns fit. */
  get width(): number {
    const { paddingLeft, paddingRight } = getComputedStyle(this.view);
    const room = this.view.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return Math.min(WIDEST, Math.floor(room / part('ruler').getBoundingClientRect().width));
  }

  /** In reader mode the server wraps nothing and draws nothing, so the page wraps. */
  setWrapping(wraps: boolean): void {
    this.view.classList.toggle('wraps', wraps);
  }

  /** Rows that arrive together shrink together, so a wide board keeps its shape. */
  write(rows: readonly string[]): void {
    if (rows.length === 0) return;
    const block = element('div', 'block');
    let widest = 1;
    for (const row of rows.slice(-MOST_ROWS)) {
      const { nodes, columns } = drawRow(row, { hasLinks: true });
      const isCode = LONG_CODE.test(row);
      block.append(element('div', isCode ? 'code' : '', ...nodes));
      if (!isCode) widest = Math.max(widest, columns);
    }
    block.style.setProperty('--columns', String(widest));
    // The answer has fitted, and this is news.
    if (this.blocks.at(-1) !== this.asked && this.isAtEnd) this.asked = undefined;
    this.add(block);
  }

  /** Shows what the player sent, which a screen reader need not read back. */
  echo(prompt: string, line: string): void {
    const row = element('div', '', ...drawRow(prompt).nodes, element('kbd', '', line));
    const block = element('div', 'echo', row);
    block.setAttribute('aria-hidden', 'true');
    [this.following, this.asked] = [true, block];
    this.add(block);
  }

  private add(block: HTMLElement): void {
    this.view.append(block);
    this.blocks.push(block);
    this.rows += block.childElementCount;
    while (this.rows > MOST_ROWS) {
      const oldest = this.blocks.shift();
      this.rows -= oldest?.childElementCount ?? this.rows;
      oldest?.remove();
    }
    this.follow();
  }

  /** Keeps the end in view, or the start of a long answer, unless the player has scrolled away. */
  follow(): void {
    if (this.following) this.view.scrollTop = this.asked?.offsetTop ?? this.view.scrollHeight;
    this.noteScroll();
  }

  /** In a match, the latest line matters more than the start of an answer. */
  preferTheEnd(): void {
    this.asked = undefined;
  }

  private noteScroll(): void {
    const { view } = this;
    [this.lastTop, this.lastHeight] = [view.scrollTop, view.scrollHeight];
    view.classList.toggle('continues', !this.isAtEnd);
  }
}
