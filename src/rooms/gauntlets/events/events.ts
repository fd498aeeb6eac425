import { Refusal, refuse } from '../../../base/refusal.js';
import { type Text, msg, verbatim } from '../../../base/text/message.js';
import { type Output, hanging } from '../../../base/text/output.js';
import { table } from '../../../base/text/table.js';
import type { Setting } from '../../../mud/config/part.js';
import { type Ledger, type Sum, walletOf } from '../../../mud/economy/ledger.js';
import type { Wallets } from '../../../mud/economy/wallets.js';
import type { Offer } from '../../challenges/config/offer.js';
import type { Draft } from '../../challenges/draft/draft.js';
import type { Sponsor } from '../../challenges/sponsor.js';
import type { Payout } from '../../matches/plan.js';
import type { EventRules } from '../config.js';
import type { Shelf } from '../shelf.js';
import { type SavedEvent, nameOf, playable } from './event.js';

interface EventsParts {
  readonly shelf: Shelf<SavedEvent>;
  readonly rules: Setting<EventRules>;
  readonly offer: Setting<Offer>;
  readonly ledger: Ledger;
  readonly wallets: Wallets;
}

/** What an event promised when it began, as plain data. */
export interface Pledge extends Pick<Sponsor, 'title' | 'timeCap' | 'timeToAct'> {
  readonly eventId: string;
  readonly sum: Sum;
}

/** All that an event gives the challenge that plays it, copied at that moment. */
export type Terms = Omit<Sponsor, 'ended' | 'usher' | 'venue'>;

/** The saved events: how they read, and what it takes to play one. */
export class Events {
  readonly shelf: Shelf<SavedEvent>;

  constructor(private readonly parts: EventsParts) {
    this.shelf = parts.shelf;
  }

  /** The id is all that is left of one that was deleted. */
  nameOf(id: string): Text {
    const event = this.shelf.withId(id);
    return event ? nameOf(event, this.parts.offer()) : verbatim(id);
  }

  prizeOf({ prize }: SavedEvent): Text {
    return prize > 0 ? this.parts.wallets.describe(this.sumOf(prize)) : msg('events.no-prize');
  }

  /** "Versus, 5 gemas". */
  summaryOf(event: SavedEvent): Text {
    const key = this.isPlayable(event) ? 'events.summary' : 'events.summary-off';
    return msg(key, { name: this.nameOf(event.id), prize: this.prizeOf(event) });
  }

  isPlayable(event: SavedEvent): boolean {
    return !(playable(event, this.parts.offer()) instanceof Refusal);
  }

  listing(): Output {
    if (this.shelf.all.length === 0) return hanging(msg('events.none'));
    const heading = ['id', 'name', 'prize'].map((key) => ({ title: msg(`events.columns.${key}`) }));
    const rows = this.shelf.all.map((event) => {
      const name = this.nameOf(event.id);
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

  termsOf(id: string): Terms | Refusal {
    const event = this.shelf.withId(id);
    if (!event) return refuse('not-found', 'events.missing', { id });
    const draft = playable(event, this.parts.offer());
    if (draft instanceof Refusal) return draft;
    const { timeCap, timeToAct } = this.parts.rules();
    const sum = this.sumOf(event.prize);
    return this.termsFrom({ eventId: id, title: this.nameOf(id), sum, timeCap, timeToAct }, draft);
  }

  termsFrom(pledge: Pledge, draft: Draft): Terms {
    const { eventId, title, sum, timeCap, timeToAct } = pledge;
    const prize = msg(sum.amount > 0 ? 'events.prize' : 'events.for-honour', {
      sum: this.parts.wallets.describe(sum),
    });
    const reward = (accountId: number): Payout | null => this.pay(accountId, sum, eventId);
    return { title, draft, prize, timeCap, timeToAct, reward, pledge };
  }

  private sumOf(amount: number): Sum {
    return { asset: this.parts.rules().prizeCurrency, amount };
  }

  private pay(accountId: number, sum: Sum, reference: string): Payout | null {
    const { ledger, wallets } = this.parts;
    if (sum.amount === 0) return null;
    ledger.transfer({ ...sum, from: 'mint', to: walletOf(accountId), reason: 'event', reference });
    return { amount: sum.amount, notice: msg('events.you-win', { sum: wallets.describe(sum) }) };
  }
}
