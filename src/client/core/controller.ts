import { type Choice, type Wording, moveChoice } from './choices.js';
import { Link, type LinkSettings, type LinkState } from './link.js';
import { type Situation, afterMessage, hasTurns, movedOn, pressingIn } from './situation.js';
import type { Incoming, Message } from './transport.js';

/** What shows the game: the page, or the terminal. */
export interface View {
  /** Rows for the log that arrived together, with their colours. */
  write(rows: readonly string[]): void;
  /** A line that was sent, without any password. */
  echo(prompt: string, line: string): void;
  /** For a view that plays sounds. */
  play?(sound: Incoming['Client.Media.Play']): void;
  /** Something may have changed. */
  draw(): void;
}

const HIDDEN = '••••••';
/** As in `conectar Ana secreto`. */
const ONE_LINE_LOGIN = /^(\s*\S+\s+\S+\s+)\S/;

/** Keeps the situation and the link for a view, and sends what its player types and presses. */
export class Controller {
  situation: Situation = {};
  /** As at the latest prompt. They outlast a lost link. */
  language: string | null = null;
  usesReader = false;
  /** A press awaits its answer, and further ones are ignored. */
  isHolding = false;
  /** The server's last words, if they answered a line such as `desconectar`. */
  farewell: string | null = null;
  readonly link: Link;
  private unanswered = 0;
  private isGreeted = false;
  private soundsUrl = '';

  constructor(
    private readonly settings: LinkSettings,
    private readonly view: View,
    private readonly words: () => Wording,
  ) {
    this.link = new Link(settings, {
      received: (messages) => this.received(messages),
      changed: (state) => this.changed(state),
    });
  }

  /** A line as it may be shown. One that this changes must not be remembered either. */
  withoutPassword(line: string): string {
    const { question, vitals } = this.situation;
    if (question === 'password') return HIDDEN;
    const isLoggingIn = !vitals && this.link.state === 'open';
    const start = isLoggingIn ? ONE_LINE_LOGIN.exec(line)?.[1] : undefined;
    return start === undefined ? line : start + HIDDEN;
  }

  /** Says whether the line was sent. With no link, it tries for one instead. */
  type(line: string): boolean {
    return this.send(line, undefined, false);
  }

  press({ line, isMove, isMark, isDisabled }: Omit<Choice, 'label'>): void {
    if (this.isHolding || isDisabled) return;
    if (isMark) return this.pressMark(line);
    const { match } = this.situation;
    // With `seq`, a press that comes too late is refused, and not played on the next turn.
    this.send(line, isMove && match && hasTurns(match) ? match.seq : undefined, true);
  }

  /** Picks a mark or lets it go, and sends the move that it completes. */
  pressMark(id: string): void {
    if (this.isHolding) return;
    const { picked, send } = pressingIn(this.situation, id);
    this.situation = { ...this.situation, picked };
    if (send === null) this.view.draw();
    else this.press(moveChoice(send, this.words()));
  }

  moveOn(): void {
    this.situation = movedOn(this.situation);
    this.view.draw();
  }

  private send(line: string, seq: number | undefined, holds: boolean): boolean {
    if (this.link.state !== 'open') {
      this.link.open();
      return false;
    }
    this.view.echo(this.situation.prompt ?? '', this.withoutPassword(line));
    this.unanswered++;
    if (holds) this.isHolding = true;
    const finished = this.situation.match ? undefined : this.situation.board;
    this.link.request('Palenque.Command', { line, seq }, (result) => {
      this.unanswered--;
      if (holds) this.isHolding = false;
      // A refused line has led nowhere, so the last board stays.
      if (result?.ok && finished && finished === this.situation.board) this.moveOn();
      else if (holds) this.view.draw();
    });
    this.view.draw();
    return true;
  }

  private received(messages: readonly Message[]): void {
    const rows: string[] = [];
    for (const message of messages) {
      const { name, body } = message;
      this.situation = afterMessage(this.situation, message, this.settings.clock.now());
      if (name === 'Core.Goodbye' && this.unanswered > 0) this.farewell = body;
      if (name === 'Client.Media.Default') this.soundsUrl = body.url;
      if (name === 'Client.Media.Play') this.view.play?.({ url: this.soundsUrl, ...body });
      if (name === 'Palenque.Input')
        [this.language, this.usesReader] = [body.language, body.reader];
      if (name !== 'text') continue;
      // The greeting is not for someone who is being logged back in.
      if (body.prompt) this.isGreeted = true;
      else if (this.isGreeted || !this.settings.store?.token) rows.push(body.text);
    }
    this.view.write(rows);
    this.view.draw();
  }

  private changed(state: LinkState): void {
    if (state !== 'open') [this.situation, this.isGreeted] = [{}, false];
    if (state !== 'closed') this.farewell = null;
    this.view.draw();
  }
}
