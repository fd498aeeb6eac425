import { refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { art, hanging } from '../../base/text/output.js';
import { fold } from '../../base/words.js';
import { type Mix, mixed, type Seed, seedHash } from '../../games/engine/seed.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import { REMOVAL_WORDS } from './wording.js';

export const seedsSchema: Schema = {
  name: 'casino-seeds',
  steps: [
    `CREATE TABLE casino_seeds (
      account_id INTEGER PRIMARY KEY,
      seed TEXT NOT NULL,
      phrase TEXT NOT NULL
    ) STRICT`,
  ],
};

const LONGEST_PHRASE = 64;

interface NextSeed {
  readonly seed: Seed;
  /** Empty when the player has set none. */
  readonly phrase: string;
}

/** Replaces every promised seed, and keeps the players' phrases. */
export function redrawPromisedSeeds(database: Database, newSeed: () => Seed): void {
  const promised = database.query<{ id: number }>('SELECT account_id AS id FROM casino_seeds');
  const replace = database.write('UPDATE casino_seeds SET seed = ? WHERE account_id = ?');
  for (const { id } of promised.all()) replace.run(newSeed(), id);
}

/** The seed of each player's next round, fixed before they bet. */
export class Seeds {
  readonly command: Command = {
    names: { es: ['semilla'], en: ['seed'] },
    help: 'casino.help.semilla',
    topic: 'casino',
    run: (player, args) => this.answer(player, args),
  };
  private readonly stored: Query<NextSeed>;
  private readonly store: Write;

  constructor(
    database: Database,
    private readonly newSeed: () => Seed,
  ) {
    this.stored = database.query('SELECT seed, phrase FROM casino_seeds WHERE account_id = ?');
    this.store = database.write('INSERT OR REPLACE INTO casino_seeds VALUES (?, ?, ?)');
  }

  /** Gives the promised seed and replaces it, so that none is ever played twice. */
  take(player: Player): { readonly seed: Seed; readonly mix: Mix | undefined } {
    const { seed, phrase } = this.nextOf(player);
    this.store.run(player.id, this.newSeed(), phrase);
    return { seed, mix: phrase === '' ? undefined : mixed(seed, phrase) };
  }

  private nextOf(player: Player): NextSeed {
    return this.stored.get(player.id) ?? { seed: this.newSeed(), phrase: '' };
  }

  private answer(player: Player, typed: string): Reply {
    if (Array.from(typed).length > LONGEST_PHRASE)
      return refuse('limit', 'casino.seed.too-long', { most: LONGEST_PHRASE });
    const { seed, phrase: before } = this.nextOf(player);
    const phrase = REMOVAL_WORDS.includes(fold(typed)) ? '' : typed || before;
    this.store.run(player.id, seed, phrase);
    player.show([
      msg('casino.seed.promise'),
      art([[{ text: seedHash(seed) }]]),
      hanging(msg(phrase === '' ? 'casino.seed.no-phrase' : 'casino.seed.phrase', { phrase })),
    ]);
    return DONE;
  }
}
