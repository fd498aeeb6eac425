import type { Timer } from '../../base/clock.js';
import { spokenDuration } from '../../base/duration.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { hanging } from '../../base/text/output.js';
import { nextTime } from '../../base/when.js';
import type { Account } from '../../mud/accounts/accounts.js';
import type { StoredAbout } from '../../mud/accounts/character-data.js';
import { accountCan } from '../../mud/accounts/player.js';
import { lacksPermission, type Permissions } from '../../mud/accounts/ranks.js';
import type { Setting } from '../../mud/config/part.js';
import type { TimeZones } from '../../mud/settings/time-zones.js';
import { TrackedMap } from '../../mud/store/journal.js';
import type { Needs } from '../feature.js';
import type { AgendaRules } from './config.js';
import type { AgendaEntries, AgendaEntry, NewEntry } from './entries.js';
import type { Author, Openers, Opening } from './openers.js';

export const AGENDA_PERMISSION = 'agenda.edit';

interface CalendarParts extends Needs<
  'units' | 'log' | 'accounts' | 'players' | 'channels' | 'notices' | 'targets'
> {
  readonly rules: Setting<AgendaRules>;
  readonly permissions: Setting<Permissions>;
  readonly entries: AgendaEntries;
  readonly openers: Openers;
  readonly zones: TimeZones;
}

/** Announces each entry and runs it. A run and the move to the next are one commit, so none is made twice. */
export class Calendar {
  /** One for each entry: its next reminder, or else its run. */
  private readonly timers: TrackedMap<number, Timer>;

  constructor(private readonly parts: CalendarParts) {
    this.timers = new TrackedMap(parts.units);
  }

  get size(): number {
    return this.timers.size;
  }

  add(wanted: NewEntry): AgendaEntry {
    const entry = this.parts.entries.add(wanted);
    this.wait(entry);
    return entry;
  }

  remove(id: number): void {
    this.timers.get(id)?.cancel();
    this.timers.delete(id);
    this.parts.entries.remove(id);
  }

  /** Entries follow their author's name, and end with their author. */
  get storedAbout(): StoredAbout {
    const { entries } = this.parts;
    const writtenBy = ({ id }: Account): AgendaEntry[] =>
      entries.all().filter(({ author }) => author.id === id);
    return {
      show: (account) =>
        writtenBy(account).map(({ id, line }) => hanging(msg('account.data.agenda', { id, line }))),
      erase: (account) => writtenBy(account).forEach(({ id }) => this.remove(id)),
      rename: (account) => {
        for (const entry of writtenBy(account)) {
          const signed = { ...entry, author: { id: account.id, name: account.name } };
          entries.save(signed);
          this.timers.get(entry.id)?.cancel();
          this.wait(signed);
        }
      },
    };
  }

  /** At a start. Nothing runs until players have had time to come back. */
  resume(): void {
    const { units, entries, rules } = this.parts;
    const earliest = units.now() + rules().restartWait;
    for (const entry of entries.all()) {
      if (this.isTooLate(entry.due)) this.miss(entry, earliest);
      else this.wait(entry, earliest);
    }
  }

  /** Checks the entry's command against what its author may do now. */
  prepare({
    author: signature,
    line,
    due,
  }: Pick<NewEntry, 'author' | 'line' | 'due'>): Opening | Refusal {
    const author = this.authorOf(signature);
    if (author.id !== undefined && this.parts.targets.isBanned(author))
      return refuse('not-allowed', 'agenda.author-banned', { name: author.name });
    if (author.can(AGENDA_PERMISSION)) return this.parts.openers.prepare(author, line, due);
    return lacksPermission(AGENDA_PERMISSION);
  }

  private authorOf({ id, name }: NewEntry['author']): Author {
    const { accounts, permissions, notices, zones } = this.parts;
    if (id === undefined)
      return {
        id,
        name,
        rank: 'console',
        zone: zones.server(),
        can: () => true,
        tell: () => undefined,
      };
    const account = accounts.get(id);
    return {
      id,
      name: account.name,
      rank: account.rank,
      zone: zones.of(account),
      can: (permission) => accountCan(permissions(), account, permission),
      tell: (output) => notices.tell(id, output),
    };
  }

  private isTooLate(time: number): boolean {
    return this.parts.units.now() - time >= this.parts.rules().latest;
  }

  private wait(entry: AgendaEntry, earliest: number = 0): void {
    const { units, rules } = this.parts;
    const now = units.now();
    const runAt = Math.max(entry.due, earliest);
    const lead = Math.max(0, ...rules().reminders.filter((each) => entry.due - each > now));
    const wake = (): void => {
      // The machine may have been asleep.
      if (this.isTooLate(runAt)) return this.miss(entry);
      if (units.now() >= runAt) return this.run(entry);
      if (lead > 0) units.run('agenda reminder', () => this.remind(entry, lead));
      this.wait(entry, earliest);
    };
    const wakeAt = lead > 0 ? entry.due - lead : runAt;
    this.timers.set(entry.id, units.after(wakeAt - now, 'agenda', wake));
  }

  /** A later run of the same entry may still be in time. */
  private miss(entry: AgendaEntry, earliest?: number): void {
    const { units, log, rules } = this.parts;
    log.warn({ entry: entry.id, line: entry.line }, 'calendar run missed');
    if (entry.when.kind === 'once') this.tellAuthor(entry, msg('agenda.server-was-down'));
    this.moveOn(entry, units.now() - rules().latest, earliest);
  }

  private moveOn(entry: AgendaEntry, after: number, earliest?: number): void {
    const due = nextTime(entry.when, after);
    if (due === null) return this.remove(entry.id);
    this.parts.entries.save({ ...entry, due });
    this.wait({ ...entry, due }, earliest);
  }

  private remind(entry: AgendaEntry, lead: number): void {
    const opening = this.prepare(entry);
    if (opening instanceof Refusal) return;
    this.announce(msg('agenda.reminder', { title: opening.title, time: spokenDuration(lead) }));
  }

  private run(entry: AgendaEntry): void {
    const { units, log } = this.parts;
    const { id, line, author } = entry;
    // In a unit of its own, so that a command which throws does not take the entry's next run with it.
    let refusal = refuse('internal-error', 'session.failed') as Refusal | null;
    units.run(`agenda entry ${id}`, () => (refusal = this.open(entry)));
    log.info({ entry: id, line, by: author.name, refused: refusal?.code }, 'calendar run');
    // Only the first of a row, or an absent author's other notices would be pushed out.
    if (refusal && !entry.isFailing) this.tellAuthor(entry, refusal.message);
    this.moveOn({ ...entry, isFailing: refusal !== null }, units.now());
  }

  private open(entry: AgendaEntry): Refusal | null {
    const opening = this.prepare(entry);
    if (opening instanceof Refusal) return opening;
    const { minimum } = entry;
    const online = [...this.parts.players.all()].filter(({ session }) => session).length;
    const reply =
      online < minimum
        ? refuse('wrong-state', 'agenda.too-few', { minimum, online })
        : opening.open();
    if (!(reply instanceof Refusal)) return null;
    this.announce(msg('agenda.skipped', { title: opening.title, why: reply.message }));
    return reply;
  }

  private tellAuthor({ id, line, author }: AgendaEntry, why: Text): void {
    this.authorOf(author).tell(hanging(msg('agenda.failed', { id, line, why })));
  }

  private announce(text: Text): void {
    this.parts.channels.announce('desafios', text, this.parts.players.all());
  }
}
