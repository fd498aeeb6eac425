import type { JsonObject } from '../../base/json.js';
import type { Refusal } from '../../base/refusal.js';
import type { Line } from '../../base/text/line.js';
import type { Text } from '../../base/text/message.js';
import type { Display, Output } from '../../base/text/output.js';
import type { Controls } from './controls.js';
import type { Company } from './notation.js';
import type { Seat, Viewer } from './rules.js';

/** Who is looking, and at what kind of screen. */
export interface Scene<Look> extends Company {
  readonly viewer: Viewer;
  /** Glyphs and palette, from the game's module file. */
  readonly look: Look;
  readonly display: Display;
  /** The player asked for as few lines as possible. */
  readonly brief: boolean;
  /** The seat that a watcher asked to follow. It narrows what is told, and reveals nothing more. */
  readonly focus?: Seat;
}

/**
 * Answers a question such as `fila 3`. `argument` is what followed the question's name. Declared as
 * a method, like the rest of the contract, so that every game fits the bare `Game` type.
 */
export type Answer<View, Look> = {
  answer(view: View, scene: Scene<Look>, argument: string): Output | Refusal;
}['answer'];

export interface Guide {
  readonly howToPlay: readonly Text[];
  readonly howToWin: readonly Text[];
}

/** What `Char.Vitals` carries. */
export interface Vitals {
  readonly hp: number;
  readonly maxhp: number;
  readonly mp: number;
  readonly maxmp: number;
}

/**
 * How a game looks and reads. It sees views and events, never the state, so it cannot leak a
 * secret. The runner adds whose turn it is, the time left, the guide and the result.
 */
export interface Presentation<View, Event, Look> {
  /** The board, at most 80 columns wide. It stays clear without colour and without Unicode. */
  draw(view: View, scene: Scene<Look>): readonly Line[];
  /** `draw`, `guide` and `toGmcp` give every viewer the same, so the runner asks once for all. */
  readonly sameForAll?: true;
  /** Whether `draw` and `guide` do in this position. Every viewer gets the same answer. */
  isSameForAll?(view: View): boolean;
  readonly controls?: Controls<unknown, View>;
  /** The board in prose, for a screen reader. */
  describe(view: View, scene: Scene<Look>): Output;
  /** What one input caused, a sentence for each move. `view` is the view after it. */
  narrate(events: readonly Event[], view: View, scene: Scene<Look>): Output;
  /** Whether these events call for drawing the board again. Without it, all do. */
  redraws?(events: readonly Event[], view: View): boolean;
  /** Only the end can follow, and it changes no drawing: this board leaves it room, and is the last. */
  isLastBoard?(view: View): boolean;
  /**
   * By Spanish name: the common `fila`, `columna`, `casilla`, `mano`, `ultima` and `marcador` where
   * they make sense, and the game's own. The runner answers `tablero` and `turno`, and `jugadas`
   * for a game that has no better way to say its moves.
   */
  answers(): Readonly<Record<string, Answer<View, Look>>>;
  /** Other names for the game's own questions, such as English ones, to the Spanish name. */
  readonly questionAliases?: Readonly<Record<string, string>>;
  guide(view: View, scene: Scene<Look>): Guide;
  /** The name of the module file's sound for an event, if it has one. */
  sound?(event: Event, viewer: Viewer): string | null;
  /** What `mirar` shows in a game that is a place. Without it, the board. */
  look?(view: View, scene: Scene<Look>): Output;
  /** What the prompt shows before its `> `. */
  prompt?(view: View, scene: Scene<Look>): Text | null;
  vitals?(view: View): Vitals | null;
  /**
   * In a crowd, the few seats that `Palenque.Match.State` names, the viewer's own first. Null names
   * them all. A game that has it must go by names in `toGmcp`, and have no game clock.
   */
  nearby?(view: View): readonly Seat[] | null;
  /** Shown under the result, such as each fighter's kills. Gets the watchers' final view. */
  summary?(view: View, scene: Scene<Look>): Output;
  /** The `view` of `Palenque.Match.State`. Public surface: fields are added, never changed. */
  toGmcp(view: View, company: Company): JsonObject;
}
