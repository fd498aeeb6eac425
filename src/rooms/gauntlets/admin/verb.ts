import { Refusal } from '../../../base/refusal.js';
import { splitFirstWord } from '../../../base/words.js';
import type { Accounts } from '../../../mud/accounts/accounts.js';
import type { Actor } from '../../../mud/accounts/player.js';
import type { Reply } from '../../../mud/commands/reply.js';
import type { Setting } from '../../../mud/config/part.js';
import type { Needs } from '../../feature.js';
import type { Offer } from '../../setup/offer/offer.js';
import type { GauntletRules } from '../config.js';
import type { Events } from '../events/events.js';
import type { Presets } from '../presets.js';
import type { SavedItems } from '../saved-items.js';
import type { Gauntlets } from '../series/gauntlets.js';
import type { Series } from '../series/series.js';

export interface AdminParts extends Needs<'setting'> {
  readonly accounts: Accounts;
  readonly offer: Setting<Offer>;
  readonly rules: Setting<GauntletRules>;
  readonly presets: Setting<Presets>;
  readonly events: Events;
  readonly series: SavedItems<Series>;
  readonly gauntlets: Gauntlets;
}

/** One of the one-line forms of `eventsadmin`. */
export interface Verb {
  /** The first is its key under `usage` in the language files. */
  readonly words: readonly [string, ...string[]];
  /** Null when the arguments make no sense. */
  run(actor: Actor, args: string): Reply | null;
}

/** For a verb whose first argument is the id of a saved event or series. */
export function onItem<Item extends { readonly id: string }>(
  saved: SavedItems<Item>,
  run: (actor: Actor, item: Item, rest: string) => Reply | null,
): Verb['run'] {
  return (actor, args) => {
    const [id, rest] = splitFirstWord(args);
    if (id === '') return null;
    const item = saved.find(id);
    return item instanceof Refusal ? item : run(actor, item, rest);
  };
}
