import type { Game } from './game.js';

/** The games that a server runs, handed to whatever needs to find one. */
export class GameRegistry<House extends Game = Game, Shared extends Game = Game> {
  /** Every game that a match can be of. */
  readonly all: readonly Game[];
  /** Every game that a record may name. */
  readonly recorded: readonly Game[];

  /** `others` are the fight, and every version of a game's rules that is superseded. */
  constructor(
    readonly table: readonly Game[],
    readonly casino: readonly House[],
    others: readonly Game[],
    readonly shared: readonly Shared[] = [],
    /** Decided at their start, so that they leave a record with no match. */
    readonly instant: readonly Game[] = [],
  ) {
    this.all = [...others, ...table, ...casino, ...shared];
    this.recorded = [...this.all, ...instant];
  }

  readonly find = (id: string, version: number): Game | undefined =>
    this.recorded.find((game) => game.id === id && game.version === version);
}
