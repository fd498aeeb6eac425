import { msg } from '../../../base/text/message.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Activities, Activity } from '../../../mud/activity/activities.js';
import type { Reply } from '../../../mud/commands/reply.js';
import { confirm } from '../../../mud/session/questions.js';
import { type Journal, TrackedMap } from '../../../mud/store/journal.js';

interface PartyHost {
  look(player: Player): void;
  leave(player: Player): Reply;
}

/** A gauntlet's players, and the activity that holds each whenever no match does. */
export class Party {
  private readonly benches: TrackedMap<Player, Activity>;
  /** Each player's seat in their latest match, which still knows its moves. */
  private readonly seats: TrackedMap<Player, Activity>;

  constructor(
    journal: Journal,
    private readonly activities: Activities,
    private readonly host: PartyHost,
  ) {
    this.benches = new TrackedMap(journal);
    this.seats = new TrackedMap(journal);
  }

  get players(): Player[] {
    return [...this.benches.keys()];
  }

  benchOf(player: Player): Activity | undefined {
    return this.benches.get(player);
  }

  add(player: Player): void {
    const look = (): void => this.host.look(player);
    const yes = (): Reply => this.host.leave(player);
    const bench: Activity = {
      doing: msg('gauntlet.doing'),
      mayWatch: true,
      outlastsServer: true,
      company: () => this.players.filter((each) => this.activities.of(each) === this.benchOf(each)),
      look,
      resume: look,
      tooLate: (line) => this.seats.get(player)?.tooLate?.(line) ?? null,
      leave: () => confirm(player.session, { question: msg('gauntlet.really-leave'), yes }),
    };
    this.benches.set(player, bench);
    this.activities.claim(player, bench);
  }

  /** Since the server started. */
  hasPlayed(player: Player): boolean {
    return this.seats.has(player);
  }

  /** Called once a stage's matches have taken their players. */
  noteSeats(): void {
    for (const [player, bench] of this.benches) {
      const seat = this.activities.of(player);
      if (seat && seat !== bench) this.seats.set(player, seat);
    }
  }

  /** Someone who is in a match is freed when it lets them go. */
  remove(player: Player): void {
    const bench = this.benchOf(player);
    this.benches.delete(player);
    if (bench) this.activities.release(player, bench);
  }
}
