import type { Seat } from '../../games/engine/rules.js';
import { type Journal, TrackedMap } from '../../mud/store/journal.js';
import type { SeatResult, Seating } from './plan.js';

/** What the rules do not know of each seat, and rewards depend on. */
export class Roster {
  private readonly bySeat: TrackedMap<Seat, SeatResult>;

  constructor(journal: Journal) {
    this.bySeat = new TrackedMap(journal);
  }

  get seats(): SeatResult[] {
    return [...this.bySeat.values()];
  }

  /** Partners in a game of pairs are a team, as far as results go. */
  add(seat: Seat, { entrant, player }: Seating, side: string | number | null): void {
    this.bySeat.set(seat, {
      entrant: side === null ? entrant : { ...entrant, team: String(side) },
      accountId: player?.id ?? null,
      origin: player?.origin ?? null,
      gaveUpAt: null,
      hadTurn: false,
      moved: false,
    });
  }

  note<Fact extends keyof SeatResult>(seat: Seat, fact: Fact, value: SeatResult[Fact]): void {
    const known = this.bySeat.get(seat);
    if (known && known[fact] !== value) this.bySeat.set(seat, { ...known, [fact]: value });
  }
}
