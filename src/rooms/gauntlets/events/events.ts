import { Refusal, refuse } from '../../../base/refusal.js';
import { msg, type Text, verbatim } from '../../../base/text/message.js';
import { hanging, type Output } from '../../../base/text/output.js';
import { columnsOf, table } from '../../../base/text/table.js';
import type { Setting } from '../../../mud/config/part.js';
import type { Sum } from '../../../mud/economy/ledger.js';
import type { Wallets } from '../../../mud/economy/wallets.js';
import type { Draft } from '../../setup/draft/draft.js';
import { AUTHORISED } from '../../setup/draft/request.js';
import type { Offer } from '../../setup/offer/offer.js';
import type { Organiser, TournamentPlan, TournamentPlanner } from '../../tournaments/planner.js';
import { formatName } from '../../tournaments/views.js';
import type { EventRules } from '../config.js';
import type { SavedItems } from '../saved-items.js';
import type { PlayableEvent } from './event-challenge.js';
import { nameOf, playable, type SavedEvent } from './event.js';

interface EventsParts {
  readonly saved: SavedItems<SavedEvent>;
  readonly rules: Setting<EventRules>;
  readonly offer: Setting<Offer>;

  readonly wallets: Wallets;
  readonly planner: TournamentPlanner;
}

/** An event's tournament is the server's: nobody organises it, and no permission limits it. */
const NO_ORGANISER: Organiser = { ...AUTHORISED, id: undefined, name: '', zone: 'UTC' };

/** The saved events: how they read, and what it takes to play one. */
export class Events {
  readonly saved: SavedItems<SavedEvent>;

  constructor(private readonly parts: EventsParts) {
    this.saved = parts.saved;
  }

  /** The id is all that is left of one that was deleted. */
  nameOf(id: string): Text {
    const event = this.saved.withId(id);
    return event ? nameOf(event, this.parts.offer()) : verbatim(id);
  }

  prizeOf({ prize }: SavedEvent): Text {
    return prize > 0 ? this.parts.wallets.describe(this.sumOf(prize)) : msg('events.no-prize');
  }

  /** "Versus, 5 gemas". */
  summaryOf(event: SavedEvent): Text {
    const key = this.isPlayable(event) ? 'events.summary' : 'events.summary-off';
    return msg(key, { name: this.labelOf(event), prize: this.prizeOf(event) });
  }

  isPlayable(event: SavedEvent): boolean {
    return !(this.playable(event.id) instanceof Refusal);
  }

  listing(): Output {
    if (this.saved.all.length === 0) return hanging(msg('events.none'));
    const heading = columnsOf('events.columns', ['id', 'name', 'prize']);
    const rows = this.saved.all.map((event) => {
      const name = this.labelOf(event);
      const marked = this.isPlayable(event) ? name : msg('events.off', { name });
      return [event.id, marked, this.prizeOf(event)];
    });
    return table(heading, rows);
  }

  /** The hall where events open. */
  mainLobby(): string | Refusal {
    const hall = this.parts.rules().mainLobby;
    if (!hall) return refuse('wrong-state', 'events.no-lobby');
    const halls = Object.keys(this.parts.offer().settings.halls);
    return halls.includes(hall) ? hall : refuse('wrong-state', 'events.bad-lobby', { hall, halls });
  }

  playable(id: string): PlayableEvent | Refusal {
    const event = this.saved.withId(id);
    if (!event) return refuse('not-found', 'events.missing', { id });
    const draft = playable(event, this.parts.offer());
    if (draft instanceof Refusal) return draft;
    const plan = this.planOf(event, draft);
    if (plan instanceof Refusal) return plan;
    const { timeCap, timeToAct } = this.parts.rules();
    const sum = this.sumOf(event.prize);
    return { draft, plan, terms: { eventId: id, title: this.nameOf(id), sum, timeCap, timeToAct } };
  }

  /** The tournament that an event with a format is played as. People enter it one by one. */
  planOf(
    { format, prize }: Pick<SavedEvent, 'format' | 'prize'>,
    draft: Draft,
  ): TournamentPlan | Refusal | undefined {
    if (format === undefined) return undefined;
    const plan = this.parts.planner.plan({ ...draft, deadline: null }, { format }, NO_ORGANISER);
    if (plan instanceof Refusal) return plan;
    if (plan.terms.sideSize > 1) return refuse('conflict', 'events.admin.one-against-one');
    return { ...plan, terms: { ...plan.terms, prize: this.sumOf(prize) } };
  }

  private labelOf({ id, format }: SavedEvent): Text {
    const name = this.nameOf(id);
    return format ? msg('events.with-format', { name, format: formatName(format) }) : name;
  }

  private sumOf(amount: number): Sum {
    return { asset: this.parts.rules().prizeCurrency, amount };
  }
}
