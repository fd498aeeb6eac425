import { itemAt } from '../../../base/lists.js';
import type { Language } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import type { GameClock } from '../../../games/engine/game-clock.js';
import { worded } from '../../../games/engine/notation.js';
import type { Position } from '../../../games/engine/position.js';
import type { Scene } from '../../../games/engine/presentation.js';
import type { Outcome, Seat, Viewer, Wait } from '../../../games/engine/rules.js';
import type { MatchPlan, Policy } from '../plan.js';

export type MatchHeader = Pick<
  MatchPlan,
  'id' | 'game' | 'module' | 'overheard' | 'decor' | 'isStaked'
> & {
  readonly policy?: Policy;
};

/** Only the latest, since viewers are told one after another and a position may stand for minutes. */
let commonView: { readonly situation: Situation; readonly json: string } | null = null;

/**
 * One position as its viewers may know it. Everything shown to players is built from here, and
 * the state itself is not reachable through it.
 */
export class Situation {
  readonly names: readonly string[];
  readonly outcome: Outcome | null;
  /** On a game clock, a turn may take all that its seat has left. */
  readonly waiting: readonly Wait[];
  readonly clock: GameClock | undefined;
  readonly closesAt: number | null;
  readonly #state: unknown;
  /** By seat, and the watchers' last. */
  readonly #views: unknown[];

  constructor(
    readonly header: MatchHeader,
    { names, state, clock }: Pick<Position, 'names' | 'state' | 'clock'>,
  ) {
    const { rules } = header.game;
    this.names = names;
    this.outcome = rules.outcome(state);
    const waiting = this.outcome ? [] : rules.waiting(state);
    this.waiting = clock
      ? waiting.map((wait) => ({ ...wait, ms: itemAt(clock.left, wait.seat) }))
      : waiting;
    this.clock = clock;
    this.closesAt = rules.closesAt?.(state) ?? null;
    this.#state = state;
    this.#views = new Array<unknown>(names.length + 1);
  }

  view(viewer: Viewer): unknown {
    const index = viewer === 'watcher' ? this.names.length : viewer;
    return (this.#views[index] ??= this.header.game.rules.view(this.#state, viewer));
  }

  /** The view as GMCP gives it, in JSON. */
  viewJson(viewer: Viewer): string {
    const { presentation } = this.header.game;
    if (commonView?.situation === this) return commonView.json;
    const json = JSON.stringify(presentation.toGmcp(this.view(viewer), this));
    if (presentation.sameForAll) commonView = { situation: this, json };
    return json;
  }

  /** The viewer's moves, as `jugar` takes them. */
  legal(viewer: Viewer): string[] {
    if (viewer === 'watcher') return [];
    const { rules, notation } = this.header.game;
    const view = this.view(viewer);
    return rules.legal(view).map((move) => notation.print(move, view, this));
  }

  /** The same moves, in the words of whoever reads them. */
  legalIn(language: Language, viewer: Viewer): string[] {
    const { notation } = this.header.game;
    return this.legal(viewer).map((move) => worded(notation, move, this.view(viewer), language));
  }

  /** An output that the game's presentation draws for one viewer. */
  present(
    viewer: Viewer,
    brief: boolean,
    draw: (view: unknown, scene: Scene<unknown>) => Output,
    focus?: Seat,
  ): Output {
    return (display) => draw(this.view(viewer), this.scene(viewer, brief, display, focus));
  }

  scene(
    viewer: Viewer,
    brief: boolean,
    display: Scene<unknown>['display'],
    focus?: Seat,
  ): Scene<unknown> {
    const scene = { names: this.names, viewer, look: this.header.module.look, display, brief };
    return focus === undefined ? scene : Object.assign(scene, { focus });
  }
}
