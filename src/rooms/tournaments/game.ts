import { z } from 'zod';
import { itemAt } from '../../base/lists.js';
import { refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { opening } from '../../games/engine/position.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Reply } from '../../mud/commands/reply.js';
import { StoredJson } from '../../mud/store/stored-json.js';
import type { Needs } from '../feature.js';
import { Lobby, type LobbyParts } from '../lobby/lobby.js';
import { FEWEST_SIDES } from '../lobby/teams.js';
import type { LobbyEvent, Waiting } from '../lobby/terms.js';
import {
  CONTEST,
  type Custody,
  type MatchHooks,
  type MatchResult,
  type MatchSetup,
  type Seating,
} from '../matches/plan.js';
import { notesFor, type Venue } from '../matches/runner/venues.js';
import type { Draft } from '../setup/draft/draft.js';
import { gameOf } from '../setup/draft/for-the-runner.js';
import type { Entrants } from '../setup/entrants.js';
import type { TournamentSide } from './terms.js';
const gameNotes = z.object({ tournament: z.int(), pairing: z.string() });
export const TOURNAMENT_VENUE: Venue<z.output<typeof gameNotes>> = {
  name: 'tournament',
  notes: new StoredJson(gameNotes),
};

export interface GameParts extends LobbyParts, Needs<'newSeed'> {
  readonly entrants: Entrants;
}

export interface GameSetup {
  readonly notes: z.output<typeof gameNotes>;
  readonly draft: Draft;
  custodyOf(player: Player): Custody;
  onResult(result: MatchResult): void;
}

/** One game of a pairing. Its players have been gathered already, and only staff manage it. */
export class TournamentGame extends Lobby {
  readonly wording = 'hall';
  private sides: readonly TournamentSide[] = [];

  constructor(
    private readonly parts: GameParts,
    private readonly setup: GameSetup,
    id: number,
  ) {
    super(
      parts,
      {
        host: { name: '' },
        capacity: null,
        guests: [],
        gathering: 'check-in',
        callTime: 0,
        openFor: 0,
      },
      id,
    );
  }

  /** The first side moves first. Everyone in them must be connected and free. */
  play(sides: readonly TournamentSide[]): void {
    this.sides = sides;
    this.start();
  }

  startEarly(): Reply {
    return refuse('wrong-state', 'lobby.already-in-play', { id: this.id });
  }

  fill(): Reply {
    return this.startEarly();
  }

  /** The rules draw the seat that opens, so the first side takes whichever this seed gives. */
  protected setUp(): MatchSetup[] {
    const { draft, notes } = this.setup;
    const seed = this.parts.newSeed();
    const asPaired = this.seatsOf(this.sides);
    const played = gameOf(draft, asPaired);
    const { state } = opening(
      played.game,
      played.options,
      asPaired.map(({ entrant }) => entrant),
      seed,
    );
    const waiting = played.game.rules.waiting(state);
    const secondOpens =
      waiting.length > 0 && waiting.every(({ seat }) => seat % FEWEST_SIDES === 1);
    const seats = secondOpens ? this.seatsOf(this.sides.toReversed()) : asPaired;
    return [{ ...played, id: this.id, seats, seed, venue: notesFor(TOURNAMENT_VENUE, notes) }];
  }

  protected hooks(id: number): MatchHooks {
    const { draft, notes } = this.setup;
    const doing = msg('tournaments.doing', { id, tournament: notes.tournament });
    return { module: draft.type.module, policy: CONTEST, doing };
  }

  protected waiting(): Waiting {
    throw new Error('Nobody waits inside a game of a tournament');
  }

  protected override custodyOf(player: Player): Custody {
    return this.setup.custodyOf(player);
  }

  protected announce(event: LobbyEvent): void {
    if (event.kind === 'result') this.setup.onResult(event.result);
  }

  /** The sides take alternate seats, so partners sit opposite each other. */
  private seatsOf(sides: readonly TournamentSide[]): Seating[] {
    const { players, entrants } = this.parts;
    const { draft } = this.setup;
    const bySide = sides.map(({ people, bots }, index): Seating[] => {
      const team = draft.teams[index]?.id;
      return [
        ...people
          .flatMap(({ id }) => players.withId(id) ?? [])
          .map((player) => ({
            entrant: entrants.of(player, draft, team),
            player,
            ...this.custodyOf(player),
          })),
        ...bots.map((bot) => ({ entrant: { ...bot, team }, player: null })),
      ];
    });
    return itemAt(bySide, 0).flatMap((_, place) => bySide.map((seats) => itemAt(seats, place)));
  }
}
