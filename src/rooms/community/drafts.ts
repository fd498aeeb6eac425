import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import { fold } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import { tooLong, unpadded } from '../../mud/chat/talk.js';
import { usage } from '../../mud/commands/commands.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import { askValue, confirm } from '../../mud/session/questions.js';
import type { Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import type { Needs } from '../feature.js';
import type { CommunityRules } from './config.js';

export const draftsSchema: Schema = {
  name: 'drafts',
  steps: [
    `CREATE TABLE drafts (
      id INTEGER PRIMARY KEY,
      account_id INTEGER NOT NULL REFERENCES accounts,
      purpose TEXT NOT NULL,
      words TEXT NOT NULL,
      UNIQUE (account_id, purpose)
    ) STRICT`,
  ],
};

/** A text that a player writes for others to read later. */
export interface Writing {
  /** What it is for, such as `mail 12`. A player has one draft for each. */
  readonly purpose: string;
  /** The most characters. */
  readonly length: number;
  /** Asks for it when it was not typed with the command. */
  readonly prompt: Text;
  /** Must check all that it needs, since it may run long after the command. */
  send(words: string): Reply;
}

/** Takes texts within their limits, and keeps those that are refused. */
export class Drafts {
  private readonly writes: Record<'save' | 'trim' | 'remove' | 'clear', Write>;
  private readonly saved: Query<Record<'purpose' | 'words', string>>;

  constructor(
    { database, commands, characterData }: Needs<'database' | 'commands' | 'characterData'>,
    private readonly rules: Setting<CommunityRules>,
  ) {
    this.writes = {
      save: database.write('INSERT OR REPLACE INTO drafts VALUES (NULL, ?, ?, ?)'),
      trim: database.write(`DELETE FROM drafts WHERE id IN (
        SELECT id FROM drafts WHERE account_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)`),
      remove: database.write(
        'DELETE FROM drafts WHERE account_id = ? AND purpose = ? AND words = ?',
      ),
      clear: database.write('DELETE FROM drafts WHERE account_id = ?'),
    };
    this.saved = database.query(
      'SELECT purpose, words FROM drafts WHERE account_id = ? ORDER BY id DESC',
    );
    commands.add({
      names: { es: ['borradores'], en: ['drafts'] },
      help: 'community.help.drafts',
      topic: 'talk',
      run: (player, args) => this.run(player, args),
    });
    characterData.add({
      show: ({ id }) => this.listing(id) ?? [],
      erase: ({ id }) => void this.writes.clear.run(id),
    });
  }

  /** Sends what was typed or, if that is nothing, offers the draft or asks for a text. */
  write(player: Player, writing: Writing, typed: string): Reply {
    if (typed !== '') return this.send(player, writing, typed);
    const ask = (): Reply =>
      askValue(player.session, {
        kind: 'text',
        prompt: msg('community.asking', { question: writing.prompt }),
        answer: (line) => this.send(player, writing, line),
      });
    const words = this.saved.all(player.id).find((each) => each.purpose === writing.purpose)?.words;
    if (words === undefined || Array.from(words).length > writing.length) return ask();
    player.show(hanging(msg('community.drafts.found', { words })));
    return confirm(player.session, {
      question: msg('community.drafts.use'),
      yes: () => this.send(player, writing, words),
      no: ask,
    });
  }

  keep({ id }: Player, purpose: string, typed: string): void {
    this.writes.save.run(id, purpose, unpadded(typed));
    this.writes.trim.run(id, this.rules().drafts);
  }

  private send(player: Player, writing: Writing, typed: string): Reply {
    const words = unpadded(typed);
    if (words === '') return refuse('bad-argument', 'community.empty');
    const reply = tooLong(words, writing.length) ?? writing.send(words);
    if (reply instanceof Refusal) {
      this.keep(player, writing.purpose, words);
      return refuse(reply.code, 'community.drafts.kept', { why: reply.message });
    }
    // Another text leaves the draft, since it may be only the first half of it.
    this.writes.remove.run(player.id, writing.purpose, words);
    return reply;
  }

  private listing(accountId: number): Output | null {
    const lines = this.saved
      .all(accountId)
      .map(({ words }, index) => hanging(msg('community.drafts.row', { n: index + 1, words })));
    return lines.length === 0 ? null : [msg('community.drafts.heading'), lines];
  }

  private run(player: Player, args: string): Reply {
    if (args === '') player.page(this.listing(player.id) ?? msg('community.drafts.none'));
    else if (['borrar', 'delete'].includes(fold(args))) {
      this.writes.clear.run(player.id);
      player.show(msg('community.drafts.none'));
    } else return usage({ help: 'community.help.drafts' });
    return DONE;
  }
}
