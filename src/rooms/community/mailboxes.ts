import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import { type Sweep, sweepByIndex } from '../../mud/store/sweeps.js';

export const mailSchema: Schema = {
  name: 'mail',
  steps: [
    `CREATE TABLE letters (
      id INTEGER PRIMARY KEY,
      recipient_id INTEGER NOT NULL REFERENCES accounts,
      number INTEGER NOT NULL,
      sender_id INTEGER NOT NULL REFERENCES accounts,
      at INTEGER NOT NULL,
      is_read INTEGER NOT NULL DEFAULT 0,
      words TEXT NOT NULL,
      UNIQUE (recipient_id, number)
    ) STRICT;
    CREATE INDEX unread_letters ON letters (recipient_id) WHERE is_read = 0;
    CREATE INDEX letters_by_sender ON letters (sender_id, recipient_id)`,
  ],
};

export interface Letter {
  /** Within its mailbox. It stays the same when others are deleted. */
  readonly number: number;
  readonly sender: string;
  readonly at: number;
  readonly isRead: 0 | 1;
  readonly words: string;
}

/** Everyone's letters. */
export class Mailboxes {
  private readonly writes: Record<'add' | 'markRead' | 'remove' | 'removeRead', Write>;
  private readonly counts: Record<'held' | 'unread' | 'between' | 'sent', Query<{ n: number }>>;
  private readonly letters: Query<Letter>;

  constructor(private readonly database: Database) {
    const count = (where: string): Query<{ n: number }> =>
      database.query(`SELECT count(*) AS n FROM letters WHERE ${where}`);
    this.counts = {
      held: count('recipient_id = ?'),
      unread: count('recipient_id = ? AND is_read = 0'),
      between: count('sender_id = ? AND recipient_id = ?'),
      sent: count('sender_id = ?'),
    };
    this.writes = {
      add: database.write(`INSERT INTO letters (recipient_id, number, sender_id, at, words)
        SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4 FROM letters WHERE recipient_id = ?1`),
      markRead: database.write(
        'UPDATE letters SET is_read = 1 WHERE recipient_id = ? AND number = ?',
      ),
      remove: database.write('DELETE FROM letters WHERE recipient_id = ? AND number = ?'),
      removeRead: database.write('DELETE FROM letters WHERE recipient_id = ? AND is_read = 1'),
    };
    this.letters = database.query(`SELECT number, name AS sender, at, is_read AS isRead, words
      FROM letters JOIN accounts ON accounts.id = sender_id WHERE recipient_id = ? ORDER BY number`);
  }

  /** Oldest first. */
  of(ownerId: number): Letter[] {
    return this.letters.all(ownerId);
  }

  /** Of a character's letters: those `held` for it, its `unread` ones, or those it has `sent`. */
  count(which: 'held' | 'unread' | 'sent', accountId: number): number {
    return this.counts[which].get(accountId)?.n ?? 0;
  }

  countBetween(senderId: number, recipientId: number): number {
    return this.counts.between.get(senderId, recipientId)?.n ?? 0;
  }

  add(senderId: number, recipientId: number, at: number, words: string): void {
    this.writes.add.run(recipientId, senderId, at, words);
  }

  markRead(ownerId: number, number: number): void {
    this.writes.markRead.run(ownerId, number);
  }

  remove(ownerId: number, number: number): boolean {
    return this.writes.remove.run(ownerId, number).changes > 0;
  }

  /** Gives how many. */
  removeRead(ownerId: number): number {
    return this.writes.removeRead.run(ownerId).changes;
  }

  /** Both what the character was sent and what it wrote. */
  *sweep(accountId: number): Sweep {
    for (const column of ['recipient_id', 'sender_id'])
      yield* sweepByIndex(this.database, 'letters', column, accountId);
  }
}
