import { refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import type { Seat } from '../../games/engine/rules.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { Journal } from '../../mud/store/journal.js';
import type { Match } from './match.js';
import type { TakenSeat } from './seat.js';

interface Offer {
  readonly seats: readonly Seat[];
  /** The last input at which it still stands: it outlives its maker's own move, and no other. */
  readonly until: number;
}

/** `tablas`: a draw is agreed when everyone still playing has asked for it. */
export class DrawOffers {
  private readonly offers = new WeakMap<Match, Offer | undefined>();

  constructor(private readonly journal: Journal) {}

  offer({ match, seat, follower: { player } }: TakenSeat): Reply {
    if (!match.plan.game.drawOffers) return refuse('wrong-state', 'match.draws.not-in-this-game');
    const { inputs, entrants } = match.position;
    if (entrants.some(({ bot }) => bot)) return refuse('wrong-state', 'match.draws.bots-decline');
    const before = this.offers.get(match);
    const standing = before && inputs <= before.until ? before : null;
    if (standing?.seats.includes(seat)) return refuse('wrong-state', 'match.draws.already-offered');
    const seats = [...(standing?.seats ?? []), seat];
    if (seats.length === match.gallery.seated.size) return match.end('agreed') ?? DONE;

    const ownMove = match.clocks.turnOf(seat) === undefined ? 0 : 1;
    this.journal.onUndo(() => this.offers.set(match, before));
    this.offers.set(match, { seats, until: standing?.until ?? inputs + ownMove });
    for (const other of match.gallery.seated.values()) {
      const key = other.player === player ? 'match.draws.you-offer' : 'match.draws.offers';
      other.player.tell(msg(key, { name: player.name }));
    }
    return DONE;
  }
}
