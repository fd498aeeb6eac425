// The public interface of `palenque/games`. It names nothing from Node or from other packages, so
// that a script type-checks with this package alone.
import type { JsonObject } from '../base/json.js';
import type { ViewOf } from '../protocol/views/index.js';

export type Level = 'facil' | 'normal' | 'dificil';

export interface GameInfo {
  readonly id: string;
  /** The numbers of players that it starts with under its shipped options. */
  readonly seats: readonly number[];
}

/** A game package's default export: a game, or a list of games. */
export type PackageExport = { readonly id: string } | readonly { readonly id: string }[];

export interface PackageSettings {
  /** The package's `data` folder, as a path or a file URL. */
  readonly data: string | { readonly href: string };
}

/** Who takes a seat. Only a fight asks for more than a name. */
export interface Sitter {
  readonly name?: string;
  readonly class?: string;
  readonly level?: number;
  readonly team?: string;
}

export interface MatchSettings {
  /** Any number or text. A record's 64 hexadecimal digits deal that match again. Random by default. */
  readonly seed?: number | string | undefined;
  /** How many play, or who. By default the fewest that the game takes. */
  readonly seats?: number | readonly Sitter[] | undefined;
  /** In place of the shipped ones, and written as in the game's module file. */
  readonly options?: Readonly<Record<string, unknown>> | undefined;
}

export interface MatchOutcome {
  /** Every seat once, best first. Seats that tie share a place. */
  readonly places: readonly (readonly number[])[];
  /** Empty in a draw. */
  readonly winners: readonly number[];
  readonly reason: string;
  /** Against the house: what is paid, in first stakes and with the stake included. */
  readonly multiplier?: number;
}

export interface DrawSettings {
  readonly language?: 'es' | 'en';
  /** ANSI colours. Off by default. */
  readonly color?: boolean;
}

/** A match with no server. What it refuses throws a `RefusedError`, and changes nothing. */
export interface Match<Id extends string = string> {
  readonly game: Id;
  /** Names, by seat. */
  readonly players: readonly string[];
  /** The seats from which a move is expected. There is always one until the match is over. */
  readonly toAct: readonly number[];
  /** Null until the match is over. */
  readonly outcome: MatchOutcome | null;
  /** Milliseconds of play so far. */
  readonly ms: number;
  /** The `view` of `Palenque.Match.State` for a seat, or with null for a watcher. */
  view(seat: number | null): ViewOf<Id>;
  /** The `legal` of `Palenque.Match.State`. */
  legal(seat: number): string[];
  /** Makes a move as `jugar` takes it. Null lets pass a turn that has no clock, as in a fight. */
  play(seat: number, move: string | null): void;
  /** What a house bot would play now. It is the same however often it is asked. */
  botMove(seat: number, level?: Level): string | null;
  /** The milliseconds that it would `wait` first: 0 unless timing is part of the game. */
  botDelay(seat: number, level?: Level): number;
  /** Passes time. Fuses burn, rounds are fought, and turns run out as on a server. */
  wait(ms: number): void;
  /** The seat gives up. Against the house, the round is settled as it stands. */
  resign(seat: number): void;
  /** A match that goes on apart from here, with the same secrets and the same luck to come. */
  clone(): Match<Id>;
  /** The board as a seat sees it, or with null as a watcher does. */
  draw(seat: number | null, settings?: DrawSettings): string;
  /** A finished match. As JSON, it is what `palenque verify` takes. */
  record(): JsonObject;
}
