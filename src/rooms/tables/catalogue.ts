import { type Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text, verbatim } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { fold } from '../../base/words.js';
import type { Setting } from '../../mud/config/part.js';
import type { TableGame } from '../matches/config.js';

export function nameOf({ module }: TableGame): Text {
  return verbatim(module.displayName);
}

/** What names the game when typed. The first is its Spanish command. */
export function wordsOf({ game, module }: TableGame): [string, ...string[]] {
  const [first = game.id, ...others] = module.commands;
  return [first, ...others, game.id];
}

/** An id of one word is already the game's English name. */
export function englishCommandOf(entry: TableGame): string {
  const { id } = entry.game;
  const [, second = id] = wordsOf(entry);
  return id.includes('-') ? second : id;
}

/** The game's command, in the language of whoever reads it. */
export function commandOf(entry: TableGame): Text {
  return verbatim({ es: wordsOf(entry)[0], en: englishCommandOf(entry) });
}

/** What a player should know of the game before staking on it, if its language file has any. */
export function stakeWarning({ game }: TableGame): Output {
  const key = `${game.id}.stake-warning`;
  return ({ catalogue }) => (catalogue.has(key) ? msg(key) : []);
}

/** The numbers of players that a table of this game can have, fewest first. */
export function seatCounts({ game, module }: TableGame): readonly number[] {
  const counts = game.seats(module.options);
  if (counts === 'any') throw new Error(`${game.id} has no fixed seat counts, as a table needs`);
  return counts;
}

/** The table games as configured now. */
export class GameCatalogue {
  constructor(private readonly games: Setting<ReadonlyMap<string, TableGame>>) {}

  get all(): TableGame[] {
    return [...this.games().values()];
  }

  get enabled(): TableGame[] {
    return this.all.filter(({ module }) => module.enabled);
  }

  withId(id: string): TableGame | undefined {
    return this.games().get(id);
  }

  /** A game at which a new table may open, by its command or id. */
  playable(word: string): TableGame | Refusal {
    const entry = this.withId(word) ?? this.all.find((each) => wordsOf(each).includes(fold(word)));
    if (!entry) return refuse('not-found', 'tables.unknown-game');
    return entry.module.enabled
      ? entry
      : refuse('wrong-state', 'tables.disabled', { game: nameOf(entry) });
  }
}
