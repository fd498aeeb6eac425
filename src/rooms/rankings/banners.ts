import { EventEmitter } from 'node:events';
import { z } from 'zod';
import { spokenDuration } from '../../base/duration.js';
import { type Language, msg, type Text, verbatim } from '../../base/text/message.js';
import { nameList } from '../../base/text/name-list.js';
import { hanging, type Output } from '../../base/text/output.js';
import { languagesConfig } from '../../mud/config/languages.js';
import type { Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import { StoredJson } from '../../mud/store/stored-json.js';
import type { Needs } from '../feature.js';
import { rankingsConfig } from './config.js';

export const bannersSchema: Schema = {
  name: 'banners',
  steps: [
    // Stored as words, which outlive any change to the language files or to what is on offer.
    `CREATE TABLE banners (
      id INTEGER PRIMARY KEY, at INTEGER NOT NULL, es TEXT NOT NULL, en TEXT NOT NULL, champions TEXT NOT NULL
    ) STRICT`,
  ],
};

export interface Banner {
  /** What was won. */
  readonly title: Text;
  /** Names. With none, nothing is hung. */
  readonly champions: readonly string[];
}

type Row = Record<Language | 'champions', string> & { readonly at: number };

const NAMES = new StoredJson(z.object({ names: z.array(z.string()) }));

/** The champions of seasons, gauntlets and scored tournaments. */
export class Banners extends EventEmitter<
  Record<'hung' | 'taken-down', [Pick<Banner, 'champions'>]>
> {
  private readonly add: Write;
  private readonly remove: Write;
  private readonly one: Query<Pick<Row, 'champions'>>;
  private readonly latest: Query<Row>;

  constructor(private readonly parts: Needs<'database' | 'clock' | 'setting' | 'accounts'>) {
    super();
    const { database } = parts;
    this.add = database.write('INSERT INTO banners VALUES (NULL, ?, ?, ?, ?)');
    this.remove = database.write('DELETE FROM banners WHERE id = ?');
    this.one = database.query('SELECT champions FROM banners WHERE id = ?');
    this.latest = database.query(
      'SELECT at, es, en, champions FROM banners ORDER BY id DESC LIMIT ?',
    );
  }

  get isEmpty(): boolean {
    return this.latest.all(1).length === 0;
  }

  /** Gives its id. */
  hang({ title, champions }: Banner): number | undefined {
    const { clock, setting } = this.parts;
    if (champions.length === 0) return undefined;
    const { es, en } = setting(languagesConfig)();
    const { lastId } = this.add.run(
      clock.now(),
      es.plain(title),
      en.plain(title),
      NAMES.stringify({ names: [...champions] }),
    );
    this.emit('hung', { champions });
    return lastId;
  }

  takeDown(id: number): void {
    const row = this.one.get(id);
    if (!row) return;
    this.remove.run(id);
    this.emit('taken-down', { champions: NAMES.parse(row.champions).names });
  }

  /** The latest first. */
  show(): Output {
    const { clock, setting, accounts } = this.parts;
    const lines = this.latest
      .all(setting(rankingsConfig)().banners)
      .map(({ at, es, en, champions }) =>
        hanging(
          msg('rankings.banners.line', {
            title: verbatim({ es, en }),
            names: nameList(NAMES.parse(champions).names.map((name) => accounts.presentName(name))),
            time: spokenDuration(clock.now() - at, 1),
          }),
        ),
      );
    return lines.length === 0
      ? msg('rankings.banners.none')
      : [msg('rankings.banners.title'), lines];
  }
}
