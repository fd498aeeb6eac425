import { Refusal } from '../../base/refusal.js';
import { type Language, type Text, msg } from '../../base/text/message.js';
import { type Output, art, layOut, painterFor } from '../../base/text/output.js';
import { fold } from '../../base/words.js';
import type { ServerMessages } from '../../protocol/gmcp.js';
import { CHARSET, PAGING, type Preferences, preferenceIn } from '../accounts/preferences.js';
import { type Action, DONE } from '../commands/reply.js';
import { encodeText } from '../net/encoding.js';
import type { Link, Terminal } from '../net/link.js';
import { Tracked } from '../store/journal.js';
import type { Units } from '../store/units.js';
import type { Question } from './question.js';
import { type Screen, type Screens, Speech, bytesOf } from './screens.js';

const LINE_END = Buffer.from('\r\n');
const USUAL_PROMPT = Buffer.from('> ');
const SHORTEST_PAGE = 4;

/** One link as the game sees it: its screen, its open question and its prompt. */
export class Session {
  /** True while one of the player's own commands runs. */
  answering = false;
  /** What the prompt shows before its `> ` when no question is open. */
  status: () => Text | null = () => null;
  private readonly open: Tracked<Question | null>;
  private readonly ending: Tracked<boolean>;
  private readonly chosen: Tracked<Preferences>;
  private cached: {
    screen: Screen;
    terminal: Terminal;
    chosen: Preferences;
    edition: object;
  } | null = null;
  private prompted: Question | null = null;
  private cursorAtPrompt = false;
  private promptOwed = false;
  private inputHidden = false;

  constructor(
    readonly link: Link,
    private readonly units: Units,
    private readonly screens: Screens,
  ) {
    this.open = new Tracked<Question | null>(units, null);
    this.ending = new Tracked(units, false);
    this.chosen = new Tracked<Preferences>(units, {});
  }

  get question(): Question | null {
    return this.open.value;
  }

  get closing(): boolean {
    return this.ending.value;
  }

  /** The character's, or what was chosen before logging in. */
  get preferences(): Preferences {
    return this.chosen.value;
  }

  get language(): Language {
    return this.screen.catalogue.language;
  }

  get screen(): Screen {
    const { terminal } = this.link;
    const { edition } = this.screens;
    const chosen = this.preferences;
    const { cached } = this;
    if (cached?.terminal === terminal && cached.chosen === chosen && cached.edition === edition) {
      return cached.screen;
    }
    this.cached = { screen: this.screens.for(terminal, chosen), terminal, chosen, edition };
    return this.cached.screen;
  }

  adopt(preferences: Preferences): void {
    const charset = preferenceIn(preferences, CHARSET);
    if (charset !== preferenceIn(this.preferences, CHARSET)) this.link.overrideCharset(charset);
    this.chosen.value = preferences;
  }

  send(output: Output | Speech): void {
    if (this.closing) return;
    const { screen } = this;
    const bytes = output instanceof Speech ? output.bytesFor(screen) : bytesOf(output, screen);
    if (bytes.length === 0) return;
    this.leavePrompt();
    this.link.send(bytes);
    // A screen reader would read the prompt out again after every line of news.
    if (!screen.reader) this.owePrompt();
  }

  gmcp<Name extends keyof ServerMessages>(name: Name, body: ServerMessages[Name]): void {
    if (this.link.wantsGmcp(name)) this.link.sendGmcp(name, JSON.stringify(body));
  }

  page(output: Output): void {
    const { height } = this.link.terminal;
    const pages = !this.screen.reader && !this.question && preferenceIn(this.preferences, PAGING);
    if (height === null || !pages) return this.send(output);
    const lines = layOut(output, this.screen);
    const size = Math.max(SHORTEST_PAGE, height - 2);
    const last = lines.length <= size + 1;
    this.send(art(last ? lines : lines.slice(0, size)));
    if (last) return;
    const more: Action = () => (this.page(art(lines.slice(size))), DONE);
    const stops = (line: string): boolean => ['q', '0', 'cancelar', 'cancel'].includes(fold(line));
    const read = (line: string): Action | null =>
      line === '' ? more : stops(line) ? () => DONE : null;
    this.ask({ kind: 'page', prompt: msg('session.more'), passing: true, read });
  }

  /** Replaces any open question. */
  ask(question: Question): void {
    this.open.value = question;
    this.owePrompt();
  }

  dismiss(): void {
    if (!this.question) return;
    this.open.value = null;
    this.owePrompt();
  }

  /** The action for a line that answers the open question, or null. */
  readAnswer(line: string): Action | null {
    const { question } = this;
    const answer = question?.read(line);
    if (!answer) return null;
    return () => {
      this.open.value = null;
      const reply = answer();
      if (reply instanceof Refusal) this.open.value ??= question;
      return reply;
    };
  }

  /** The player pressed Enter, which moved their cursor unless the echo was off. */
  heardLine(): void {
    if (!this.inputHidden) this.cursorAtPrompt = false;
  }

  prompt(): void {
    this.promptOwed = false;
    if (this.closing) return;
    const { question } = this;
    this.leavePrompt();
    this.hideInput(question?.kind === 'password');
    const status = question ? null : this.status();
    const text = question?.prompt ?? (status && msg('session.prompt', { status }));
    this.link.send(text ? this.promptBytes(text) : USUAL_PROMPT);
    const { catalogue, reader } = this.screen;
    this.link.endPrompt({ language: catalogue.language, reader, question: question?.kind ?? null });
    this.cursorAtPrompt = true;
    if (question && (this.answering || question !== this.prompted)) this.announceQuestion();
    this.prompted = question;
  }

  /** Tells a script what is being asked. */
  announceQuestion(): void {
    const { question } = this;
    if (!question) return;
    const { kind, prompt } = question;
    if (kind === 'menu' || kind === 'page') question.announce?.();
    else this.gmcp('Palenque.Prompt', { kind, text: this.screen.catalogue.plain(prompt) });
  }

  /** Says some last words, and ends the link with the turn. */
  close(farewell: Text): void {
    if (this.closing) return;
    this.send(farewell);
    this.gmcp('Core.Goodbye', this.screen.catalogue.plain(farewell));
    this.ending.value = true;
    this.units.atEndOfTurn(() => {
      if (!this.closing) return;
      this.hideInput(false);
      this.link.close();
    });
  }

  private promptBytes(text: Text): Buffer {
    const { screen } = this;
    return encodeText(`${painterFor(screen)(screen.catalogue.line(text))} `, screen.charset);
  }

  private hideInput(hidden: boolean): void {
    if (hidden !== this.inputHidden) this.link.hideInput(hidden);
    this.inputHidden = hidden;
  }

  private leavePrompt(): void {
    if (this.cursorAtPrompt) this.link.send(LINE_END);
    this.cursorAtPrompt = false;
  }

  /** One prompt follows all of a turn's news. A command's own comes when it ends. */
  private owePrompt(): void {
    if (this.answering || this.promptOwed) return;
    this.promptOwed = true;
    this.units.atEndOfTurn(() => {
      if (this.promptOwed) this.prompt();
    });
  }
}
