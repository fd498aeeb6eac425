import { refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import { fold, parseId, splitFirstWord } from '../../base/words.js';
import { type Actor, Player, showLong } from '../../mud/accounts/player.js';
import type { Preference } from '../../mud/accounts/preferences.js';
import { lacksPermission } from '../../mud/accounts/ranks.js';
import { tellAll } from '../../mud/chat/broadcast.js';
import { tooLong, unpadded } from '../../mud/chat/talk.js';
import { usage } from '../../mud/commands/commands.js';
import { DONE, made, type Reply } from '../../mud/commands/reply.js';
import type { Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import { type CommunityParts, timeSince } from './parts.js';

export const newsSchema: Schema = {
  name: 'news',
  steps: [
    // No number is given twice, since each reader remembers the last that they saw.
    `CREATE TABLE news (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      author_id INTEGER REFERENCES accounts,
      at INTEGER NOT NULL,
      words TEXT NOT NULL
    ) STRICT`,
  ],
};

const HELP = 'community.help.news';
const PERMISSION = 'news.edit';
const LAST_READ: Preference<number> = { key: 'news-read', fallback: 0 };

interface NewsItem {
  readonly id: number;
  /** Null for the console. */
  readonly author: string | null;
  readonly at: number;
  readonly words: string;
}

/** `noticias`: what staff have posted. */
export class News {
  private readonly writes: Record<'add' | 'remove' | 'trim' | 'unsign', Write>;
  private readonly items: Query<NewsItem>;
  private readonly newer: Query<{ n: number }>;

  constructor(private readonly parts: CommunityParts) {
    const { database, commands, characterData } = parts;
    this.writes = {
      add: database.write('INSERT INTO news VALUES (NULL, ?, ?, ?)'),
      remove: database.write('DELETE FROM news WHERE id = ?'),
      trim: database.write(
        'DELETE FROM news WHERE id IN (SELECT id FROM news ORDER BY id DESC LIMIT -1 OFFSET ?)',
      ),
      unsign: database.write('UPDATE news SET author_id = NULL WHERE author_id = ?'),
    };
    this.items = database.query(`SELECT news.id, name AS author, at, words
      FROM news LEFT JOIN accounts ON accounts.id = author_id ORDER BY news.id`);
    this.newer = database.query('SELECT count(*) AS n FROM news WHERE id > ? AND at >= ?');
    const run = (actor: Actor, args: string): Reply => this.run(actor, args);
    commands.add({ names: { es: ['noticias'], en: ['news'] }, help: HELP, topic: 'talk', run });
    commands.lendToConsole('noticias', run);
    characterData.add({ erase: ({ id }) => void this.writes.unsign.run(id) });
  }

  /** What is older than the character is not news to it. */
  unread(player: Player): number {
    return this.newer.get(player.preference(LAST_READ), player.account.createdAt)?.n ?? 0;
  }

  /** The oldest that are unread, or else the latest. */
  list(reader: Actor): Reply {
    const items = this.items.all();
    const { shown } = this.parts.rules().news;
    const unread = reader instanceof Player ? this.unread(reader) : 0;
    const page = items.slice(-(unread || shown)).slice(0, shown);
    const last = page.at(-1);
    if (last && unread > 0 && reader instanceof Player) reader.prefer(LAST_READ, last.id);
    const count = unread - page.length;
    const more = count > 0 ? msg('community.news.unread', { count }) : [];
    return this.show(reader, page, last ? more : msg('community.news.none'));
  }

  private run(actor: Actor, args: string): Reply {
    if (args === '') return this.list(actor);
    const wanted = parseId(args);
    if (wanted !== null) {
      const item = this.items.all().find(({ id }) => id === wanted);
      return item ? this.show(actor, [item], []) : refuse('not-found', 'community.news.no-such');
    }
    const [verb, rest] = splitFirstWord(args);
    const isPost = ['publicar', 'post'].includes(fold(verb));
    if (!isPost && !['quitar', 'remove'].includes(fold(verb))) return usage({ help: HELP });
    if (!actor.can(PERMISSION)) return lacksPermission(PERMISSION);
    return isPost ? this.write(actor, rest) : this.remove(actor, rest);
  }

  private show(reader: Actor, items: readonly NewsItem[], footer: Output): Reply {
    const lines = items.map(({ id, author, at, words }) => {
      const name = author ?? msg('community.news.staff');
      const when = timeSince(this.parts, at);
      return hanging(msg('community.news.item', { number: id, name, when, words }));
    });
    if (reader instanceof Player) {
      const body = items.map(({ id, author, at, words }) => ({ id, author, at, text: words }));
      reader.gmcp('Palenque.News', body);
    }
    return showLong(reader, [lines, footer]);
  }

  private write(actor: Actor, typed: string): Reply {
    const { length } = this.parts.rules().news;
    const send = (words: string): Reply => this.post(actor, words);
    if (actor instanceof Player) {
      const prompt = msg('community.news.prompt', { most: length });
      return this.parts.drafts.write(actor, { purpose: 'news', length, prompt, send }, typed);
    }
    const words = unpadded(typed);
    return words === '' ? usage({ help: HELP }) : (tooLong(words, length) ?? send(words));
  }

  private post(actor: Actor, words: string): Reply {
    const { gate, players, rules, units } = this.parts;
    if (!actor.can(PERMISSION)) return lacksPermission(PERMISSION);
    const author = actor instanceof Player ? actor : null;
    const refusal = author && gate.admit(author, 'news');
    if (refusal) return refusal;
    const number = this.writes.add.run(author?.id ?? null, units.now(), words).lastId;
    this.writes.trim.run(rules().news.kept);
    this.log(actor, `publicar ${words}`);
    actor.tell(msg('community.news.posted', { number }));
    tellAll(
      players.all(),
      msg('community.news.arrived'),
      (reader) => author !== null && (reader === author || gate.ignores(reader, author)),
    );
    return made(number);
  }

  private remove(actor: Actor, typed: string): Reply {
    const number = parseId(typed);
    if (number === null || this.writes.remove.run(number).changes === 0)
      return refuse('not-found', 'community.news.no-such');
    this.log(actor, `quitar ${number}`);
    actor.tell(msg('community.news.removed', { number }));
    return DONE;
  }

  /** The console's uses are logged for it. */
  private log(actor: Actor, args: string): void {
    if (actor instanceof Player)
      this.parts.log.info({ by: actor.name, command: 'noticias', args }, 'staff command');
  }
}
