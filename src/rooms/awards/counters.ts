import { z } from 'zod';
import type { Game } from '../../games/engine/game.js';
import { BOT_LEVELS } from '../../games/engine/rules.js';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import { StoredJson } from '../../mud/store/stored-json.js';
import type { Reversal } from '../rankings/annulments.js';
import { type Goal, isAbout } from './config.js';
import type { Play } from './plays.js';

export const countersSchema: Schema = {
  name: 'award-counters',
  steps: [
    `CREATE TABLE award_counters (
      account_id INTEGER NOT NULL REFERENCES accounts (id),
      day INTEGER NOT NULL,
      counters TEXT NOT NULL,
      PRIMARY KEY (account_id, day)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE award_gains (
      match_id INTEGER NOT NULL,
      account_id INTEGER NOT NULL,
      day INTEGER NOT NULL,
      gains TEXT NOT NULL,
      PRIMARY KEY (match_id, account_id, day)
    ) STRICT, WITHOUT ROWID`,
  ],
};

/** The day of the counters that never start again. */
export const ALL_TIME = 0;

/** The part is a game, a family or the number of a streak, and empty in a plain sum. */
type Entry = [goal: string, part: string, amount: number];

const ENTRIES = new StoredJson(
  z.object({ entries: z.array(z.tuple([z.string(), z.string(), z.number()])) }),
);

function isInScope(goal: Goal, play: Play): boolean {
  return (
    isAbout(goal, play.game) &&
    (goal.against === 'anyone' || goal.against === play.against) &&
    (!goal.botLevel || play.botLevel >= BOT_LEVELS.indexOf(goal.botLevel))
  );
}

/** One character's progress. Its size depends on the goals and the games, never on the matches. */
export class Counters {
  private readonly goals = new Map<string, Map<string, number>>();

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) this.add(entry);
  }

  get entries(): Entry[] {
    return [...this.goals].flatMap(([goal, parts]) =>
      [...parts].map(([part, amount]): Entry => [goal, part, amount]),
    );
  }

  /** For a streak, the longest. */
  progress({ id, count }: Goal): number {
    const amounts = [...(this.goals.get(id)?.values() ?? [])];
    if (count === 'games' || count === 'families') return amounts.filter(Boolean).length;
    return Math.max(0, ...amounts);
  }

  currentStreak(goal: Goal): number {
    return this.amount(goal.id, this.streakOf(goal));
  }

  /** Whether a match of this game would add nothing, because it has been counted already. */
  hasCounted({ id, count }: Goal, game: Game): boolean {
    return (
      (count === 'games' || count === 'families') &&
      this.amount(id, count === 'games' ? game.id : game.family) > 0
    );
  }

  /** Gives what the play added. A streak that it ended gives an entry of nothing. */
  count(goal: Goal, play: Play): Entry | null {
    if (!isInScope(goal, play)) return null;
    // A round against the house is never annulled, so nothing needs counting twice or past its goal.
    if (
      play.against === 'house' &&
      (this.hasCounted(goal, play.game) || this.progress(goal) >= goal.goal)
    )
      return null;
    const { id, count, result, reason = play.reason, rivals = 1 } = goal;
    const isAsked = (result === 'played' || result === play.fortune) && reason === play.reason;
    if (!isAsked) return count === 'streak' ? this.endStreak(goal) : null;
    const amount = count === 'damage' || count === 'kills' ? play.tallies[count] : 1;
    if (play.rivals < rivals || amount === 0) return null;
    const part =
      count === 'games'
        ? play.game.id
        : count === 'families'
          ? play.game.family
          : count === 'streak'
            ? this.streakOf(goal)
            : '';
    return this.add([id, part, amount]);
  }

  subtract([goal, part, amount]: Entry): void {
    const held = this.amount(goal, part);
    if (held > 0) this.add([goal, part, -Math.min(held, amount)]);
  }

  private amount(goal: string, part: string): number {
    return this.goals.get(goal)?.get(part) ?? 0;
  }

  private add(entry: Entry): Entry {
    const [goal, part, amount] = entry;
    const parts = this.goals.get(goal) ?? new Map<string, number>();
    this.goals.set(goal, parts.set(part, this.amount(goal, part) + amount));
    return entry;
  }

  private streakOf({ id }: Goal): string {
    return [...(this.goals.get(id)?.keys() ?? [])].at(-1) ?? '0';
  }

  /** Keeps the two longest, so that the second stands if a match of the first is annulled. */
  private endStreak(goal: Goal): Entry | null {
    if (this.currentStreak(goal) === 0) return null;
    const next = String((Number(this.streakOf(goal)) || 0) + 1);
    const longest = [...(this.goals.get(goal.id) ?? [])].sort(([, one], [, other]) => other - one);
    this.goals.set(goal.id, new Map(longest.slice(0, 2)));
    return this.add([goal.id, next, 0]);
  }
}

/** Stores counters, one row a character and period, and what each match added to them. */
export class CounterStore {
  private readonly writes: Record<'put' | 'prune' | 'erase' | 'note' | 'forget', Write>;
  private readonly stored: Query<{ counters: string }>;
  private readonly ofMatch: Query<{ accountId: number; day: number; gains: string }>;

  constructor(database: Database) {
    this.stored = database.query(
      'SELECT counters FROM award_counters WHERE account_id = ? AND day = ?',
    );
    this.ofMatch = database.query(
      'SELECT account_id AS accountId, day, gains FROM award_gains WHERE match_id = ?',
    );
    this.writes = {
      put: database.write('INSERT OR REPLACE INTO award_counters VALUES (?, ?, ?)'),
      prune: database.write(
        `DELETE FROM award_counters WHERE account_id = ? AND day > ${ALL_TIME} AND day < ?`,
      ),
      erase: database.write('DELETE FROM award_counters WHERE account_id = ?'),

      note: database.write('INSERT INTO award_gains VALUES (?, ?, ?, ?)'),
      forget: database.write(
        'DELETE FROM award_gains WHERE match_id = ? AND account_id = ? AND day = ?',
      ),
    };
  }

  of(accountId: number, day: number): Counters {
    const row = this.stored.get(accountId, day);
    return new Counters(row ? ENTRIES.parse(row.counters).entries : []);
  }

  /** Gives the counters with the play in them, and the goals that it brought closer. */
  count<Each extends Goal>(
    matchId: number,
    play: Play,
    day: number,
    goals: readonly Each[],
  ): { counters: Counters; advanced: Each[] } {
    const { accountId } = play;
    const counters = this.of(accountId, day);
    const entries: Entry[] = [];
    const advanced = goals.filter((goal) => {
      const entry = counters.count(goal, play);
      if (entry) entries.push(entry);
      return entry !== null && entry[2] > 0;
    });
    if (entries.length > 0) this.save(accountId, day, counters);
    if (advanced.length === 0) return { counters, advanced };
    if (day !== ALL_TIME) this.writes.prune.run(accountId, day);
    // A round against the house is never annulled.
    if (play.against !== 'house')
      this.writes.note.run(matchId, accountId, day, ENTRIES.stringify({ entries }));
    return { counters, advanced };
  }

  /** `lowered` is told which all-time counters went down. */
  reversalsOf(
    matchId: number,
    lowered: (accountId: number, ids: readonly string[]) => void,
  ): Reversal[] {
    return this.ofMatch.all(matchId).map(({ accountId, day, gains }) => ({
      accountId,
      undo: (): void => {
        this.writes.forget.run(matchId, accountId, day);
        if (!this.stored.get(accountId, day)) return;
        const counters = this.of(accountId, day);
        const { entries } = ENTRIES.parse(gains);
        for (const entry of entries) counters.subtract(entry);
        this.save(accountId, day, counters);
        if (day === ALL_TIME)
          lowered(
            accountId,
            entries.map(([id]) => id),
          );
      },
    }));
  }

  erase(accountId: number): void {
    this.writes.erase.run(accountId);
  }

  private save(accountId: number, day: number, { entries }: Counters): void {
    this.writes.put.run(accountId, day, ENTRIES.stringify({ entries }));
  }
}
