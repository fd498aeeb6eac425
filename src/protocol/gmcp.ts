import type { Json } from '../base/json.js';
import type { CommunityMessages } from './community.js';

export type PromptKind = 'name' | 'password' | 'confirm' | 'amount' | 'text';

/** What a slider needs. Its answer is the number, typed as a line. */
export interface AmountRange {
  readonly least: number;
  readonly most: number;
  /** Sizes worth a button of their own: rising, and all within the range. */
  readonly usual: readonly number[];
}

export interface Prompt {
  readonly kind: PromptKind;
  readonly text: string;
  /** Only for an `amount`. */
  readonly range?: AmountRange;
}

/** Something that the player can do next. Each list replaces the last, and may be empty. */
export interface Action {
  readonly label: string;
  /** What pressing it types. */
  readonly line: string;
  /** False for one that keeps its place but cannot be done yet. */
  readonly enabled: boolean;
}

export type CommandResult =
  | { readonly id: string | number; readonly ok: true; readonly data?: { readonly id: number } }
  | {
      readonly id: string | number;
      readonly ok: false;
      /** Stable, and the same in every language. */
      readonly code: string;
      readonly text: string;
    };

export interface ChallengeSummary {
  readonly id: number;
  readonly title: string;
  readonly type: string;
  readonly organizer: string;
  readonly state: 'signup' | 'ring' | 'running' | 'closed';
  /** How many have signed up. */
  readonly players: number;
  /** The total of places, or null when there is no limit. */
  readonly needed: number | null;
}

export interface ChallengeDetails extends ChallengeSummary {
  readonly ring: string | null;
  /** The names signed up in each team. */
  readonly teams: readonly (readonly string[])[];
  readonly modifiers: readonly string[];
  /** House rules, by their English names. Missing when the organiser set none. */
  readonly rules?: Readonly<Record<string, string>>;
  readonly scored: boolean;
}

export interface GameSummary {
  readonly id: string;
  readonly name: string;
  readonly command: string;
  readonly family: string;
  /** The numbers of players that it takes. */
  readonly seats: readonly number[];
  /** A casino table that each player joins alone, with no stake, and where one throw serves all. */
  readonly shared?: true;
}

export interface Invitation {
  readonly id: number;
  readonly game: string;
  readonly host: string;
  readonly stake: number;
  readonly currency: string;
  /** House rules, by their English names. Missing when the host set none. */
  readonly rules?: Readonly<Record<string, string>>;
}

export interface SeekSummary {
  readonly name: string;
  readonly rating: number;
  /** The id of a table game, or `versus`. */
  readonly game: string;
  readonly stake: number;
  readonly currency: string;
  readonly seats: number;
  /** As `buscar` takes them. */
  readonly options: readonly string[];
}

export interface OwnSeek extends SeekSummary {
  /** `asked` waits for this player's `aceptar`, and `waiting` for a rival's. */
  readonly state: 'seeking' | 'asked' | 'waiting' | 'paired' | 'ended';
  readonly rivals: readonly string[];
  readonly msLeft: number | null;
  readonly match: number | null;
}

export interface TableSummary extends Invitation {
  /** The host's, or null in a game without ratings. */
  readonly rating: number | null;
  /** How many are seated. */
  readonly players: number;
  readonly seats: number;
  readonly state: 'open' | 'countdown' | 'running';
}

export interface MatchState {
  readonly id: number;
  readonly game: string;
  /** Rises when this seat's choice changes. */
  readonly seq: number;
  /** An index into `players`, or null for a watcher. */
  readonly seat: number | null;
  readonly players: readonly string[];
  /** Only in a crowd, where `players` holds just those near you: how many seats there are in all. */
  readonly crowd?: number | undefined;
  readonly toAct: readonly number[];
  /** The moves that this client may make now, as `jugar` takes them. */
  readonly legal: readonly string[];
  readonly msLeft: number | null;
  /** Only while moves are to close for everyone at once, as bets do: the milliseconds until then. */
  readonly closesIn?: number;
  /** Only on a game clock: each seat's milliseconds left, and what a move adds. */
  readonly clock?: { readonly left: readonly number[]; readonly increment: number };
  readonly view: Json;
}

/** Lines have the colours of the text, as ANSI escapes, and are not wrapped. */
export interface MatchBoard {
  readonly id: number;
  /** The game's name. */
  readonly title: string;
  /** None once the client no longer plays or watches this match. */
  readonly lines: readonly string[];
  /** What goes left and right of the board, or nothing. */
  readonly guide: readonly { readonly title: string; readonly lines: readonly string[] }[];
}

/** A stretch of one of the `lines` of `Palenque.Match.Board`, in terminal columns, from 0. */
export interface MarkArea {
  readonly row: number;
  readonly column: number;
  readonly width: number;
}

/** Something to press. */
export interface Mark {
  /** The same thing keeps its id from one drawing to the next. */
  readonly id: string;
  /** What it is, in the player's language: `b2`, `7 de oros`. */
  readonly name: string;
  /** Where it is drawn. With none, it is a plain button, shown while it can be pressed. */
  readonly areas: readonly MarkArea[];
  /** A button that keeps its place, greyed out, while it cannot be pressed. */
  readonly stays?: true;
}

export interface PressedMove {
  /** As `jugar` takes it. */
  readonly line: string;
  /** Ids of marks, in order. Those of an inner list may come in any order. */
  readonly presses: readonly (string | readonly string[])[];
}

/** A move that takes any amount in a range. Its line is `line` with the amount in place of `{}`. */
export interface FreeAmount {
  readonly name: string;
  readonly line: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly usual: readonly { readonly name: string; readonly amount: number }[];
}

/** What can be pressed on the latest `Palenque.Match.Board`. Each replaces the one before. */
export interface MatchMarks {
  readonly id: number;
  /** That of `Palenque.Match.State`. Presses made under another `seq` are dropped. */
  readonly seq: number;
  readonly marks: readonly Mark[];
  /** A move may be listed more than once. No move's presses are the start of another's. */
  readonly moves: readonly PressedMove[];
  readonly amounts: readonly FreeAmount[];
}

export interface MatchEnd {
  readonly id: number;
  readonly game: string;
  readonly outcome: 'win' | 'draw' | 'cancelled' | 'loss';
  readonly winners: readonly string[];
  readonly reason: string;
  /** What this player's wallet received. */
  readonly payout: number;
  /** Null for a watcher, where it would give away cards that were never shown. */
  readonly seed: string | null;
}

/** How things stand at a prompt. */
export interface InputState {
  readonly language: string;
  readonly reader: boolean;
  /** The kind of question that is open, if any. */
  readonly question: PromptKind | 'menu' | 'page' | null;
  /** Only where `volver` leads to an earlier question. Elsewhere it does what `cancelar` does. */
  readonly back?: true;
}

/** What logs a character back in without its password. */
export interface LoginToken {
  readonly name: string;
  readonly token: string;
}

/** The body of each GMCP message that the server sends. */
export interface ServerMessages extends CommunityMessages {
  'Core.Ping': undefined;
  'Core.Goodbye': string;
  'Char.Login.Default': { readonly type: readonly string[] };
  'Char.Login.Result': { readonly success: boolean; readonly message?: string };
  'Char.Vitals': {
    readonly hp: number;
    readonly maxhp: number;
    readonly mp: number;
    readonly maxmp: number;
  };
  'Room.Info': {
    readonly num: number;
    readonly name: string;
    readonly area: string;
    /** The `num` of the room that lies in each direction. */
    readonly exits: Readonly<Record<string, number>>;
  };
  'Comm.Channel.Text': { readonly channel: string; readonly talker: string; readonly text: string };
  /** The folder that has the files which `Client.Media.Play` names. */
  'Client.Media.Default': { readonly url: string };
  'Client.Media.Play': {
    readonly name: string;
    readonly type?: 'sound' | 'music';
    readonly tag?: string;
    /** From 1 to 100. */
    readonly volume?: number;
    /** The rate of playback, where 1 is as recorded. Not in the standard, so Mudlet ignores it. */
    readonly pitch?: number;
    /** The folder of this file, where it is not the default one. */
    readonly url?: string;
  };
  'Palenque.Result': CommandResult;
  /** Before `Core.Goodbye`: whether a client may connect again unasked. */
  'Palenque.Goodbye': { readonly mayReturn: boolean };
  'Palenque.Token': LoginToken;
  'Palenque.Input': InputState;
  'Palenque.Menu': {
    readonly title: string;
    readonly options: readonly {
      readonly key: string;
      readonly label: string;
      readonly folder: boolean;
    }[];
  };
  'Palenque.Prompt': Prompt;
  'Palenque.Actions': readonly Action[];
  'Palenque.Games': readonly GameSummary[];
  /** The balance in each currency. */
  'Palenque.Wallet': Readonly<Record<string, number>>;
  'Palenque.Tables': readonly TableSummary[];
  'Palenque.Invite': Invitation;
  'Palenque.Seeks': readonly SeekSummary[];
  'Palenque.Seek': OwnSeek;
  'Palenque.Challenges': readonly ChallengeSummary[];
  'Palenque.Challenge': ChallengeDetails;
  'Palenque.Ring': { readonly id: number };
  'Palenque.Match.State': MatchState;
  'Palenque.Match.End': MatchEnd;
  'Palenque.Match.Board': MatchBoard;
  /** Only for a client that names it in `Core.Supports`. */
  'Palenque.Match.Marks': MatchMarks;
  'Palenque.Profile': {
    readonly name: string;
    readonly language: string;
    /** The commands that the character may use, by their names in that language. */
    readonly commands: readonly string[];
  };
  'Palenque.Gauntlet': GauntletStandings;
  'Palenque.Tournament': TournamentUpdate;
  'Palenque.Achievements': readonly GoalSummary[];
  'Palenque.Tasks': readonly (GoalSummary & { readonly pays: number; readonly currency: string })[];
}

/** An achievement or a daily task, in the player's language. */
export interface GoalSummary {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly progress: number;
  readonly goal: number;
  readonly done: boolean;
}

/** A pair has one name, as in `Ana+Bea`. */
export interface TournamentUpdate {
  readonly id: number;
  readonly title: string;
  /** The id of the game or of the type of fight. */
  readonly game: string;
  readonly format: 'eliminatoria' | 'suizo' | 'liga' | 'arena';
  readonly state: 'signup' | 'running' | 'over' | 'cancelled';
  /** 0 until the first has been paired. */
  readonly round: number;
  /** Null in an arena, and until it is known. */
  readonly rounds: number | null;
  /** Best first. */
  readonly standings: readonly {
    readonly name: string;
    readonly place: number;
    readonly points: number;
  }[];
  readonly pairings: readonly {
    readonly round: number;
    /** One alone has a bye. */
    readonly players: readonly string[];
    /** The game in play, or else the last. */
    readonly match: number | null;
    /** Null until it is decided, and empty if nobody won. */
    readonly winners: readonly string[] | null;
  }[];
  /** Null until the end. */
  readonly champions: readonly string[] | null;
}

export interface GauntletStandings {
  /** The series' id, or `linea` for a player's own line. */
  readonly series: string;
  /** The one that has just ended, from 1. */
  readonly stage: number;
  readonly stages: number;
  /** Best first. */
  readonly standings: readonly { readonly name: string; readonly points: number }[];
  /** Null until the end, and empty if nobody was crowned. */
  readonly champions: readonly string[] | null;
}
