import type { ServerMessages } from '../../protocol/gmcp.js';
import { besideSliders, type Choice, choicesIn, slidersIn } from '../core/choices.js';
import { Controller, type View } from '../core/controller.js';
import { pressingIn, type Situation } from '../core/situation.js';
import { Board } from './board.js';
import { CommandLine } from './command-line.js';
import { PageSocket, TabStore, pageClock } from './connection.js';
import { ignoreRepeatedPresses, part } from './dom.js';
import { Log } from './log.js';
import { Panel } from './panel.js';
import { Sliders } from './sliders.js';
import { Sounds } from './sounds.js';
import { Status } from './status.js';
import type { Words } from './words.js';

/** No button answers the open question. */
function mustBeTyped({ question, actions = [] }: Situation): boolean {
  return question === 'password' || (question === 'text' && actions.length === 0);
}

/** Joins the parts of the page to the core. */
export class Page implements View {
  private socket: PageSocket | null = null;
  private readonly controller: Controller = new Controller(
    {
      dial: (listener) => (this.socket = new PageSocket(listener, this.log.width)),
      clock: pageClock,
      store: new TabStore(),
    },
    this,
    () => this.words,
  );
  private readonly log: Log = new Log({
    resized: () => this.socket?.resize(this.log.width),
    followed: (line) => this.follow(line),
  });
  private readonly board = new Board((id) => this.pressMark(id));
  private readonly panel = new Panel((choice) => this.controller.press(choice));
  private readonly commandLine = new CommandLine((line) => this.enter(line));
  private readonly sounds = new Sounds();
  private readonly sliders: Sliders;
  private readonly status: Status;

  constructor(private readonly words: Words) {
    this.status = new Status(words);
    this.sliders = new Sliders(words, (choice: Choice) => this.controller.press(choice));
  }

  start(): void {
    ignoreRepeatedPresses();
    this.controller.link.open();
  }

  write(rows: readonly string[]): void {
    this.log.write(rows);
  }

  echo(prompt: string, line: string): void {
    this.log.echo(prompt, line);
  }

  play(sound: ServerMessages['Client.Media.Play']): void {
    void this.sounds.play(sound);
  }

  draw(): void {
    const { words, panel, controller } = this;
    const { situation, language } = controller;
    const { state } = controller.link;
    const hadFocus = part('panel').contains(document.activeElement);
    this.log.setWrapping(controller.usesReader);
    this.commandLine.ask(situation.prompt ?? '', situation.question ?? null);
    if (language) void words.follow(language).then((changed) => changed && this.draw());
    this.status.show(situation);
    this.board.show(situation);
    this.sliders.show(slidersIn(situation, words));
    panel.notify(state === 'open' ? '' : words.say(`link.${state}`));
    if (state === 'open' || state === 'connecting') {
      panel.show(besideSliders(choicesIn(situation, words), situation));
    } else {
      const choices = [{ label: words.say('link.reconnect'), line: '' }];
      panel.show([{ kind: 'answers', title: words.say('groups.link'), choices }]);
    }
    // Its button is gone. From the panel, Tab leads to the first of the new ones.
    if (hadFocus && document.activeElement === document.body)
      part(mustBeTyped(situation) ? 'line' : 'panel').focus();
    part('panel').toggleAttribute('data-waiting', controller.isHolding);
    panel.keepHeight(situation.match?.id);
    this.board.fit();
    if (situation.board) this.log.preferTheEnd();
    this.log.follow();
  }

  private pressMark(id: string): void {
    const { controller } = this;
    if (!pressingIn(controller.situation).pressable.includes(id)) this.panel.pointAtMoves();
    controller.pressMark(id);
  }

  private follow(line: string): void {
    // It would be taken for the password.
    if (this.controller.situation.question !== 'password') this.controller.press({ line });
  }

  private enter(line: string): boolean {
    if (this.controller.withoutPassword(line) === line) this.commandLine.remember(line);
    return this.controller.type(line);
  }
}
