import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Timer } from '../../base/clock.js';
import { DAY, HOUR } from '../../base/duration.js';
import { msg } from '../../base/text/message.js';
import type { Database, Query, Write } from '../store/database.js';
import { Tracked } from '../store/journal.js';
import type { Schema } from '../store/migrations.js';
import type { Sweep } from '../store/sweeps.js';
import type { Units } from '../store/units.js';
import { type Accounts, isErased } from './accounts.js';
import type { CharacterData } from './character-data.js';
import type { Player } from './player.js';
import type { Players } from './players.js';

export const erasuresSchema: Schema = {
  name: 'erasures',
  steps: [
    `CREATE TABLE erasures (account_id INTEGER PRIMARY KEY, due INTEGER NOT NULL) STRICT;
     CREATE INDEX erasures_by_due ON erasures (due)`,
  ],
};

export interface ErasuresParts {
  readonly database: Database;
  readonly units: Units;
  readonly log: Logger;
  readonly accounts: Accounts;
  readonly players: Players;
  readonly characterData: CharacterData;
}

/** How long an erasure that cannot be done yet is put off. */
const RETRY = HOUR;

/** Characters whose owners asked for their erasure, which any login calls off. */
export class Erasures {
  private readonly first: Query<{ id: number; due: number }>;
  private readonly pending: Query<unknown>;
  private readonly writes: Record<'put' | 'drop', Write>;
  private readonly timer: Tracked<Timer | null>;
  /** One erasure is done at a time. */
  private readonly isSweeping: Tracked<boolean>;

  constructor(private readonly parts: ErasuresParts) {
    const { database, units, players } = parts;
    this.first = database.query('SELECT account_id AS id, due FROM erasures ORDER BY due LIMIT 1');
    this.pending = database.query('SELECT 1 FROM erasures WHERE account_id = ?');
    this.writes = {
      put: database.write('INSERT OR REPLACE INTO erasures VALUES (?, ?)'),
      drop: database.write('DELETE FROM erasures WHERE account_id = ?'),
    };
    this.timer = new Tracked<Timer | null>(units, null);
    this.isSweeping = new Tracked(units, false);
    players.onLogin((player) => this.callOff(player));
    this.waitForNext();
  }

  request(accountId: number, wait: number): void {
    this.writes.put.run(accountId, Math.ceil(this.parts.units.now() + wait));
    this.waitForNext();
  }

  private callOff(player: Player): void {
    if (!this.pending.get(player.id)) return;
    this.writes.drop.run(player.id);
    this.parts.log.info({ name: player.name }, 'erasure called off');
    player.tell(msg('account.erasure.called-off'));
  }

  private waitForNext(): void {
    const { units } = this.parts;
    const next = this.first.get();
    this.timer.value?.cancel();
    // A timer cannot be set for weeks ahead.
    const wait = next && Math.min(DAY, Math.max(0, next.due - units.now()));
    this.timer.value = wait === undefined ? null : units.after(wait, 'erasures', () => this.wake());
  }

  private wake(): void {
    if (this.isSweeping.value) return;
    const { units } = this.parts;
    const next = this.first.get();
    if (next && next.due <= units.now()) {
      // Put off first, so that one which must wait, or fails, does not hold up the others.
      this.writes.put.run(next.id, Math.ceil(units.now() + RETRY));
      units.run(`erasing account ${next.id}`, () => this.erase(next.id));
    }
    this.waitForNext();
  }

  private erase(id: number): void {
    const { accounts, players, characterData, database } = this.parts;
    const account = accounts.get(id);
    if (!isErased(account)) {
      if (players.withId(id) || characterData.isNeeded(account)) return;
      characterData.erase(account);
      characterData.rename(accounts.erase(id), account.name);
      database.leaveNoTrace();
    }
    this.isSweeping.value = true;
    this.sweepOn(id, characterData.sweep(id));
  }

  /** A step in each turn. The request stays until the last, so a failure or a restart only delays it. */
  private sweepOn(id: number, sweep: Sweep): void {
    const { units, database, log } = this.parts;
    units.when(nextTurn(), 'erasures', () => {
      this.isSweeping.value = false;
      units.run(`erasing account ${id}`, () => {
        if (!sweep.next().done) {
          this.isSweeping.value = true;
          return this.sweepOn(id, sweep);
        }
        this.writes.drop.run(id);
        database.leaveNoTrace();
        log.info({ account: id }, 'character erased');
      });
      this.waitForNext();
    });
  }
}
