import { refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import { fold, parseId, splitFirstWord } from '../../base/words.js';
import { type Actor, Player, showLong } from '../../mud/accounts/player.js';
import type { StaffCommand } from '../../mud/commands/command.js';
import { usage } from '../../mud/commands/commands.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import { type CommunityParts, timeSince } from './parts.js';
import type { Report, ReportStore } from './report-store.js';

export const REPORTS_PERMISSION = 'staff.reports';

interface ReviewParts extends CommunityParts {
  readonly reports: ReportStore;
}

const HELP = 'community.help.reports';
/** The console's, which no account has. */
const NO_ACCOUNT = 0;

function idOf(actor: Actor): number {
  return actor instanceof Player ? actor.id : NO_ACCOUNT;
}

function summary(parts: ReviewParts, { id, kind, authorId, subjectId, at, words }: Report): Output {
  return hanging(
    msg(`community.reports.row-${kind}`, {
      number: id,
      name: parts.accounts.get(authorId).name,
      subject: subjectId === null ? '' : parts.accounts.get(subjectId).name,
      when: timeSince(parts, at),
      words,
    }),
  );
}

function list(parts: ReviewParts, actor: Actor, page: number): Reply {
  const { shown } = parts.rules().reports;
  const count = parts.reports.count('open', idOf(actor));
  if (count === 0) return showLong(actor, msg('community.reports.none'));
  const pages = Math.ceil(count / shown);
  if (page < 1 || page > pages) return refuse('not-found', 'community.reports.no-page', { pages });
  const reports = parts.reports.open(idOf(actor), shown, (page - 1) * shown);
  if (actor instanceof Player) {
    const nameOf = (id: number): string => parts.accounts.get(id).name;
    const body = reports.map(({ id, kind, authorId, subjectId, at, words }) => {
      const about = subjectId === null ? null : nameOf(subjectId);
      return { id, kind, from: nameOf(authorId), about, at, text: words };
    });
    actor.gmcp('Palenque.Reports', body);
  }
  return showLong(actor, [
    msg('community.reports.open', { count }),
    reports.map((report) => summary(parts, report)),
    page < pages ? msg('community.reports.more', { page: page + 1 }) : [],
    msg('community.reports.hint'),
  ]);
}

function details(parts: ReviewParts, report: Report): Output {
  const { evidence, closedAt, closerId, subjectId } = report;
  const { room, match, quotes } = evidence;
  // The town may have lost the room since.
  const place = parts.world.town.rooms.has(room) ? parts.world.roomName(room) : room;
  const closer = closerId === null ? msg('session.console') : parts.accounts.get(closerId).name;
  return [
    summary(parts, report),
    match === null
      ? msg('community.reports.place', { place })
      : msg('community.reports.place-and-match', { place, match }),
    subjectId !== null && quotes.length === 0 ? msg('community.reports.no-quotes') : [],
    quotes.map(({ channel, at, words }) =>
      hanging(msg('community.reports.quote', { channel, when: timeSince(parts, at), words })),
    ),
    closedAt === null
      ? []
      : msg('community.reports.was-closed', { name: closer, when: timeSince(parts, closedAt) }),
  ];
}

function close({ reports, notices, units }: ReviewParts, actor: Actor, report: Report): Reply {
  const { id: number, authorId, closedAt } = report;
  if (closedAt !== null)
    return refuse('wrong-state', 'community.reports.already-closed', { number });
  reports.close(number, units.now(), actor instanceof Player ? actor.id : null);
  actor.tell(msg('community.reports.closed', { number }));
  notices.tell(authorId, msg('community.reports.dealt-with', { number }));
  return DONE;
}

/** `denuncias`. */
export function reportsCommand(parts: ReviewParts): StaffCommand {
  return {
    names: { es: ['denuncias'], en: ['reports'] },
    help: HELP,
    topic: 'staff',
    permission: REPORTS_PERMISSION,
    run(actor, args) {
      if (args === '') return list(parts, actor, 1);
      const [verb, rest] = splitFirstWord(fold(args));
      const number = parseId(rest || verb);
      if (number === null) return usage({ help: HELP });
      if (['pagina', 'page'].includes(verb)) return list(parts, actor, number);
      if (rest !== '' && !['cerrar', 'close'].includes(verb)) return usage({ help: HELP });
      const report = parts.reports.withId(idOf(actor), number);
      if (!report) return refuse('not-found', 'community.reports.no-such');
      return rest === '' ? showLong(actor, details(parts, report)) : close(parts, actor, report);
    },
  };
}
