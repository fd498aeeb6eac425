import { msg, type Text } from '../../../base/text/message.js';
import { art, layOut, type Output } from '../../../base/text/output.js';
import type { Seat, Viewer } from '../../../games/engine/rules.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Question } from '../../../mud/session/question.js';
import { Tracked } from '../../../mud/store/journal.js';
import type { Units } from '../../../mud/store/units.js';
import type { MatchState } from '../../../protocol/gmcp.js';
import type { TurnClocks } from '../clocks/turn-clocks.js';
import { GUIDE, isBrief } from '../config.js';
import {
  board,
  boardMessage,
  type Boards,
  buttonRows,
  type GuideMode,
  moveList,
  turnLine,
} from './board.js';
import { clockLine } from './clock-words.js';
import { listedSeats } from './listed-seats.js';
import { NOTHING_TO_PRESS } from './marks.js';
import { MatchSounds } from './match-sounds.js';
import type { Situation } from './situation.js';
import { WindowRoom } from './window-room.js';

/** What one input caused, for one viewer. */
export interface Update {
  readonly events: readonly unknown[];
  /** The runner's own line before the game's, such as "played automatically". */
  readonly preface: Text | null;
  readonly isOpening: boolean;
  /** It calls for the board, whatever the events are. */
  readonly isForAll: boolean;
  readonly boards: Boards;
}

interface Choice {
  readonly seq: number;
  /** What the seat could choose from when `seq` was given out, or null once it has moved. */
  readonly signature: string | null;
}

/** Runs a game's presentation for one viewer. If it throws, only that viewer misses anything. */
export function present(units: Units, viewer: Player, show: () => void): void {
  if (!units.run('presenting', show)) viewer.show(msg('match.cannot-show'));
}

/** A player's `seq` goes on from match to match, so that a move for one never lands in the next. */
const lastSeqs = new WeakMap<Player, number>();

/** More choices than a seat ever has, so that `seq` never repeats after a restart. */
const SEQS_PER_RUN = 10_000_000;

/** A player following a match, from a seat or as a watcher: what they read, hear and get by GMCP. */
export class Follower {
  private readonly choice: Tracked<Choice>;
  private readonly announcedTurn: Tracked<number | undefined>;
  private readonly listedMoves: Tracked<string>;
  private readonly linkedMoves: Tracked<string>;
  private readonly window = new WindowRoom();
  private readonly sounds: MatchSounds;
  private moveQuestion: Question | null = null;
  /** For asides, under the last board. Null where boards are not fitted to a window. */
  private rowsLeft: number | null = null;

  constructor(
    readonly units: Units,
    readonly player: Player,
    readonly viewer: Viewer,
    private readonly clocks: TurnClocks,
    restarts: number,
    /** The seat that a watcher asked to follow. */
    readonly focus?: Seat,
  ) {
    const seq = restarts * SEQS_PER_RUN + ((lastSeqs.get(player) ?? 0) % SEQS_PER_RUN);
    this.choice = new Tracked<Choice>(units, { seq, signature: null });
    this.announcedTurn = new Tracked<number | undefined>(units, undefined);
    this.listedMoves = new Tracked(units, '');
    this.linkedMoves = new Tracked(units, '');
    this.sounds = new MatchSounds(player, viewer);
  }

  get brief(): boolean {
    return isBrief(this.player);
  }

  hear(situation: Situation, update: Update): void {
    present(this.units, this.player, () => this.tellOf(situation, update));
  }

  private tellOf(situation: Situation, update: Update): void {
    const { events, preface, isOpening, isForAll, boards } = update;
    const { player, viewer, brief } = this;
    const { presentation } = situation.header.game;
    const narration = situation.present(
      viewer,
      brief,
      (view, scene) => presentation.narrate(events, view, scene),
      this.focus,
    );
    const news = preface ? [preface, narration] : narration;
    if (!player.session) return player.tell(news);
    const { screen } = player.session;
    const height = presentation.look ? null : this.heightToFit();
    // Laid out here to be counted, and so not again to be sent.
    const rows = height === null ? null : layOut(news, screen);
    player.tell(news, rows ? art(rows) : news);

    const isOver = situation.outcome !== null;
    const redraws = isForAll || (presentation.redraws?.(events, situation.view(viewer)) ?? true);
    const isLast = presentation.isLastBoard?.(situation.view(viewer)) ?? false;
    const hasScrolled =
      !redraws && !isLast && rows !== null && !this.window.keepsBoard(rows.length, isOver);
    const isMissed =
      hasScrolled && (isOver || situation.waiting.some(({ seat }) => seat === viewer));
    const hasNewLinks = screen.links === true && !screen.reader && this.noteLinks(situation);
    const needsLinks = hasNewLinks && !presentation.look;
    const showsBoard = (redraws || isMissed || needsLinks) && (!screen.reader || isOpening);
    if (showsBoard && !this.drawsItsOwn()) {
      const mode = this.guideMode(situation, isOpening && !situation.header.decor?.isRepeat);
      const newsRows = isOpening ? 0 : (rows?.length ?? 0);
      const room =
        height === null ? Infinity : this.window.forBoard(height, newsRows, isOver || isLast);
      const shown = boards.for(viewer, { mode, brief, room, news }, screen);
      player.show(shown.speech);
      if (height !== null) this.window.boardShown(height, shown.rows);
    }
    if (rows) this.rowsLeft = isOver ? this.window.leftAtEnd(showsBoard ? rows.length : 0) : 0;
    if (hasNewLinks && !showsBoard) player.show(buttonRows(situation, viewer));
    const [isNewTurn, hasNewMoves] = [this.noteTurn(), this.noteMoves(situation)];
    if (isNewTurn || hasNewMoves || showsBoard)
      player.show(this.footer(situation, screen.reader && !isOpening));
    this.sounds.play(situation, events, isNewTurn);
    this.sendState(situation, redraws || !isLast || !isOver);
  }

  /** Keeps the last board in the window. Whoever is out early has the result yet to come under it. */
  leaveSeat(): void {
    if (this.rowsLeft !== null) this.player.keepWindow(this.rowsLeft);
  }

  /** Shows where things stand, to someone who has just arrived or come back. */
  catchUp(situation: Situation): void {
    present(this.units, this.player, () => {
      this.look(situation);
      this.sendState(situation);
    });
  }

  look(situation: Situation): void {
    const { presentation } = situation.header.game;
    const place = presentation.look?.bind(presentation);
    const sight = place
      ? situation.present(this.viewer, this.brief, place, this.focus)
      : this.board(situation, false);
    this.player.show([situation.header.decor?.surroundings ?? [], sight, this.footer(situation)]);
  }

  board(situation: Situation, withGuide: boolean, picks: readonly number[] = []): Output {
    // Such a client puts the board away once the match is over.
    if (this.drawsItsOwn() && !situation.outcome) return [];
    const height = this.heightToFit();
    const room = height === null ? Infinity : this.window.forBoard(height, 0, false);
    return board(
      situation,
      this.viewer,
      this.guideMode(situation, withGuide),
      this.brief,
      room,
      picks,
    );
  }

  /** The player no longer plays or watches this match. */
  part(id: number): void {
    this.player.gmcp('Palenque.Match.Board', { id, title: '', lines: [], guide: [] });
    this.player.gmcp('Palenque.Match.Marks', {
      id,
      seq: this.choice.value.seq,
      ...NOTHING_TO_PRESS,
    });
  }

  turnLine(situation: Situation): Text | null {
    if (this.clocks.arePaused && !situation.outcome) return msg('match.paused');
    const { clock, names } = situation;
    if (clock && clock.running !== null)
      return clockLine(names, clock.running, this.viewer, this.clocks.read(clock).left);
    return turnLine(situation, this.viewer, (seat) => this.clocks.msLeft(seat));
  }

  /** What goes under the board. `isTerse` leaves out a turn's time, which is the same each turn. */
  footer(situation: Situation, isTerse: boolean = false): Output {
    const isPlain = isTerse && !situation.clock && !this.clocks.arePaused;
    const turn =
      isPlain && this.announcedTurn.value !== undefined
        ? msg('match.your-move')
        : this.turnLine(situation);
    const moves = this.movesToList(situation);
    return moves.length === 0 ? (turn ?? []) : [turn ?? [], moveList(moves)];
  }

  /** The question now open is about this turn's move, and means nothing once one is made. */
  closeQuestionWithTurn(): void {
    this.moveQuestion = this.player.session?.question ?? null;
  }

  /** The seat moved, so whatever it is offered next is a new choice. */
  moved(): void {
    if (this.player.session?.question === this.moveQuestion) this.player.session.dismiss();
    this.choice.value = { seq: this.choice.value.seq, signature: null };
  }

  /** Rises when this seat's choice changes, and not when only a rival's does. */
  seq(situation: Situation, legal: readonly string[] = this.legal(situation)): number {
    const signature = `${this.ownTurn() ?? ''}\n${legal.join('\n')}`;
    const { seq, signature: last } = this.choice.value;
    if (signature !== last) {
      this.choice.value = { seq: seq + 1, signature };
      lastSeqs.set(this.player, seq + 1);
    }
    return this.choice.value.seq;
  }

  /** The window's rows, if they are known and boards scroll through them. */
  private heightToFit(): number | null {
    const { session } = this.player;
    if (!session || session.screen.reader || this.drawsItsOwn()) return null;
    return session.link.terminal.height;
  }

  private guideMode(situation: Situation, isCalledFor: boolean): GuideMode {
    if (!this.wantsGuide(situation)) return 'none';
    return isCalledFor ? 'always' : 'beside';
  }

  private wantsGuide(situation: Situation): boolean {
    const { enabled } = situation.header.module.guide;
    return this.viewer !== 'watcher' && enabled && this.player.preference(GUIDE);
  }

  /** Whether the client keeps the board in place. A screen reader's stays prose in the text. */
  private drawsItsOwn(): boolean {
    return this.player.wantsGmcp('Palenque.Match.Board') && !this.player.session?.screen.reader;
  }

  /** None during a pause, so that scripts wait for its end. */
  private legal(situation: Situation): string[] {
    return this.clocks.arePaused ? [] : situation.legal(this.viewer);
  }

  private ownTurn(): number | undefined {
    return this.viewer === 'watcher' ? undefined : this.clocks.turnOf(this.viewer);
  }

  private movesToList(situation: Situation): string[] {
    const isListed = situation.header.policy?.listsMoves && !situation.outcome;
    return isListed ? situation.legalIn(this.player.session?.language ?? 'es', this.viewer) : [];
  }

  /** Whether the moves that are listed unasked have changed. */
  private noteMoves(situation: Situation): boolean {
    const moves = this.movesToList(situation).join('\n');
    if (moves === this.listedMoves.value) return false;
    this.listedMoves.value = moves;
    return moves !== '';
  }

  /** Whether there are moves to make that the links last shown do not make. */
  private noteLinks(situation: Situation): boolean {
    const moves = this.drawsItsOwn() ? '' : this.legal(situation).join('\n');
    if (moves === this.linkedMoves.value) return false;
    this.linkedMoves.value = moves;
    return moves !== '';
  }

  /** Whether the player has just been put on the clock. */
  private noteTurn(): boolean {
    const { viewer } = this;
    const turn =
      viewer === 'watcher' || this.clocks.msLeft(viewer) === null ? undefined : this.ownTurn();
    if (turn === this.announcedTurn.value) return false;
    this.announcedTurn.value = turn;
    return turn !== undefined;
  }

  private sendBoard(situation: Situation): void {
    const { player, viewer, brief } = this;
    const [isDrawn, marks] = [this.drawsItsOwn(), player.wantsGmcp('Palenque.Match.Marks')];
    if (!player.session || !(isDrawn || marks)) return;
    const wanted = { guide: this.wantsGuide(situation), brief, marks };
    const { board: drawn, pressable } = boardMessage(
      situation,
      viewer,
      player.session.screen,
      wanted,
    );
    if (isDrawn) player.gmcp('Palenque.Match.Board', drawn);
    if (!marks) return;
    player.gmcp('Palenque.Match.Marks', {
      id: situation.header.id,
      seq: this.seq(situation),
      ...pressable,
      // With no drawing to press, everything is a button.
      ...(!isDrawn && { marks: pressable.marks.map((mark) => ({ ...mark, areas: [] })) }),
      ...(this.clocks.arePaused && { moves: [], amounts: [] }),
    });
  }

  private sendState(situation: Situation, withBoard: boolean = true): void {
    const { player, viewer } = this;
    const { id, game } = situation.header;
    if (withBoard) this.sendBoard(situation);
    if (player.wantsGmcp('Char.Vitals')) {
      const vitals = game.presentation.vitals?.(situation.view(viewer));
      if (vitals) player.gmcp('Char.Vitals', vitals);
    }
    if (!player.wantsGmcp('Palenque.Match.State')) return;
    const legal = this.legal(situation);
    const { seat, players, toAct, crowd, timed } = listedSeats(
      situation,
      viewer,
      this.clocks.arePaused,
    );
    const state: Omit<MatchState, 'view'> = {
      id,
      game: game.id,
      seq: this.seq(situation, legal),
      seat,
      players,
      crowd,
      toAct,
      legal,
      msLeft: timed === undefined ? null : this.clocks.msLeft(timed),
      closesIn: this.clocks.until(situation.closesAt) ?? undefined,
      clock: situation.clock && this.clocks.read(situation.clock),
    };
    // The view is most of the message, and is often written once for everybody.
    const json = `${JSON.stringify(state).slice(0, -1)},"view":${situation.viewJson(viewer)}}`;
    player.session?.link.sendGmcp('Palenque.Match.State', json);
  }
}
