import { spokenDuration } from '../../base/duration.js';
import { Refusal } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import { splitFirstWord } from '../../base/words.js';
import type { Account, Accounts } from '../accounts/accounts.js';
import type { StoredAbout } from '../accounts/character-data.js';
import { type Actor, showLong } from '../accounts/player.js';
import { preferenceIn } from '../accounts/preferences.js';
import { quotable } from '../chat/talk.js';
import { isRunning, termLeft } from '../chat/term.js';
import type { StaffCommand } from '../commands/command.js';
import { usage } from '../commands/commands.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import type { Database, Query, Write } from '../store/database.js';
import type { Schema } from '../store/migrations.js';
import type { Units } from '../store/units.js';
import { type Addresses, SEES_ADDRESSES } from './addresses.js';
import { type Bans, isAddress } from './bans.js';
import { type Sanction, SIGNED_SILENCE } from './moderation.js';
import { type Targets, withReason } from './targets.js';

export const sanctionsSchema: Schema = {
  name: 'sanctions',
  steps: [
    `CREATE TABLE staff_notes (
       id INTEGER PRIMARY KEY,
       account_id INTEGER NOT NULL,
       at INTEGER NOT NULL,
       author TEXT NOT NULL,
       text TEXT NOT NULL
     ) STRICT;
     CREATE INDEX staff_notes_by_account ON staff_notes (account_id);
     CREATE INDEX silenced_accounts ON accounts (id) WHERE preferences ->> 'silence' IS NOT NULL`,
  ],
};

interface SanctionsParts {
  readonly database: Database;
  readonly units: Units;
  readonly accounts: Accounts;
  readonly bans: Bans;
  readonly addresses: Addresses;
  readonly targets: Targets;
  readonly limits: Setting<Limits>;
}

type Note = Record<'name' | 'author' | 'text', string> & { readonly at: number };

/** With a name, all of its notes are listed. */
const LATEST_NOTES = 20;
const NOTES =
  'SELECT name, at, author, text FROM staff_notes JOIN accounts ON accounts.id = account_id';
const SHARED = { topic: 'staff', permission: 'staff.sanctions' } as const;

/** Bans, silences and staff's notes, read together. */
export class Sanctions implements StoredAbout {
  private readonly notes: Record<'of' | 'latest', Query<Note>>;
  private readonly silenced: Query<{ id: number }>;
  private readonly writes: Record<'add' | 'erase', Write>;

  constructor(private readonly parts: SanctionsParts) {
    const { database } = parts;
    this.notes = {
      of: database.query(`${NOTES} WHERE account_id = ? ORDER BY staff_notes.id DESC`),
      latest: database.query(`${NOTES} ORDER BY staff_notes.id DESC LIMIT ${LATEST_NOTES}`),
    };
    this.silenced = database.query(`SELECT id FROM accounts
      WHERE preferences ->> 'silence' IS NOT NULL
      AND coalesce(preferences ->> '$.silence.until' > ?, TRUE)`);
    this.writes = {
      add: database.write('INSERT INTO staff_notes VALUES (NULL, ?, ?, ?, ?)'),
      erase: database.write('DELETE FROM staff_notes WHERE account_id = ?'),
    };
  }

  get commands(): StaffCommand[] {
    return [
      {
        ...SHARED,
        names: { es: ['sanciones'], en: ['sanctions'] },
        help: 'sanctions.help.list',
        run: (actor, name) => this.list(actor, name),
      },
      {
        ...SHARED,
        names: { es: ['nota'], en: ['note'] },
        help: 'sanctions.help.note',
        exact: true,
        run: (actor, args) => this.addNote(actor, args),
      },
    ];
  }

  show({ id }: Account): Output {
    return this.notes.of
      .all(id)
      .map(({ at, text }) => hanging(msg('sanctions.own-note', { time: this.since(at), text })));
  }

  erase({ id }: Account): void {
    const { units, bans } = this.parts;
    this.writes.erase.run(id);
    // Later, since bans are in a document.
    units.after(0, 'bans of the erased', () => bans.dropSpent());
  }

  private list(actor: Actor, name: string): Reply {
    const { accounts, addresses, bans, units } = this.parts;
    const account = name === '' ? null : accounts.find(name);
    if (account instanceof Refusal) return account;
    const own = account && [account.name, addresses.of(account.id)];
    const silenced = account
      ? [account]
      : this.silenced.all(units.now()).map(({ id }) => accounts.get(id));
    const notes = account ? this.notes.of.all(account.id) : this.notes.latest.all();
    const lines = [
      ...bans
        .inForce()
        .filter(({ target }) => own?.includes(target) ?? true)
        .filter(({ target }) => !isAddress(target) || actor.can(SEES_ADDRESSES))
        .map((ban) => this.describe('ban', ban.target, ban)),
      ...silenced.flatMap((each) => {
        const silence = preferenceIn(each.preferences, SIGNED_SILENCE);
        const isInForce = silence && isRunning(silence, units.now());
        return isInForce ? this.describe('silence', each.name, silence) : [];
      }),
      ...notes.map(({ name, at, author, text }) =>
        msg('sanctions.note', {
          name,
          by: accounts.presentName(author),
          time: this.since(at),
          text,
        }),
      ),
    ];
    const none = account ? msg('sanctions.none-of', { name: account.name }) : msg('sanctions.none');
    const output = lines.length > 0 ? lines.map(hanging) : none;
    return showLong(actor, output);
  }

  private describe(kind: 'ban' | 'silence', name: string, sanction: Sanction): Text {
    const { until, by, reason = '' } = sanction;
    const term = termLeft({ until }, this.parts.units.now());
    const author =
      by === undefined ? msg('sanctions.unsigned') : this.parts.accounts.presentName(by);
    return withReason(msg(`sanctions.${kind}`, { name, term, by: author }), reason);
  }

  private addNote(actor: Actor, args: string): Reply {
    const { targets, limits, units } = this.parts;
    const [name, typed] = splitFirstWord(args);
    const text = quotable(typed, limits());
    if (text instanceof Refusal) return text;
    if (text === '') return usage({ help: 'sanctions.help.note' });
    const account = targets.below(actor, name);
    if (account instanceof Refusal) return account;
    this.writes.add.run(account.id, Math.floor(units.now()), actor.name, text);
    actor.tell(msg('sanctions.noted', { name: account.name }));
    return DONE;
  }

  private since(at: number): Text {
    return spokenDuration(this.parts.units.now() - at, 1);
  }
}
