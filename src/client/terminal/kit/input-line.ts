import { type Interface, createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { type Line, line, lineWidth, span } from '../../../base/text/line.js';
import { lettersOf, widthOf } from '../../../base/text/width.js';
import { fold } from '../../../base/words.js';
import { type Area, type Pane, type Point, cellsOf } from './frame.js';

export interface InputOwner {
  /** Whether what is being typed is a password. */
  isSecret(): boolean;
  /** Whether a line may stay in the history. */
  remembers(typed: string): boolean;
  /** Whole lines that Tab may complete to, the likeliest first. */
  completions(): readonly string[];
  submit(typed: string): void;
}

const HISTORY_SIZE = 200;
const END_OF_INPUT = '\x04';
const CLEAR_LINE = '\x05\x15';

/** The line being typed. Node's readline edits it and keeps its history, and draws nothing. */
export class InputLine {
  private readonly keyboard = new PassThrough();
  private readonly editor: Interface;
  /** What further presses of Tab go through, the one now shown last. */
  private cycle: string[] = [];

  constructor(private readonly owner: InputOwner) {
    const { keyboard: input } = this;
    this.editor = createInterface({ input, terminal: true, historySize: HISTORY_SIZE });
    this.editor.on('history', (history: string[]) => {
      const [latest] = history;
      // An empty line, or a repeated one, is announced without having been added.
      if (latest !== this.text) return;
      if (owner.isSecret() || !owner.remembers(latest)) history.shift();
    });
    this.editor.on('line', (typed) => owner.submit(typed));
  }

  get text(): string {
    return this.editor.line;
  }

  press(keys: string): void {
    this.cycle = [];
    // On an empty line it would close the editor.
    if (keys !== END_OF_INPUT || this.text !== '') this.keyboard.emit('data', keys);
  }

  replace(text: string): void {
    this.press(CLEAR_LINE + text);
  }

  complete(): void {
    if (this.owner.isSecret()) return;
    const start = fold(this.text.trimStart());
    const fits = (option: string): boolean => fold(option).startsWith(start);
    const [next, ...others] =
      this.cycle.length > 0 ? this.cycle : new Set(this.owner.completions().filter(fits));
    if (next === undefined) return;
    this.replace(next);
    this.cycle = [...others, next];
  }

  /** The prompt and the line, slid left as far as it takes to keep the cursor in sight. */
  pane(area: Area, prompt: Line): Pane & { readonly cursor: Point } {
    const shown = (text: string): string =>
      this.owner.isSecret() ? '•'.repeat(lettersOf(text).length) : text;
    const before = lineWidth(prompt) + widthOf(shown(this.text.slice(0, this.editor.cursor)));
    const slide = Math.max(0, before + 1 - area.width);
    const cells = cellsOf(line(prompt, shown(this.text))).slice(slide);
    const visible = cells[0]?.text === '' ? cells.with(0, span(' ')) : cells;
    const cursor = { left: area.left + before - slide, top: area.top };
    return { ...area, lines: [visible], cursor };
  }
}
