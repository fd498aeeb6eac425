import isEqual from 'fast-deep-equal';
import { unwrapped } from '../../../base/marks.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { msg, type Text } from '../../../base/text/message.js';
import { fold, splitWords } from '../../../base/words.js';
import { guessMoves, movesToOffer } from '../../../games/engine/guess.js';
import { asMove, type Reading } from '../../../games/engine/notation.js';
import type { Seat } from '../../../games/engine/rules.js';
import {
  howToMove,
  moveInWords,
  readPrinted,
  readTyped,
  withPlainSquares,
} from '../../../games/engine/typed-line.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Activity } from '../../../mud/activity/activities.js';
import type { NextAction } from '../../../mud/activity/next-actions.js';
import type { CommandInfo } from '../../../mud/commands/command.js';
import {
  type Action,
  DONE,
  PLAYED,
  refusedUnless,
  type Reply,
} from '../../../mud/commands/reply.js';
import { showMenu } from '../../../mud/session/menu.js';
import { confirm } from '../../../mud/session/questions.js';
import { clockPrompt } from '../audience/clock-words.js';
import type { Follower } from '../audience/follower.js';
import { readQuestion } from '../commands/questions.js';
import { commandMeant, parseReply } from '../commands/seat-phrases.js';
import type { Match } from './match.js';
import { type Asking, choicesOf, isPrintedAs } from './move-questions.js';
import { seatActions } from './seat-actions.js';

/** What a rival has proposed, which `si` or `no` answers while it is open. */
export interface Proposal {
  isOpen(): boolean;
  accept(): Reply;
  decline(): Reply;
}

/** A player's seat in a match, as their activity: it turns what they type into inputs. */
export class TakenSeat implements Activity {
  readonly doing: Text;
  readonly outlastsServer: boolean;
  readonly walkOff?: () => void;
  readonly commandMeant = commandMeant;
  private readonly proposals = new Map<string, Proposal>();

  constructor(
    readonly match: Match,
    readonly seat: Seat,
    readonly follower: Follower,
  ) {
    const { doing, policy } = match.plan;
    this.doing = doing;
    this.outlastsServer = policy.onRestart === 'resume';
    if (policy.leaving === 'settle') this.walkOff = () => void this.giveUp();
  }

  admit(command: CommandInfo): Refusal | null {
    return this.match.plan.admit?.(command) ?? null;
  }

  company(): Player[] {
    return this.match.followers.everyone.map(({ player }) => player);
  }

  look(): void {
    this.follower.look(this.match.situation);
  }

  resume(): void {
    this.match.clocks.present(this.seat);
    this.follower.player.show(msg('match.resumed', { doing: this.doing }));
    // The end of a pause shows the board to everyone.
    if (!this.match.time.pause.endIfAllAreBack()) this.follower.catchUp(this.match.situation);
  }

  isCurrent(seq: number): boolean {
    this.match.runOverdueWakes();
    return this.isPlaying() && seq === this.follower.seq(this.match.situation);
  }

  prompt(): Text | null {
    const { situation, plan } = this.match;
    const { presentation } = plan.game;
    const { player, brief, units } = this.follower;
    const { session } = player;
    // A screen reader would say the clocks with every prompt, so it gets them with each turn.
    if (situation.clock && !session?.screen.reader)
      return clockPrompt(situation.names, this.match.clocks.read(situation.clock).left);
    if (!presentation.prompt || !session) return null;
    let text: Text | null = null;
    // A prompt that throws must not take the player's move with it.
    units.run('prompt', () => {
      text =
        presentation.prompt?.(
          situation.view(this.seat),
          situation.scene(this.seat, brief, session.screen),
        ) ?? null;
    });
    return text;
  }

  readMove(line: string): Action | null {
    this.match.clocks.present(this.seat);
    return (
      this.readReply(line) ??
      this.match.plan.readLine?.(this.follower.player, line) ??
      this.parseOrGuess(line) ??
      this.readBoardQuestion(line)
    );
  }

  /** A sentence may start like a question: `mano a mano, truco`. */
  private readBoardQuestion(line: string): Action | null {
    const ask = readQuestion(this.match, this.follower, unwrapped(line));
    if (!ask) return null;
    return () => {
      const reply = ask();
      return reply instanceof Refusal ? refusedUnless(this.askIfMove(line), reply) : reply;
    };
  }

  howToMove(cutShort?: CommandInfo): Refusal | null {
    const asking = cutShort?.topic === 'matches' ? null : this.asking();
    return asking && howToMove(asking.game, asking.view, asking.scene);
  }

  askIfMove(line: string): Reply | null {
    const asking = this.asking();
    if (!asking) return null;
    const moves = guessMoves(asking.game, line, asking.view, asking.typist);
    return this.askAbout(moves, asking);
  }

  /** The line is still refused, so that a script can tell. */
  offerMoves(line: string): Refusal | null {
    const asking = this.asking();
    const moves = asking ? movesToOffer(asking.game, line, asking.view) : [];
    if (!asking || !this.askAbout(moves, asking)) return null;
    return refuse('unknown-command', 'typed.not-followed', { count: moves.length });
  }

  /** Null unless it is the player's turn. */
  private asking(): Asking | null {
    const { situation, plan } = this.match;
    const { player, brief } = this.follower;
    const { session } = player;
    if (!session || !situation.waiting.some(({ seat }) => seat === this.seat)) return null;
    return {
      game: plan.game,
      view: situation.view(this.seat),
      scene: situation.scene(this.seat, brief, session.screen),
      typist: { names: situation.names, language: session.language },
    };
  }

  private askAbout(moves: readonly unknown[], asking: Asking): Reply | null {
    if (moves.length === 0) return null;
    if (moves.length > 1) {
      const choices = choicesOf(moves, asking);
      return this.follow({ kind: 'choice', question: msg('typed.which-move'), choices });
    }
    const [move] = moves;
    const asked = confirm(this.follower.player.session, {
      question: msg('typed.did-you-mean', {
        move: moveInWords(asking.game.notation, move, asking.view, asking.scene),
      }),
      yes: () => this.follow(asMove(move)),
      // In truco `dale` is a move too, and must not agree to another.
      readOther: (line) => {
        const reply = parseReply(line);
        return reply !== null && this.isMove(line) ? isEqual(this.read(line), asMove(move)) : reply;
      },
    });
    this.follower.closeQuestionWithTurn();
    return asked;
  }

  /** It takes the place of any earlier proposal on the same topic. */
  propose(topic: string, proposal: Proposal): void {
    const { session } = this.follower.player;
    // A `si` meant for the proposal must not confirm giving up.
    if (session?.question?.passing) session.dismiss();
    this.proposals.set(topic, proposal);
  }

  /** The topics on which a rival waits for this player's answer. */
  get openProposals(): string[] {
    return [...this.proposals].filter(([, each]) => each.isOpen()).map(([topic]) => topic);
  }

  actions(): NextAction[] {
    const { plan } = this.match;
    return [...(plan.actions?.(this.follower.player) ?? []), ...seatActions(plan)];
  }

  private readReply(line: string): Action | null {
    const [only, another] = [...this.proposals.values()].filter((each) => each.isOpen());
    const accepts = only ? parseReply(line) : null;
    if (!only || accepts === null) return null;
    if (!accepts)
      return () => {
        another?.decline();
        return only.decline();
      };
    return () => (another ? refuse('bad-argument', 'typed.which-offer') : only.accept());
  }

  isMove(line: string): boolean {
    const reading = this.read(line);
    return reading !== null && !(reading instanceof Refusal) && reading.kind === 'move';
  }

  tooLate(line: string): Refusal | null {
    return this.parse(line) && refuse('wrong-state', 'match.already-over');
  }

  /** `jugar <move>`: the line is a move or it is refused. */
  play(line: string): Reply {
    return this.parse(line)?.() ?? refuse('illegal-move', 'match.not-a-move');
  }

  readonly leave: Action = () =>
    this.match.plan.policy.leaving === 'settle' ? this.giveUp() : this.askToGiveUp();

  private askToGiveUp(): Reply {
    return confirm(this.follower.player.session, {
      question: msg('match.really-give-up'),
      yes: () => this.giveUp(),
      no: () => {
        this.follower.player.show(msg('match.playing-on'));
        return DONE;
      },
    });
  }

  giveUp(): Reply {
    return this.whilePlaying(() => this.match.leave(this.seat));
  }

  private isPlaying(): boolean {
    return this.match.followers.seated.get(this.seat) === this.follower;
  }

  /** An overdue wake comes before any move, and may put the player out. */
  private whilePlaying(act: () => Refusal | null): Reply {
    this.match.runOverdueWakes();
    return (this.isPlaying() ? act() : refuse('wrong-state', 'match.already-over')) ?? PLAYED;
  }

  private read(line: string): Reading<unknown> | Refusal | null {
    const { match, follower } = this;
    const { notation } = match.plan.game;
    const view = match.situation.view(this.seat);
    const typist = {
      names: match.situation.names,
      language: follower.player.session?.language ?? 'es',
    };
    const printed = readPrinted(notation, line, view, typist);
    if (printed) return printed;
    // `piso 3` asks about a floor, so no loose reading may make a move of it.
    return readQuestion(match, follower, withPlainSquares(unwrapped(line)))
      ? notation.parse(line, view, typist)
      : readTyped(notation, line, view, typist);
  }

  private parse(line: string): Action | null {
    const reading = this.read(line);
    if (reading === null) return null;
    return () => (reading instanceof Refusal ? reading : this.follow(reading));
  }

  private parseOrGuess(line: string): Action | null {
    const reading = this.read(line);
    if (reading === null) return null;
    return () =>
      this.askInstead(line, reading) ??
      (reading instanceof Refusal ? reading : this.follow(reading));
  }

  /** The game may know a sentence's verb and not the rest, or take `muevo la de c3` for a query. */
  private askInstead(line: string, reading: Reading<unknown> | Refusal): Reply | null {
    const isSentence = splitWords(line).length > 2;
    if (reading instanceof Refusal) {
      if (reading.code === 'bad-argument') return refusedUnless(this.askIfMove(line), reading);
      // The reason is worth hearing, so it comes before the question.
      const asking = isSentence ? this.asking() : null;
      const moves = asking ? guessMoves(asking.game, line, asking.view, asking.typist) : [];
      if (asking && moves.length === 1) this.askAbout(moves, asking);
      return reading;
    }
    if (reading.kind === 'answer') return isSentence ? this.askIfMove(line) : null;
    if (reading.kind !== 'move' || !line.includes('?')) return null;
    const asking = this.asking();
    // `¿me planto?` is someone wondering. Only a bare move loses its question marks.
    return asking && !isPrintedAs(line, reading.move, asking)
      ? this.askAbout([reading.move], asking)
      : null;
  }

  private follow(reading: Reading<unknown>): Reply {
    const { player } = this.follower;
    const play = (move: unknown): Reply =>
      this.whilePlaying(() => this.match.move(this.seat, move));
    switch (reading.kind) {
      case 'move':
        return play(reading.move);
      case 'answer':
        player.show(reading.text);
        return DONE;
      case 'choice': {
        const options = reading.choices.map(({ move, ...shown }) => ({
          ...shown,
          choose: () => play(move),
        }));
        // A whole move is that move, and not the start of an option: `subir a 100`, `subir a 1000`.
        const readOther = (line: string): Action | null =>
          options.find(({ words }) => words?.includes(fold(line)))?.choose ??
          (/^\D.*\d/.test(line) && this.isMove(line) ? this.parse(line) : null);
        showMenu(player.session, { title: reading.question, options, readOther, passing: true });
        this.follower.closeQuestionWithTurn();
        return DONE;
      }
    }
  }
}
