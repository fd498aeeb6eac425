import { createHash } from 'node:crypto';
import { dayAt } from '../../base/days.js';
import { DAY } from '../../base/duration.js';
import { msg, type Text } from '../../base/text/message.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Setting } from '../../mud/config/part.js';
import { walletOf } from '../../mud/economy/ledger.js';
import { isAboveSuspicion } from '../../mud/net/origin.js';
import type { Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import type { Needs } from '../feature.js';
import { type AwardParts, type GoalProgress, goalSummary } from './achievements.js';
import { type AwardRules, type DailyTask, isAbout } from './config.js';
import type { Counters } from './counters.js';
import type { Play } from './plays.js';
import type { SoloGame } from './solo-games.js';

export const tasksSchema: Schema = {
  name: 'daily-tasks',
  steps: [
    // The address is null where it was not paid, or is above suspicion.
    `CREATE TABLE tasks_done (
      day INTEGER NOT NULL,
      account_id INTEGER NOT NULL REFERENCES accounts (id),
      task TEXT NOT NULL,
      address TEXT,
      PRIMARY KEY (day, account_id, task)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX tasks_done_by_address ON tasks_done (day, address, task)`,
  ],
};

/** A change of time zone can bring back a day that was over, which must not pay again. */
const DAYS_KEPT = 2;

interface TaskParts extends AwardParts, Needs<'database' | 'clock' | 'ledger' | 'wallets'> {
  readonly zone: Setting<string>;
  /** The games that can be played alone. */
  readonly soloGames: () => readonly SoloGame[];
}

/** For a task that is about the game that was played. */
function whyNotCounted(task: DailyTask, play: Play, counters: Counters): readonly Text[] {
  if (play.rivals === 0 && play.discounts.length > 0) return play.discounts;
  const isRepeated = counters.hasCounted(task, play.game);
  return [msg(`awards.missed.${isRepeated ? task.count : 'asks'}`, { text: task.text })];
}

/** The day's tasks, which are the same for everyone, and their pay. */
export class DailyTasks {
  private readonly writes: Record<'add' | 'prune', Write>;
  private readonly done: Query<{ task: string }>;
  private readonly paidTo: Query<unknown>;

  private drawn?: { day: number; rules: AwardRules; tasks: readonly DailyTask[] };

  constructor(private readonly parts: TaskParts) {
    const { database } = parts;
    this.done = database.query('SELECT task FROM tasks_done WHERE day = ? AND account_id = ?');
    this.paidTo = database.query(
      'SELECT 1 FROM tasks_done WHERE day = ? AND address = ? AND task = ?',
    );
    this.writes = {
      add: database.write('INSERT INTO tasks_done VALUES (?, ?, ?, ?)'),
      prune: database.write('DELETE FROM tasks_done WHERE day < ?'),
    };
  }

  /** Days since 1970, by the server's time zone. */
  get today(): number {
    return dayAt(this.parts.clock.now(), this.parts.zone()).number;
  }

  of(accountId: number): GoalProgress<DailyTask>[] {
    const { today } = this;
    const counters = this.parts.counters.of(accountId, today);
    const finished = this.finished(accountId, today);
    return this.tasksOf(today).map((goal) => {
      const done = finished.has(goal.id);
      return {
        goal,
        done,
        progress: done ? goal.goal : Math.min(goal.goal, counters.progress(goal)),
      };
    });
  }

  payOf({ pays }: DailyTask): Text {
    return this.parts.wallets.describe({ asset: this.parts.rules().currency, amount: pays });
  }

  count(matchId: number, play: Play): void {
    if (play.against === 'house') return;
    const { notices, players } = this.parts;
    const { accountId } = play;
    const { today } = this;
    const finished = this.finished(accountId, today);
    const open = this.tasksOf(today).filter(({ id }) => !finished.has(id));
    if (open.length === 0) return;
    const before = this.parts.counters.of(accountId, today);
    const { counters } = this.parts.counters.count(matchId, play, today, open);
    const advanced = open.filter((task) => counters.progress(task) > before.progress(task));
    const player = players.withId(accountId);
    for (const task of advanced) {
      const progress = counters.progress(task);
      if (progress >= task.goal) notices.aside(accountId, this.finish(task, play, today));
      else
        player?.aside(msg('awards.task-advances', { name: task.name, progress, goal: task.goal }));
    }
    if (advanced.length > 0) return this.sendGmcp(player);
    const missed = open.find((task) => isAbout(task, play.game));
    if (missed)
      player?.aside(
        msg('awards.task-missed', {
          name: missed.name,
          reasons: whyNotCounted(missed, play, before),
        }),
      );
  }

  sendGmcp(player: Player | undefined): void {
    const session = player?.session;
    if (!session || !player.wantsGmcp('Palenque.Tasks')) return;
    const { currency } = this.parts.rules();
    player.gmcp(
      'Palenque.Tasks',
      this.of(player.id).map((each) => ({
        ...goalSummary(session, each),
        pays: each.goal.pays,
        currency,
      })),
    );
  }

  private finished(accountId: number, day: number): Set<string> {
    return new Set(this.done.all(day, accountId).map(({ task }) => task));
  }

  /** Each task draws its own lot, so adding one in mid-day displaces at most one other. */
  private tasksOf(day: number): readonly DailyTask[] {
    const rules = this.parts.rules();
    if (this.drawn?.day === day && this.drawn.rules === rules) return this.drawn.tasks;
    const games = this.parts.soloGames().map(({ game }) => game);
    const isPossible = (task: DailyTask): boolean => {
      const fitting = games.filter((game) => isAbout(task, game));
      const kinds = new Set(
        fitting.map((game) => (task.count === 'games' ? game.id : game.family)),
      );
      return kinds.size >= (task.count === 'games' || task.count === 'families' ? task.goal : 1);
    };
    const lot = ({ id }: DailyTask): number =>
      createHash('sha256').update(`${day} ${id}`).digest().readUInt32BE();
    const tasks = rules.tasks
      .filter(isPossible)
      .sort((one, other) => lot(one) - lot(other))
      .slice(0, rules.tasksADay);
    this.drawn = { day, rules, tasks };
    return tasks;
  }

  private finish(task: DailyTask, { accountId, origin }: Play, day: number): Text {
    const { ledger, rules } = this.parts;
    const { id, name, pays } = task;
    const address = origin && !isAboveSuspicion(origin) ? origin.address : null;
    const isTaken = address !== null && this.paidTo.get(day, address, id) !== undefined;
    this.writes.prune.run(day - DAYS_KEPT);
    this.writes.add.run(day, accountId, id, isTaken ? null : address);
    if (isTaken) return msg('awards.task-unpaid', { name });
    const [date] = new Date(day * DAY).toISOString().split('T');
    ledger.transfer({
      from: 'mint',
      to: walletOf(accountId),
      asset: rules().currency,
      amount: pays,
      reason: 'task',
      reference: `${date} ${id}`,
    });
    return msg('awards.task-paid', { name, sum: this.payOf(task) });
  }
}
