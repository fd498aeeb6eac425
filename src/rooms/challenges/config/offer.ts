import type { Game } from '../../../games/engine/game.js';
import type { GameModule } from '../../../games/engine/module.js';
import type {
  Classes,
  Combat,
  ModifierValue,
  RingMap,
  ValueFormat,
} from '../../../games/ring/setup.js';
import type { HallSettings } from './files.js';
import type { Entry, Tree } from './tree.js';

export interface Ring extends Entry {
  readonly map: RingMap;
}

export interface ModifierEntry extends Entry {
  readonly effect: string;
  readonly format: ValueFormat;
  /** Undefined when the organiser gives the value. */
  readonly preset: ModifierValue | undefined;
}

interface TypeEntry extends Entry {
  /** The totals of players that it takes. */
  readonly counts: readonly number[];
}

export interface FightType extends TypeEntry {
  readonly kind: 'fight';
  readonly mode: string;
  readonly time: number;
  readonly fixedRing: Ring | undefined;
  readonly module: GameModule<Combat>;
  readonly classes: Classes;
}

export interface TableType extends TypeEntry {
  readonly kind: 'table';
  readonly game: Game;
  readonly module: GameModule;
}

export type ChallengeType = FightType | TableType;

/** All that the halls offer under one configuration. A reload makes another. */
export interface Offer {
  readonly settings: HallSettings;
  readonly types: Tree<ChallengeType>;
  readonly rings: Tree<Ring>;
  readonly modifiers: Tree<ModifierEntry>;
}
