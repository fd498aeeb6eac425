import { type Day, dayAt } from '../../base/days.js';
import { spokenDuration } from '../../base/duration.js';
import { sum as total } from '../../base/lists.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { fold, splitWords } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { Sum } from '../../mud/economy/ledger.js';
import { timezoneConfig } from '../../mud/settings/time-zones.js';
import type { Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import type { Needs } from '../feature.js';
import { REMOVAL_WORDS } from './wording.js';

export const lossLimitsSchema: Schema = {
  name: 'casino-limits',
  steps: [
    // `most` applies before `changes_at`, and `later` from then on. Null is no limit.
    `CREATE TABLE casino_limits (
      account_id INTEGER NOT NULL,
      asset TEXT NOT NULL,
      most INTEGER,
      later INTEGER,
      changes_at INTEGER NOT NULL,
      PRIMARY KEY (account_id, asset)
    ) STRICT, WITHOUT ROWID`,
  ],
};

/** Infinity is no limit. */
interface Limit {
  readonly today: number;
  readonly tomorrow: number;
}

/** Somewhere that money is lost to the house. */
interface Losses {
  lostSince(accountId: number, asset: string, since: number): number;
}

type LimitParts = Needs<'wallets' | 'database' | 'clock' | 'setting'>;

/** The most that each player lets themselves lose in a day. Only tightening it works at once. */
export class LossLimits {
  readonly command: Command = {
    names: { es: ['limite'], en: ['limit'] },
    help: 'casino.help.limite',
    topic: 'casino',
    exact: true,
    run: (player, args) => (args === '' ? this.report(player) : this.change(player, args)),
  };
  private readonly stored: Query<Record<'most' | 'later', number | null> & { changesAt: number }>;
  private readonly store: Write;
  private readonly losses: Losses[] = [];

  constructor(private readonly parts: LimitParts) {
    this.stored = parts.database.query(`SELECT most, later, changes_at AS changesAt
      FROM casino_limits WHERE account_id = ? AND asset = ?`);
    this.store = parts.database.write(
      'INSERT OR REPLACE INTO casino_limits VALUES (?, ?, ?, ?, ?)',
    );
  }

  addLosses(losses: Losses): void {
    this.losses.push(losses);
  }

  /** Refuses a stake whose loss would pass the player's limit. */
  refusalOf(player: Player, { asset, amount }: Sum): Refusal | null {
    const { wallets } = this.parts;
    const { today } = this.limitOf(player, asset);
    const left = today === Infinity ? today : today - this.lostToday(player, asset);
    if (amount <= left) return null;
    return refuse('limit', left > 0 ? 'casino.limit.would-pass' : 'casino.limit.reached', {
      limit: wallets.describe({ asset, amount: today }),
      left,
      wait: this.untilTomorrow(),
    });
  }

  private get day(): Day {
    return dayAt(this.parts.clock.now(), this.parts.setting(timezoneConfig)());
  }

  private lostToday({ id }: Player, asset: string): number {
    return total(this.losses.map((each) => each.lostSince(id, asset, this.day.startsAt)));
  }

  private untilTomorrow(): Text {
    return spokenDuration(this.day.endsAt - this.parts.clock.now());
  }

  private limitOf(player: Player, asset: string): Limit {
    const row = this.stored.get(player.id, asset);
    const tomorrow = row?.later ?? Infinity;
    const hasChanged = !row || this.parts.clock.now() >= row.changesAt;
    return { today: hasChanged ? tomorrow : (row.most ?? Infinity), tomorrow };
  }

  private change(player: Player, args: string): Reply {
    const [first = '', ...rest] = splitWords(args);
    const removes = REMOVAL_WORDS.includes(fold(first));
    const currency = rest.filter((word) => fold(word) !== 'de').join(' ') || undefined;
    const sum = this.parts.wallets.read(player, removes ? '0' : first, currency);
    if (sum instanceof Refusal) return sum;
    const wanted = removes ? Infinity : sum.amount;
    const today = Math.min(wanted, this.limitOf(player, sum.asset).today);
    const written = [today, wanted].map((most) => (most === Infinity ? null : most));
    this.store.run(player.id, sum.asset, ...written, this.day.endsAt);
    return this.report(player);
  }

  private report(player: Player): Reply {
    const lines = this.parts.wallets.currencies.flatMap((asset) => this.describe(player, asset));
    player.show(lines.length > 0 ? lines : msg('casino.limit.none'));
    return DONE;
  }

  private describe(player: Player, asset: string): Text[] {
    const { wallets } = this.parts;
    const { today, tomorrow } = this.limitOf(player, asset);
    if (today === Infinity) return [];
    const sum = (amount: number): Text => wallets.describe({ asset, amount });
    const lost = Math.max(0, this.lostToday(player, asset));
    const now = msg('casino.limit.is', { limit: sum(today), lost });
    const wait = this.untilTomorrow();
    if (tomorrow === today) return [now];
    if (tomorrow === Infinity) return [now, msg('casino.limit.will-end', { wait })];
    return [now, msg('casino.limit.will-rise', { wait, limit: sum(tomorrow) })];
  }
}
