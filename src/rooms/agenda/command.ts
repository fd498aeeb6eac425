import { formatDuration } from '../../base/duration.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import { nextTime, parseWhen, spokenRepeat } from '../../base/when.js';
import { fold, parseId, parseWholeNumber, splitFirstWord } from '../../base/words.js';
import type { Account } from '../../mud/accounts/accounts.js';
import { type Actor, Player, showLong } from '../../mud/accounts/player.js';
import { lacksPermission } from '../../mud/accounts/ranks.js';
import { usage } from '../../mud/commands/commands.js';
import { DONE, made, type Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import type { TimeZones } from '../../mud/settings/time-zones.js';
import type { Needs } from '../feature.js';
import { AGENDA_PERMISSION, type Calendar } from './calendar.js';
import type { AgendaRules } from './config.js';
import type { AgendaEntries, AgendaEntry, NewEntry } from './entries.js';
import type { Openers, Opening } from './openers.js';

interface AgendaParts extends Needs<'units' | 'log' | 'commands'> {
  readonly rules: Setting<AgendaRules>;
  readonly calendar: Calendar;
  readonly entries: AgendaEntries;
  readonly openers: Openers;
  readonly zones: TimeZones;
}

const HELP = 'agenda.help';
const QUOTED = /^["“«']([^"”»']*)["”»']\s*(.*)$/u;
const MINIMUM = /^(?:minimo|minimum)=(.*)$/;

function accountOf(actor: Actor): Account | undefined {
  return actor instanceof Player ? actor.account : undefined;
}

/** A shell takes the quotes away, so without them the time ends where the rest begins. */
function splitWhen(openers: Openers, args: string): [when: string, rest: string] {
  const [, quoted, after = ''] = QUOTED.exec(args) ?? [];
  if (quoted !== undefined) return [quoted, after];
  const rest = [...args.matchAll(/\S+/g)].find(
    ([word]) => MINIMUM.test(fold(word)) || openers.takes(word),
  );
  return [args.slice(0, rest?.index).trim(), args.slice(rest?.index ?? args.length)];
}

function splitMinimum(rest: string): { minimum: number; line: string } | Refusal {
  const [word, line] = splitFirstWord(rest);
  const [, typed] = MINIMUM.exec(fold(word)) ?? [];
  if (typed === undefined) return { minimum: 0, line: rest };
  const minimum = parseWholeNumber(typed);
  return minimum === null ? refuse('bad-argument', 'agenda.bad-minimum') : { minimum, line };
}

function describe(
  { zones }: AgendaParts,
  reader: Actor,
  entry: AgendaEntry,
  opening: Opening,
): Text {
  const { id, due, when, minimum } = entry;
  const { title, startsAt } = opening;
  const notes = [
    startsAt === undefined
      ? []
      : msg('agenda.starts', { time: zones.spell(startsAt, accountOf(reader)) }),
    spokenRepeat(when) ?? [],
    minimum > 0 ? msg('agenda.minimum', { minimum }) : [],
  ].flat();
  const time = zones.spell(due, accountOf(reader));
  return msg(notes.length > 0 ? 'agenda.entry-with-notes' : 'agenda.entry', {
    id,
    title,
    time,
    notes,
  });
}

/** A fixed date may suit the first runs, and is past by the first that comes after it. */
function whyNotRepeat(calendar: Calendar, entry: NewEntry, { startsAt }: Opening): Refusal | null {
  const due = startsAt === undefined ? null : nextTime(entry.when, startsAt);
  return due !== null && calendar.prepare({ ...entry, due }) instanceof Refusal
    ? refuse('bad-argument', 'agenda.fixed-start')
    : null;
}

function create(parts: AgendaParts, actor: Actor, args: string): Reply {
  const { units, rules, calendar, openers, zones } = parts;
  const [typed, rest] = splitWhen(openers, args);
  if (typed === '' || rest === '') return refuse('bad-argument', 'agenda.how-to-create');
  const account = accountOf(actor);
  const when = parseWhen(typed, units.now(), zones.of(account));
  if (when instanceof Refusal) return when;
  const { shortestPeriod, mostEntries: most } = rules();
  if (when.kind === 'interval' && when.period < shortestPeriod)
    return refuse('limit', 'agenda.too-often', { least: formatDuration(shortestPeriod) });
  const order = splitMinimum(rest);
  if (order instanceof Refusal) return order;
  const author = { id: account?.id, name: actor.name };
  const due = nextTime(when, units.now());
  if (due === null) throw new Error(`"${typed}" has no first time`);
  const wanted = { ...order, author, when, due, isFailing: false };
  const opening = calendar.prepare(wanted);
  if (opening instanceof Refusal) return opening;
  const refusal = whyNotRepeat(calendar, wanted, opening);
  if (refusal) return refusal;
  if (calendar.size >= most) return refuse('limit', 'agenda.full', { most });

  const entry = calendar.add(wanted);
  actor.tell(
    hanging(msg('agenda.added', { id: entry.id, entry: describe(parts, actor, entry, opening) })),
  );
  return made(entry.id);
}

function remove({ entries, calendar }: AgendaParts, actor: Actor, typed: string): Reply {
  const id = parseId(typed);
  const entry = id === null ? undefined : entries.withId(id);
  if (!entry) return refuse('not-found', 'agenda.no-such-entry');
  calendar.remove(entry.id);
  actor.tell(hanging(msg('agenda.removed', { id: entry.id, line: entry.line })));
  return DONE;
}

/** Staff also read each command, and the entries that would be refused. */
function listing(parts: AgendaParts, reader: Actor): Output {
  const isStaff = reader.can(AGENDA_PERMISSION);
  const lines = parts.entries.all().flatMap((entry): Text[] => {
    const { id, line, author } = entry;
    const opening = parts.calendar.prepare(entry);
    if (opening instanceof Refusal)
      return isStaff
        ? [msg('agenda.broken', { id, line, name: author.name, why: opening.message })]
        : [];
    const text = describe(parts, reader, entry, opening);
    return [isStaff ? msg('agenda.for-staff', { id, entry: text, line, name: author.name }) : text];
  });
  if (lines.length === 0) return msg(isStaff ? 'agenda.empty-for-staff' : 'agenda.empty');
  const key = reader instanceof Player ? 'agenda.heading' : 'agenda.heading-for-console';
  return [msg(key, { zone: parts.zones.of(accountOf(reader)) }), lines.map(hanging)];
}

const EDITS = new Map([
  ['crear', create],
  ['create', create],
  ['add', create],
  ['quitar', remove],
  ['borrar', remove],
  ['remove', remove],
  ['delete', remove],
]);

export function installAgendaCommand(parts: AgendaParts): void {
  const run = (actor: Actor, args: string): Reply => {
    if (args === '') return showLong(actor, listing(parts, actor));
    const [verb, rest] = splitFirstWord(args);
    const edit = EDITS.get(fold(verb));
    if (!edit) return usage({ help: HELP });
    if (!actor.can(AGENDA_PERMISSION)) return lacksPermission(AGENDA_PERMISSION);
    const reply = edit(parts, actor, rest);
    // The console's uses are logged for it.
    if (actor instanceof Player && !(reply instanceof Refusal))
      parts.log.info({ by: actor.name, command: 'agenda', args }, 'staff command');
    return reply;
  };
  parts.commands.add({
    names: { es: ['agenda'], en: ['calendar'] },
    help: HELP,
    topic: 'challenges',
    run,
  });
  parts.commands.lendToConsole('agenda', run);
}
