import { dayAt } from '../../base/days.js';
import { MINUTE, spokenDuration } from '../../base/duration.js';
import { Refusal } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Agenda } from '../agenda/install.js';
import type { Friends } from './friends.js';
import type { Mail } from './mail.js';
import type { News } from './news.js';
import type { CommunityParts } from './parts.js';
import { REPORTS_PERMISSION } from './report-review.js';
import type { ReportStore } from './report-store.js';

interface GreetingParts extends CommunityParts {
  readonly mail: Mail;
  readonly news: News;
  readonly friends: Friends;
  readonly reports: ReportStore;
  readonly agenda: Agenda;
}

const MOST_NAMED = 3;

function counted(key: string, count: number): Text[] {
  return count > 0 ? [msg(`community.${key}`, { count })] : [];
}

/** What the calendar opens before the reader's midnight. */
function today({ agenda, units }: GreetingParts, { account }: Player): Text[] {
  const { entries, calendar, zones } = agenda;
  if (calendar.size === 0) return [];
  const zone = zones.of(account);
  const now = units.now();
  const midnight = dayAt(now, zone).endsAt;
  const items: Text[] = [];
  for (const entry of entries.all()) {
    if (entry.due >= midnight || items.length === MOST_NAMED) break;
    const opening = calendar.prepare(entry);
    if (opening instanceof Refusal) continue;
    const time = spokenDuration(Math.max(1, Math.round((entry.due - now) / MINUTE)) * MINUTE);
    items.push(msg('community.greeting.entry', { title: opening.title, time }));
  }
  return items.length === 0 ? [] : [msg('community.greeting.today', { items })];
}

/** One paragraph of what waits for a player, or nothing. */
export function whatWaits(parts: GreetingParts, player: Player): Output {
  const { mail, news, friends, reports } = parts;
  const { online, requests } = friends.around(player);
  const named = online.slice(0, MOST_NAMED).map(({ name }) => name);
  const names = [...named, ...counted('greeting.others', online.length - named.length)];
  const [first, ...rest] = [
    ...counted('mail.unread', mail.boxes.count('unread', player.id)),
    ...counted('news.unread', news.unread(player)),
    ...(names.length > 0 ? [msg('community.greeting.friends', { names })] : []),
    ...counted('greeting.requests', requests),
    ...(player.can(REPORTS_PERMISSION)
      ? counted('greeting.reports', reports.count('open', player.id))
      : []),
    ...today(parts, player),
  ];
  if (!first) return [];
  return hanging(
    rest.reduce((text, next) => msg('community.greeting.then', { text, next }), first),
  );
}
