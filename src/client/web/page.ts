import type { PromptState } from '../../protocol/web.js';
import { type Choice, choicesIn } from './choices.js';
import { CommandLine } from './command-line.js';
import { Connection, type ConnectionListener, type Message } from './connection.js';
import { Credentials, withoutPassword } from './credentials.js';
import { Log } from './log.js';
import { Panel } from './panel.js';
import { type Situation, after } from './situation.js';
import { Status } from './status.js';
import { Transcript } from './transcript.js';
import type { Words } from './words.js';

const MODULES = ['Palenque 1', 'Char.Vitals 1', 'Room 1'];

/** Joins the parts of the page to the link. */
export class Page implements ConnectionListener {
  private readonly connection = new Connection(this, () => this.log.width);
  private readonly credentials = new Credentials();
  private readonly log = new Log(() => this.reportWidth());
  private readonly panel = new Panel((choice) => this.choose(choice));
  private readonly commandLine = new CommandLine({
    entered: (line) => this.enter(line),
    edited: () => this.draw(),
  });
  private readonly status: Status;
  private transcript = new Transcript();
  private situation: Situation = {};
  private link: 'connecting' | 'open' | 'retrying' | 'closed' = 'connecting';
  private reportedWidth = 0;
  private commandsSent = 0;

  constructor(private readonly words: Words) {
    this.status = new Status(words);
  }

  start(): void {
    this.connection.open();
    this.draw();
  }

  opened(): void {
    this.link = 'open';
    this.reportedWidth = 0;
    this.reportWidth();
    this.connection.send('Core.Supports.Set', MODULES);
    this.credentials.startAgain();
  }

  received(pieces: readonly (string | Message)[]): void {
    const wasIn = Boolean(this.situation.vitals);
    let prompt: PromptState | null = null;
    for (const piece of pieces) {
      if (typeof piece === 'string') {
        this.transcript.add(piece);
        continue;
      }
      this.situation = after(this.situation, piece);
      if (piece.name !== 'Web.Prompt') continue;
      this.transcript.endPrompt();
      prompt = piece.body;
    }
    if (!wasIn && this.situation.vitals) this.credentials.accept();
    this.log.write(this.transcript.takeRows());
    if (prompt) this.prompted(prompt);
    this.draw();
  }

  closed(willRetry: boolean): void {
    if (!willRetry) this.credentials.forget();
    this.link = willRetry ? 'retrying' : 'closed';
    this.situation = {};
    this.transcript = new Transcript();
    this.commandLine.ask('', null);
    this.draw();
  }

  private prompted({ language, reader, question }: PromptState): void {
    this.log.setWrapping(reader);
    this.commandLine.ask(this.transcript.prompt, question);
    void this.words.follow(language).then((changed) => {
      if (changed) this.draw();
    });
    const answer = this.credentials.answer(question);
    if (answer !== null) this.send(answer);
  }

  private enter(line: string): boolean {
    const { question = null } = this.situation;
    if (withoutPassword(line, question) === line) this.commandLine.remember(line);
    return this.send(line);
  }

  private choose({ line, isMove }: Choice): void {
    const { match } = this.situation;
    // With `seq`, a click that comes too late is refused, and not played on the next turn. Where
    // all act at once with no clock, as in a fight, the next round is just as good.
    const hasTurns = match && (match.msLeft !== null || match.toAct.length <= 1);
    this.send(line, isMove && hasTurns ? match.seq : undefined);
  }

  /** With no link, it tries for one instead. */
  private send(line: string, seq?: number): boolean {
    const { question = null, vitals } = this.situation;
    if (!this.connection.send('Palenque.Command', { id: ++this.commandsSent, line, seq })) {
      this.connection.open();
      return false;
    }
    if (!vitals) this.credentials.note(line, question);
    this.log.echo(this.transcript.prompt, withoutPassword(line, question));
    this.situation = { ...this.situation, offer: undefined };
    return true;
  }

  private reportWidth(): void {
    const { width } = this.log;
    if (width === this.reportedWidth) return;
    if (this.connection.send('Web.Window', { width })) this.reportedWidth = width;
  }

  private draw(): void {
    const { words, link, situation, panel } = this;
    this.status.show(situation);
    panel.notify(link === 'open' ? '' : words.say(`link.${link}`));
    if (link === 'open' || link === 'connecting') {
      panel.show(choicesIn(situation, this.commandLine.text, words));
    } else {
      const choices = [{ label: words.say('link.reconnect'), line: '' }];
      panel.show([{ kind: 'answers', title: words.say('groups.link'), choices }]);
    }
  }
}
