import { Refusal } from '../../base/refusal.js';
import type { Line } from '../../base/text/line.js';
import { type Language, msg, type Text } from '../../base/text/message.js';
import { art, layOut, type Output, painterFor } from '../../base/text/output.js';
import { fold } from '../../base/words.js';
import type { ServerMessages } from '../../protocol/gmcp.js';
import type { PromptState } from '../../protocol/web.js';
import { CHARSET, PAGING, preferenceIn, type Preferences } from '../accounts/preferences.js';
import { type Action, DONE } from '../commands/reply.js';
import { encodeText } from '../net/encoding.js';
import type { Link, Terminal } from '../net/link.js';
import type { Chunk } from '../net/outbox.js';
import { assign } from '../store/journal.js';
import type { Units } from '../store/units.js';
import type { Question } from './question.js';
import { encoded, type Screen, type Screens, Speech } from './screens.js';
import type { CommandTime } from './slow-lane.js';

const LINE_END = Buffer.from('\r\n');
const USUAL_PROMPT = Buffer.from('> ');
const SHORTEST_PAGE = 4;

/** One link as the game sees it: its screen, its open question and its prompt. */
export class Session {
  /** True while one of the player's own commands runs. */
  answering = false;
  /** What its commands have lately cost. Null for a trusted link, which is never slowed. */
  commandTime: CommandTime | null = null;
  /** Sends `Palenque.Actions` if they have changed. Null until the login. */
  sendActions: (() => void) | null = null;
  /** Where the shipped sounds are, if the client's default folder is another. */
  cuesUrl: string | undefined = undefined;
  // Only `change` sets these three. They are not `Tracked`, since each object that a broadcast has
  // to reach for each listener adds to its cost.
  readonly question: Question | null = null;
  readonly closing: boolean = false;
  /** The character's, or what was chosen before logging in. */
  readonly preferences: Preferences = {};
  /** Good for the terminal and edition below, until the preferences change. */
  private knownScreen: Screen | null = null;
  private knownTerminal: Terminal | null = null;
  private knownEdition: object | null = null;
  private prompted: Question | null = null;
  private cursorAtPrompt = false;
  private promptOwed = false;
  private inputHidden = false;

  /** `statusOf` gives what a prompt shows before its `> ` when no question is open. */
  constructor(
    readonly link: Link,
    private readonly units: Units,
    private readonly screens: Screens,
    private readonly statusOf: (session: Session) => Text | null,
  ) {}

  get language(): Language {
    return this.screen.catalogue.language;
  }

  get screen(): Screen {
    const { terminal } = this.link;
    const { edition } = this.screens;
    const isKnown = terminal === this.knownTerminal && edition === this.knownEdition;
    if (isKnown && this.knownScreen) return this.knownScreen;
    this.knownTerminal = terminal;
    this.knownEdition = edition;
    return (this.knownScreen = this.screens.for(terminal, this.preferences));
  }

  adopt(preferences: Preferences): void {
    const charset = preferenceIn(preferences, CHARSET);
    if (charset !== preferenceIn(this.preferences, CHARSET)) this.link.overrideCharset(charset);
    this.change({ preferences });
    this.knownScreen = null;
    this.units.onUndo(() => (this.knownScreen = null));
  }

  send(output: Output | Speech): void {
    if (this.closing) return;
    const { screen } = this;
    const chunk = output instanceof Speech ? output.bytesFor(screen) : encoded(output, screen);
    if (chunk.length === 0) return;
    this.leavePrompt();
    this.link.send(chunk);
    // A screen reader would read the prompt out again after every line of news.
    if (!screen.reader) this.owePrompt();
    else if (!this.answering && this.link.wantsGmcp('Palenque.Actions'))
      this.units.atEndOfTurn(() => this.sendActions?.());
  }

  gmcp<Name extends keyof ServerMessages>(name: Name, body: ServerMessages[Name]): void {
    if (this.link.wantsGmcp(name)) this.link.sendGmcp(name, JSON.stringify(body));
  }

  page(output: Output): void {
    if (this.pageSize === null) this.send(output);
    else this.pageFrom(layOut(output, this.screen), 0);
  }

  /** Null when long answers are sent whole. */
  private get pageSize(): number | null {
    const { height } = this.link.terminal;
    const pages = !this.screen.reader && !this.question && preferenceIn(this.preferences, PAGING);
    return height === null || !pages ? null : Math.max(SHORTEST_PAGE, height - 2);
  }

  private pageFrom(lines: readonly Line[], start: number): void {
    const end = start + (this.pageSize ?? Infinity);
    const last = lines.length <= end + 1;
    this.send(art(lines.slice(start, last ? undefined : end)));
    if (last) return;
    const more: Action = () => (this.pageFrom(lines, end), DONE);
    const stops = (line: string): boolean => ['q', '0', 'cancelar', 'cancel'].includes(fold(line));
    const read = (line: string): Action | null =>
      line === '' ? more : stops(line) ? () => DONE : null;
    this.ask({ kind: 'page', prompt: msg('session.more'), passing: true, read });
  }

  /** Replaces any open question. */
  ask(question: Question): void {
    this.change({ question });
    this.owePrompt();
  }

  dismiss(): void {
    if (!this.question) return;
    this.change({ question: null });
    this.owePrompt();
  }

  /** The action for a line that answers the open question, or null. */
  readAnswer(line: string): Action | null {
    const { question } = this;
    const answer = question?.read(line);
    if (!answer) return null;
    return () => {
      this.change({ question: null });
      const reply = answer();
      if (reply instanceof Refusal && !this.question) this.change({ question });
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
    if (this.link.wantsGmcp('Palenque.Actions')) this.sendActions?.();
    this.leavePrompt();
    this.hideInput(question?.kind === 'password');
    const status = question ? null : this.statusOf(this);
    const text = question?.prompt ?? (status && msg('session.prompt', { status }));
    this.link.send(text ? this.encodedPrompt(text) : USUAL_PROMPT);
    const { catalogue, reader } = this.screen;
    const usual = { language: catalogue.language, reader, question: question?.kind ?? null };
    const state: PromptState = question?.leadsBack ? { ...usual, back: true } : usual;
    this.link.endPrompt(state);
    this.gmcp('Palenque.Input', state);
    this.cursorAtPrompt = true;
    if (question && (this.answering || question !== this.prompted)) this.announceQuestion();
    this.prompted = question;
  }

  /** Tells a script what is being asked. */
  announceQuestion(): void {
    const { question } = this;
    if (!question) return;
    const { kind, prompt, range } = question;
    if (kind === 'menu' || kind === 'page') question.announce?.();
    else this.gmcp('Palenque.Prompt', { kind, text: this.screen.catalogue.plain(prompt), range });
  }

  /** Says some last words, and ends the link with the turn. */
  close(farewell: Text, { mayReturn = false }: { mayReturn?: boolean } = {}): void {
    if (this.closing) return;
    this.send(farewell);
    this.gmcp('Palenque.Goodbye', { mayReturn });
    this.gmcp('Core.Goodbye', this.screen.catalogue.plain(farewell));
    this.change({ closing: true });
    this.units.atEndOfTurn(() => {
      if (!this.closing) return;
      this.hideInput(false);
      this.link.close();
    });
  }

  private change(changes: Partial<Pick<Session, 'question' | 'closing' | 'preferences'>>): void {
    assign<Session>(this.units, this, changes);
  }

  private encodedPrompt(text: Text): Chunk {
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
