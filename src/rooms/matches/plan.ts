import type { Action } from '../../mud/commands/reply.js';
import type { Refusal } from '../../base/refusal.js';
import type { Line } from '../../base/text/line.js';
import type { Text } from '../../base/text/message.js';
import type { Display, Output } from '../../base/text/output.js';
import type { Game } from '../../games/engine/game.js';
import type { GameModule } from '../../games/engine/module.js';
import type { Terms } from '../../games/engine/record.js';
import type { Entrant, Outcome, Seat } from '../../games/engine/rules.js';
import type { Mix, Seed } from '../../games/engine/seed.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Activity } from '../../mud/activity/activities.js';
import type { NextAction } from '../../mud/activity/next-actions.js';
import type { CommandInfo } from '../../mud/commands/command.js';
import type { Origin } from '../../mud/net/origin.js';

/** What the runner does where venues differ. */
export interface Policy {
  /** When a turn or the whole match runs out of time. */
  readonly onTimeout: 'play-for-them' | 'leave';
  readonly onDroppedLink: 'keep-seat' | 'leave';
  readonly onRestart: 'resume' | 'leave';
  readonly onOnlyBots: 'play-on' | 'cancel';
  /** A forfeit is confirmed and announced. Settling just takes the match as it stands, for good. */
  readonly leaving: 'forfeit' | 'settle';
  readonly watchers: 'anyone' | 'nobody';
  /** Whether the legal moves are listed unasked. */
  readonly listsMoves: boolean;
}

/** For people who play each other. */
export const CONTEST: Policy = {
  onTimeout: 'play-for-them',
  onDroppedLink: 'keep-seat',
  onRestart: 'resume',
  onOnlyBots: 'play-on',
  leaving: 'forfeit',
  watchers: 'anyone',
  listsMoves: false,
};

/** Nothing waits for a player who is gone, and nothing is refunded: a refund could undo a loss. */
export const AGAINST_THE_HOUSE: Policy = {
  onTimeout: 'leave',
  onDroppedLink: 'leave',
  onRestart: 'leave',
  onOnlyBots: 'play-on',
  leaving: 'settle',
  watchers: 'nobody',
  listsMoves: true,
};

/** Where a seat's player comes from, and where they go afterwards. */
export interface Custody {
  /** The activity that the match takes the player over from, such as waiting in a ring. */
  readonly from?: Activity | undefined;
  /** What takes them over, if anything does. `playedOut` says that they stayed to a result. */
  readonly handBack?: (playedOut: boolean) => Activity | undefined;
}

export interface Seating extends Custody {
  readonly entrant: Entrant;
  /** Null for a bot. */
  readonly player: Player | null;
}

/** Why a match ended with nothing recorded. */
export type Cancellation = 'dissolved' | 'annulled' | 'time-limit' | 'failed' | 'deserted';

/** The facts of a seat that its match's inputs do not give back. Both are null for a bot. */
export interface Occupant {
  readonly accountId: number | null;
  /** Where the player was connected from on sitting down. */
  readonly origin: Origin | null;
}

/** Who sat in a seat, and how they left it. */
export interface SeatResult extends Occupant {
  readonly entrant: Entrant;
  /** Milliseconds into the match, if they gave up. */
  readonly gaveUpAt: number | null;
  /** Whether the seat was ever waited for, and whether its player ever chose a move. */
  readonly hadTurn: boolean;
  readonly moved: boolean;
  /** Milliseconds into the match at which the seat was done with it. Missing while it plays. */
  readonly playedFor?: number;
}

/** Whether the seat had `timeToAct` to make a move of its own, or gave up, and made none. */
export function wasIdle(
  { hadTurn, moved, gaveUpAt, playedFor = 0 }: SeatResult,
  timeToAct: number,
): boolean {
  return hadTurn && !moved && (gaveUpAt !== null || playedFor >= timeToAct);
}

export interface MatchResult {
  readonly id: number;
  readonly game: Game;
  /** Null when the match was cancelled. */
  readonly outcome: Outcome | null;
  readonly seats: readonly SeatResult[];
  /** The result in one sentence. */
  readonly verdict: Text;
}

export type Fortune = 'win' | 'draw' | 'loss';

/** A seat's own result, where it goes by what was paid and not by places. */
export interface Judgement {
  readonly fortune: Fortune;
  readonly verdict: Text;
}

/** What the end of a match means for one seat. */
export interface Payout {
  readonly amount: number;
  readonly notice: Output;
  readonly judgement?: Judgement | undefined;
  /** What a player who is away reads later, if not the usual. */
  readonly whenAway?: Output;
  /** The seat only looked on, so the match is not in its history, nor news once it has left. */
  readonly tookNoPart?: true;
}

export type Payouts = ReadonlyMap<Seat, Payout>;

/** How a venue dresses the board. */
export interface Decor {
  /** Said in place of the runner's first line. */
  readonly opening: Output;
  /** What `mirar` shows above the board. */
  readonly surroundings: Output;
  /** The player has only just played this game, and needs no guide read out. */
  readonly isRepeat: boolean;
  /** `view` is the one that was drawn. */
  frame(
    drawing: readonly Line[],
    display: Display,
    outcome: Outcome | null,
    view: unknown,
  ): readonly Line[];
}

/** The part of a plan that no record can hold, which its venue gives again after a restart. */
export interface MatchHooks {
  readonly module: GameModule;
  readonly policy: Policy;
  /** Completes "Estás ...". */
  readonly doing: Text;
  readonly decor?: Decor;
  /** Money rides on it, so its players are told how to check its chance. */
  readonly isStaked?: boolean;
  /** Asked before each command of a seated player. */
  readonly admit?: (command: CommandInfo) => Refusal | null;
  /** Takes what `Rules.cost` or `staked` asks of a seat, or refuses the move. Below zero, gives back. */
  readonly hold?: (occupant: Occupant, stakes: number) => Refusal | null;
  /** The venue's own words and buttons for a seated player. */
  readonly readLine?: (player: Player, line: string) => Action | null;
  readonly actions?: (player: Player) => readonly NextAction[];
  /** Gets what watchers are told, without the boards, for a match that a room can see. */
  readonly overheard?:
    ((output: Output, isFollowing: (player: Player) => boolean) => void) | undefined;
  /** Settles the stakes, once, before anyone is told the result. */
  readonly settle?: (result: MatchResult) => Payouts;
  /** Called once, after the players have been freed. `told` have heard the end, watchers included. */
  readonly onEnd?: (result: MatchResult, told: ReadonlySet<Player>) => void;
}

/** Who takes a match up again after a restart, and the plain data that they need for it. */
export interface VenueNotes {
  readonly name: string;
  readonly notes: unknown;
}

/** Who plays what. */
export interface MatchSetup extends Terms {
  readonly id: number;
  readonly game: Game;
  readonly options: unknown;
  readonly seats: readonly Seating[];
  /** A seed that was promised beforehand. Without it, a new one is drawn. */
  readonly seed?: Seed;
  readonly mix?: Mix | undefined;
  /** Without one, the match does not outlast the server. */
  readonly venue?: VenueNotes;
  /** After this long, whoever is ahead wins. */
  readonly timeCap?: number | undefined;
  /** Longer turns. Without it, they are longer when someone seated uses a screen reader. */
  readonly slow?: boolean | undefined;
}

/** All that a venue hands to the runner. A reload changes none of it. */
export type MatchPlan = MatchSetup & MatchHooks;
