import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { splitFirstWord } from '../../base/words.js';
import type { Account } from '../../mud/accounts/accounts.js';
import type { Player } from '../../mud/accounts/player.js';
import { tellAll } from '../../mud/chat/broadcast.js';
import type { Command, CommandInfo } from '../../mud/commands/command.js';
import { usage } from '../../mud/commands/commands.js';
import { made, type Reply } from '../../mud/commands/reply.js';
import type { Matches } from '../matches/matches.js';
import type { Descriptions } from './descriptions.js';
import type { Writing } from './drafts.js';
import type { Mailboxes } from './mailboxes.js';
import type { CommunityParts } from './parts.js';
import { REPORTS_PERMISSION } from './report-review.js';
import type { Evidence, ReportKind, ReportStore } from './report-store.js';
import type { Transcript } from './transcript.js';

export interface ReportingParts extends CommunityParts {
  readonly reports: ReportStore;
  readonly transcript: Transcript;
  readonly mailboxes: Mailboxes;
  readonly descriptions: Descriptions;
  readonly matches: Matches;
}

/** `denunciar`, `bug` and `idea`. */
export class Reporting {
  constructor(private readonly parts: ReportingParts) {
    const { commands, characterData, reports } = parts;
    const suggestion = (kind: 'bug' | 'idea', names: CommandInfo['names']): Command => ({
      names,
      help: `community.help.${kind}`,
      topic: 'talk',
      exact: true,
      run: (player, typed) => this.write(player, kind, null, typed),
    });
    commands.add(
      {
        names: { es: ['denunciar'], en: ['report'] },
        help: 'community.help.report',
        topic: 'talk',
        exact: true,
        run: (player, args) => {
          const [name, typed] = splitFirstWord(args);
          if (name === '') return usage({ help: 'community.help.report' });
          return this.write(player, 'player', name.replace(/[,:]$/, ''), typed);
        },
      },
      suggestion('bug', { es: ['bug', 'fallo'], en: ['bug'] }),
      suggestion('idea', { es: ['idea'], en: ['idea'] }),
    );
    characterData.add({
      show({ id }) {
        const count = reports.count('by', id);
        return count === 0 ? [] : msg('community.reports.stored', { count });
      },
      sweep: (id) => reports.sweep(id),
    });
  }

  /** `name` is that of the player who is reported, if any. */
  write(player: Player, kind: ReportKind, name: string | null, typed: string): Reply {
    const { drafts, rules } = this.parts;
    const subject = name === null ? null : this.subjectNamed(player, name);
    if (subject instanceof Refusal && typed === '') return subject;
    const { length } = rules().reports;
    const writing: Writing = {
      purpose: subject instanceof Refusal ? kind : `${kind} ${subject?.id ?? ''}`,
      length,
      prompt: msg(`community.reports.prompt-${kind}`, { most: length }),
      send: (words) =>
        subject instanceof Refusal ? subject : this.file(player, kind, subject, words),
    };
    return drafts.write(player, writing, typed);
  }

  private subjectNamed(player: Player, name: string): Account | Refusal {
    const account = this.parts.accounts.find(name);
    if (account instanceof Refusal || account.id !== player.id) return account;
    return refuse('bad-argument', 'community.reports.self');
  }

  private file(player: Player, kind: ReportKind, subject: Account | null, words: string): Reply {
    const { gate, matches, players, reports, rules, units, world } = this.parts;
    const most = rules().reports.open;
    if (reports.count('openBy', player.id) >= most)
      return refuse('limit', 'community.reports.too-many', { most });
    const refusal = gate.admit(player, 'report');
    if (refusal) return refusal;
    const number = reports.add({
      kind,
      authorId: player.id,
      subjectId: subject?.id ?? null,
      at: units.now(),
      words,
      evidence: {
        room: world.roomOf(player),
        match: matches.followedBy(player)?.match.plan.id ?? null,
        quotes: subject ? this.quotes(player, subject) : [],
      },
    });
    player.show(msg(`community.reports.filed-${kind}`, { number }));
    tellAll(
      players.all(),
      msg('community.reports.arrived', { number, name: player.name }),
      (each) =>
        !each.can(REPORTS_PERMISSION) ||
        each === player ||
        each.id === subject?.id ||
        gate.ignores(each, player),
    );
    return made(number);
  }

  /** The subject's last lines and letters that reached the reporter, and the description on view. */
  private quotes(reporter: Player, subject: Account): Evidence['quotes'] {
    const { transcript, mailboxes, descriptions, gate, rules, units } = this.parts;
    const most = rules().reports.quotedLines;
    const lines = transcript
      .heardBy(reporter.id, most, ({ speaker }) => speaker?.id === subject.id)
      .map(({ channel, at, words }) => ({ channel, at, words }));
    const letters = mailboxes
      .of(reporter.id)
      .filter(({ sender }) => sender === subject.name)
      .map(({ at, words }) => ({ channel: 'correo', at, words }));
    const words = gate.shows(subject, reporter) ? descriptions.wordsOf(subject.id) : null;
    return [
      ...[...letters, ...lines].sort((one, other) => one.at - other.at).slice(-most),
      ...(words === null ? [] : [{ channel: 'descripcion', at: units.now(), words }]),
    ];
  }
}
