import { Refusal } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Write } from '../../mud/store/database.js';
import { TrackedMap } from '../../mud/store/journal.js';
import type { Schema } from '../../mud/store/migrations.js';
import type { Needs } from '../feature.js';
import { draftAgain } from '../setup/draft/request.js';
import { type Challenge, CHALLENGE_VENUE, type ChallengeEvent } from './challenge.js';
import type { Halls } from './commands/hall-command.js';
import { Omiq } from './kinds.js';

export const keptOmiqsSchema: Schema = {
  name: 'open-omiqs',
  steps: [
    `CREATE TABLE open_omiqs (id INTEGER PRIMARY KEY, notes TEXT NOT NULL, closes_at REAL NOT NULL) STRICT;
     CREATE TABLE omiq_sign_ups (
       omiq_id INTEGER NOT NULL REFERENCES open_omiqs ON DELETE CASCADE,
       account_id INTEGER NOT NULL,
       team TEXT,
       PRIMARY KEY (omiq_id, account_id)
         ) STRICT, WITHOUT ROWID`,
    `ALTER TABLE open_omiqs ADD COLUMN kind TEXT NOT NULL DEFAULT 'omiq'`,
  ],
};

type SignUp = Record<'omiqId' | 'accountId', number> & { readonly team: string | null };

/** Makes one again from its `keptNotes`. Null if it is no longer on offer. */
type Rebuild = (notes: string, id: number, halls: Halls) => Omiq | null;

const rebuildOmiq: Rebuild = (notes, id, halls) => {
  const { request, ...setup } = CHALLENGE_VENUE.notes.parse(notes);
  const draft = draftAgain(request, halls.offer());
  if (draft instanceof Refusal || draft.type.admission !== 'omiq') return null;
  return new Omiq(halls, { ...setup, draft }, id);
};

/** Keeps each omiq and its sign-ups until it starts, so that a restart loses neither. */
export class KeptOmiqs {
  /** A feature with a kind of omiq of its own adds it. */
  readonly kinds = new Map<Challenge['kind'], Rebuild>([['omiq', rebuildOmiq]]);
  private readonly writes: Record<'open' | 'close' | 'signUp' | 'withdraw', Write>;
  /** The sign-ups from before the restart of those who have yet to log in, by account. */
  private readonly awaited: Map<number, readonly SignUp[]>;

  constructor(private readonly parts: Needs<'database' | 'units' | 'pace'>) {
    const { database, units } = parts;
    this.writes = {
      open: database.write(`INSERT INTO open_omiqs VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET closes_at = excluded.closes_at`),
      close: database.write('DELETE FROM open_omiqs WHERE id = ?'),
      signUp: database.write('INSERT OR REPLACE INTO omiq_sign_ups VALUES (?, ?, ?)'),
      withdraw: database.write('DELETE FROM omiq_sign_ups WHERE omiq_id = ? AND account_id = ?'),
    };
    this.awaited = new TrackedMap(units);
  }

  follow(omiq: Challenge, event: ChallengeEvent): void {
    if (!(omiq instanceof Omiq) || !omiq.isKept) return;
    const { id, state, kind, terms } = omiq;
    if (state === 'running' || state === 'closed') {
      if (event.kind === 'changed') this.writes.close.run(id);
    } else if (event.kind === 'opened' || event.kind === 'reopened') {
      const { units, pace } = this.parts;
      this.writes.open.run(id, omiq.keptNotes(), units.now() + pace.real(terms.openFor), kind);
    } else if (event.kind === 'late') for (const player of event.players) this.save(omiq, player);
    else if ('player' in event && event.player) this.save(omiq, event.player);
  }

  /** Opens each again for the time that it had left, and for long enough that people can come back. */
  recover(halls: Halls): void {
    const { database, units, pace } = this.parts;
    const signUps = database.query<SignUp>(
      'SELECT omiq_id AS omiqId, account_id AS accountId, team FROM omiq_sign_ups',
    );
    for (const signUp of signUps.all())
      this.awaited.set(signUp.accountId, [...(this.awaited.get(signUp.accountId) ?? []), signUp]);
    const omiqs = database.query<
      Record<'id' | 'closesAt', number> & { notes: string; kind: Challenge['kind'] }
    >('SELECT id, kind, notes, closes_at AS closesAt FROM open_omiqs ORDER BY id');
    for (const { id, kind, notes, closesAt } of omiqs.all())
      units.run(`reopening omiq ${id}`, () => {
        const omiq = this.kinds.get(kind)?.(notes, id, halls);
        if (!omiq) return void this.writes.close.run(id);
        const left = (closesAt - units.now()) * pace.speed;
        omiq.reopen(Math.max(left, omiq.draft.offer.settings.omiqs.deadline));
      });
  }

  /** Whether `welcome` has yet to give the player their place in it. */
  awaits({ id }: Player, omiq: Challenge): boolean {
    return this.awaited.get(id)?.some(({ omiqId }) => omiqId === omiq.id) ?? false;
  }

  /** For each login: gives back the places that are still to be had, and says why not the others. */
  welcome({ list }: Halls, player: Player): void {
    const signUps = this.awaited.get(player.id);
    if (!signUps) return;
    this.awaited.delete(player.id);
    for (const { omiqId, team } of signUps) {
      const omiq = list.find(omiqId);
      this.writes.withdraw.run(omiqId, player.id);
      const refusal = omiq?.whyNotSignUp(player);
      if (!omiq || refusal) {
        const why = refusal?.message ?? msg('hall.sign-up-gone');
        player.tell(msg('hall.place-lost', { id: omiqId, why }));
        continue;
      }
      omiq.join(
        player,
        omiq.draft.teams.find((each) => each.id === team && omiq.hasRoomIn(each))?.id,
      );
    }
  }

  private save({ id, members, picks }: Challenge, player: Player): void {
    if (members.has(player)) this.writes.signUp.run(id, player.id, picks.get(player) ?? null);
    else this.writes.withdraw.run(id, player.id);
  }
}
