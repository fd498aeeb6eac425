import { SECOND } from '../../base/duration.js';
import { line, span, styled } from '../../base/text/line.js';
import { printable } from '../../client/terminal/kit/ansi.js';
import {
  type Area,
  DIM,
  type Pane,
  type Size,
  rule,
  titleBar,
} from '../../client/terminal/kit/frame.js';
import { InputLine } from '../../client/terminal/kit/input-line.js';
import { Scrollback } from '../../client/terminal/kit/scrollback.js';
import type { Contents, Frame } from '../../client/terminal/kit/window.js';
import { type Words, loadWords } from '../../client/terminal/kit/words.js';
import type { OwnerAnswer } from '../../mud/net/owner-socket.js';
import type { Snapshot } from '../../mud/net/snapshot.js';
import { type Panel, across, figure, list } from './panels.js';

const MOST_SAMPLES = 120;
const FULL_BAR = { commands: 10, delayMs: 50 };
const FIGURE_ROWS = 3;
const LEAST_LIST_ROWS = 10;
const FOOTER_ROWS = 2;
/** Below this width, the lists after the first share a column. */
const WIDE = 150;
const PROMPT = [span('> ', { bold: true })];

/** All that `palenque console` shows. */
export class ConsoleScreen implements Contents {
  readonly log = new Scrollback();
  readonly input: InputLine;
  private readonly words: Words;
  private rates: number[] = [];
  private delays: number[] = [];
  private isOnline = true;

  constructor(
    private readonly homeDir: string,
    private snapshot: Snapshot,
    run: (line: string) => void,
  ) {
    this.words = loadWords('console', snapshot.language);
    this.input = new InputLine({
      isSecret: () => false,
      remembers: () => true,
      completions: () => this.snapshot.staffCommands,
      submit: (typed) => {
        if (typed.trim() === '') return;
        this.log.toEnd();
        this.log.add(line(PROMPT, span(typed, { color: 'bright-cyan' })));
        run(typed);
      },
    });
  }

  /** Null when the server did not answer: what it last said stays on show. */
  update(snapshot: Snapshot | null): void {
    this.isOnline = snapshot !== null;
    if (!snapshot) return;
    const commands = Math.max(0, snapshot.commandsRun - this.snapshot.commandsRun);
    const rate = (commands * SECOND) / Math.max(1, snapshot.at - this.snapshot.at);
    this.rates = [...this.rates, Math.round(rate)].slice(-MOST_SAMPLES);
    this.delays = [...this.delays, snapshot.delayMs].slice(-MOST_SAMPLES);
    this.snapshot = snapshot;
  }

  answered(answer: OwnerAnswer | null): void {
    const rows = answer?.text.split('\n').map((row) => [span(printable(row))]);
    for (const row of rows ?? [this.words('not-sent')]) {
      this.log.add(answer?.ok ? row : styled(row, { color: 'bright-red' }));
    }
  }

  draw({ width, height }: Size): Frame {
    const { words, log } = this;
    const band = (top: number, rows: number): Area => ({ left: 0, top, width, height: rows });
    const listsAt = 2 + FIGURE_ROWS;
    const footerAt = height - FOOTER_ROWS;
    const listed = this.snapshot.lists.flatMap(({ rows }) => rows).length;
    const wanted = Math.max(LEAST_LIST_ROWS, 2 * listed);
    const half = Math.ceil((footerAt - listsAt) / 2);
    const logAt = listsAt + Math.min(wanted, half);
    const input = this.input.pane(band(height - 1, 1), PROMPT);
    const title = line(words('title'), ' · ', printable(this.homeDir));
    const hint = log.isScrolled ? words('scrolled') : styled(words('keys'), DIM);
    const panes = [
      ...titleBar(width, title, line(' ', words(this.isOnline ? 'online' : 'offline'))),
      ...across(band(2, FIGURE_ROWS), this.figures()),
      ...this.lists(band(listsAt, logAt - listsAt)),
      { ...band(logAt, 1), lines: [rule(width, words('log'))] },
      log.pane(band(logAt + 1, footerAt - logAt - 1)),
      { ...band(footerAt, 1), lines: [rule(width, [], hint)] },
      input,
    ];
    return { panes, cursor: input.cursor };
  }

  private figures(): Panel[] {
    const { words, rates, delays } = this;
    const rate = [span(String(rates.at(-1) ?? 0))];
    const delay = words('milliseconds', { count: delays.at(-1) ?? 0 });
    return [
      figure(words('rate'), rate, { values: rates, scale: FULL_BAR.commands, color: 'green' }),
      figure(words('delay'), delay, { values: delays, scale: FULL_BAR.delayMs, color: 'cyan' }),
      ...this.snapshot.figures.map(({ title, value }) => figure([span(title)], [span(value)])),
    ];
  }

  private lists(area: Area): Pane[] {
    const panels = this.snapshot.lists.map((each) => list(each, this.words));
    const [first, ...others] = panels;
    if (area.width >= WIDE || !first) return across(area, panels);
    const height = Math.floor(area.height / others.length);
    const shared: Panel = (part) =>
      others.flatMap((panel) => {
        const lines = panel({ ...part, height });
        return Array.from({ length: height }, (_, row) => lines[row] ?? []);
      });
    return across(area, [first, shared]);
  }
}
