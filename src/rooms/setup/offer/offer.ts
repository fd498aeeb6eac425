import type { Text } from '../../../base/text/message.js';
import type { Game } from '../../../games/engine/game.js';
import type { GameModule } from '../../../games/engine/module.js';
import type {
  ChosenModifier,
  Classes,
  Combat,
  ModifierValue,
  RingMap,
  ValueFormat,
} from '../../../games/ring/setup.js';
import type { HallSettings } from './files.js';
import type { Entry, Permitted, Tree } from './tree.js';

export interface Ring extends Entry {
  readonly map: RingMap;
}

export interface ModifierEntry extends Entry {
  readonly effect: string;
  readonly format: ValueFormat;
  /** Undefined when the organiser gives the value. */
  readonly preset: ModifierValue | undefined;
}

/**
 * How players come to take part: by signing up until every place is taken; by signing up from
 * anywhere until sign-up closes; or just by entering, at any time.
 */
export type Admission = 'places' | 'omiq' | 'walk-in';

export interface Team {
  readonly id: string;
  readonly name: Text;
  /** Everything that names it when typed. */
  readonly words: readonly string[];
}

interface TypeEntry extends Entry {
  readonly admission: Admission;
  /** Those that the organiser may choose among. */
  readonly teams: readonly Team[];
  /** The numbers of players that it takes: for each team if it has teams, or else in all. */
  readonly sizes: readonly number[];
}

export interface FightType extends TypeEntry {
  readonly kind: 'fight';
  readonly mode: string;
  readonly time: number;
  readonly fixedRing: Ring | undefined;
  readonly module: GameModule<Combat>;
  readonly classes: Classes;
  /** The modifiers that come with it. */
  readonly builtIn: readonly ChosenModifier[];
  /** The total that `rellenar` reaches where there is no limit. */
  readonly fillTo: number;
  /** Whether each hall keeps its longest streak. */
  readonly keepsRecord: boolean;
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

/** The ids of the halls that `who` may use, in the order of their file. */
export function hallsOpenTo({ settings }: Offer, who: Permitted): string[] {
  return Object.entries(settings.halls)
    .filter(([, { permission }]) => permission === undefined || who.can(permission))
    .map(([id]) => id);
}
