import type { Clock } from '../../base/clock.js';
import { dayAt } from '../../base/days.js';
import { msg, type Text } from '../../base/text/message.js';
import type { Seat } from '../../games/engine/rules.js';
import type { Setting } from '../../mud/config/part.js';
import { isAboveSuspicion } from '../../mud/net/origin.js';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import type { MatchResult, SeatResult } from '../matches/plan.js';
import type { FairPlayRules } from './config.js';

export const fairPlaySchema: Schema = {
  name: 'fair-play',
  steps: [
    `CREATE TABLE meetings (
      day INTEGER NOT NULL,
      lower_id INTEGER NOT NULL,
      higher_id INTEGER NOT NULL,
      matches INTEGER NOT NULL,
      PRIMARY KEY (day, lower_id, higher_id)
    ) STRICT, WITHOUT ROWID`,
  ],
};

type Suspicion = 'same-address' | 'given-up' | 'too-often';

/** Which of one seat's rivals count, and why the others do not. */
export interface Ruling {
  readonly rivals: number;
  readonly counted: readonly Seat[];
  readonly reasons: readonly Text[];
}

/** How many of a seat's wins do not count, and why. */
export interface BoutsRuling {
  readonly discounted: number;
  readonly reasons: readonly Text[];
}

function isSuspect({ origin }: SeatResult): boolean {
  return origin !== null && !isAboveSuspicion(origin);
}

function areRivals(one: SeatResult, other: SeatResult): boolean {
  const { team, name } = one.entrant;
  return name !== other.entrant.name && (team === undefined || team !== other.entrant.team);
}

function pairOf(one: number, other: number): [number, number] {
  return one < other ? [one, other] : [other, one];
}

/** Keeps players from farming experience, ratings and records off a second character or a friend. */
export class FairPlay {
  private readonly meet: Write;
  private readonly forget: Write;
  private readonly meetings: Query<{ matches: number }>;

  constructor(
    database: Database,
    private readonly clock: Pick<Clock, 'now'>,
    private readonly zone: Setting<string>,
    private readonly rules: Setting<FairPlayRules>,
  ) {
    this.meet = database.write(`INSERT INTO meetings VALUES (?, ?, ?, 1)
      ON CONFLICT DO UPDATE SET matches = matches + 1`);
    this.forget = database.write('DELETE FROM meetings WHERE day < ?');
    this.meetings = database.query(
      'SELECT matches FROM meetings WHERE day = ? AND lower_id = ? AND higher_id = ?',
    );
  }

  /** Counts a finished match for each pair in it. It comes before any `judge` of that match. */
  count({ seats, outcome }: MatchResult): void {
    const ids = [...new Set(seats.flatMap(({ accountId }) => accountId ?? []))];
    if (!outcome || !seats.some(isSuspect) || !this.countsPairs(seats)) return;
    this.forget.run(this.today);
    for (const one of ids)
      for (const other of ids) if (one < other) this.meet.run(this.today, one, other);
  }

  judge({ seats }: MatchResult, own: SeatResult): Ruling {
    const suspect = isSuspect(own);
    const paired = this.countsPairs(seats);
    const suspicions = new Set<Suspicion>();
    const counted: Seat[] = [];
    let rivals = 0;
    seats.forEach((rival, seat) => {
      if (!areRivals(own, rival)) return;
      rivals++;
      const suspicion = suspect ? this.suspicion(own, rival, paired) : null;
      if (suspicion) suspicions.add(suspicion);
      else counted.push(seat);
    });
    return { rivals, counted, reasons: this.reasonsFor(suspicions) };
  }

  /** Judges the bouts that one seat won in a single match. Each is a meeting of its own. */
  judgeBouts({ seats }: MatchResult, own: SeatResult, beaten: readonly SeatResult[]): BoutsRuling {
    if (!isSuspect(own)) return { discounted: 0, reasons: [] };
    const paired = this.countsPairs(seats);
    const suspicions = beaten.flatMap((rival, bout): Suspicion[] => {
      const earlier = beaten.slice(0, bout).filter((each) => each.accountId === rival.accountId);
      const suspicion = this.suspicion(own, rival, paired);
      if (suspicion) return [suspicion];
      return earlier.length < this.rules().pairMatches ? [] : ['too-often'];
    });
    return { discounted: suspicions.length, reasons: this.reasonsFor(new Set(suspicions)) };
  }

  private reasonsFor(suspicions: ReadonlySet<Suspicion>): Text[] {
    const count = this.rules().pairMatches;
    return [...suspicions].map((why) => msg(`rankings.fair-play.${why}`, { count }));
  }

  private get today(): number {
    return dayAt(this.clock.now(), this.zone()).number;
  }

  /** Meeting in a crowd is no arrangement between two. */
  private countsPairs(seats: readonly SeatResult[]): boolean {
    if (seats.length <= this.rules().largestPairedMatch) return true;
    return (
      new Set(seats.map(({ entrant }) => entrant.name)).size <= this.rules().largestPairedMatch
    );
  }

  private suspicion(own: SeatResult, rival: SeatResult, paired: boolean): Suspicion | null {
    const { quickForfeit, pairMatches } = this.rules();
    if (own.origin?.address === rival.origin?.address) return 'same-address';
    if ([own, rival].some(({ gaveUpAt }) => gaveUpAt !== null && gaveUpAt < quickForfeit))
      return 'given-up';
    if (!paired || own.accountId === null || rival.accountId === null) return null;
    const met = this.meetings.get(this.today, ...pairOf(own.accountId, rival.accountId));
    return (met?.matches ?? 0) > pairMatches ? 'too-often' : null;
  }
}
