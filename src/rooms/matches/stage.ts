import type { Output } from '../../base/text/output.js';
import type { Position } from '../../games/engine/position.js';
import type { Scene } from '../../games/engine/presentation.js';
import type { Outcome, Viewer, Wait } from '../../games/engine/rules.js';
import type { MatchPlan } from './plan.js';

export type Production = Pick<MatchPlan, 'id' | 'game' | 'module' | 'overheard' | 'house'>;

/**
 * One position as its viewers may know it. Everything shown to players is built from here, and
 * the state itself is not reachable through it.
 */
export class Stage {
  readonly names: readonly string[];
  readonly outcome: Outcome | null;
  readonly waiting: readonly Wait[];
  readonly view: (viewer: Viewer) => unknown;

  constructor(
    readonly production: Production,
    { names, state }: Position,
  ) {
    const { rules } = production.game;
    const views = new Map<Viewer, unknown>();
    this.names = names;
    this.outcome = rules.outcome(state);
    this.waiting = this.outcome ? [] : rules.waiting(state);
    this.view = (viewer) => {
      if (!views.has(viewer)) views.set(viewer, rules.view(state, viewer));
      return views.get(viewer);
    };
  }

  /** The viewer's moves, as `jugar` takes them. */
  legal(viewer: Viewer): string[] {
    if (viewer === 'watcher') return [];
    const { rules, notation } = this.production.game;
    const view = this.view(viewer);
    return rules.legal(view).map((move) => notation.print(move, view, this));
  }

  /** An output that the game's presentation draws for one viewer. */
  present(
    viewer: Viewer,
    brief: boolean,
    draw: (view: unknown, scene: Scene<unknown>) => Output,
  ): Output {
    return (display) => draw(this.view(viewer), this.scene(viewer, brief, display));
  }

  scene(viewer: Viewer, brief: boolean, display: Scene<unknown>['display']): Scene<unknown> {
    return { names: this.names, viewer, look: this.production.module.look, display, brief };
  }
}
