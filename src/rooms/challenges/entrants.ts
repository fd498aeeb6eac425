import { itemAt, range, sum } from '../../base/lists.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import { type Rng, shuffled } from '../../games/engine/rng.js';
import type { BotLevel, Entrant } from '../../games/engine/rules.js';
import { findBar } from '../../games/ring/setup.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Fighters } from '../fighters/fighters.js';
import type { Draft } from './draft/draft.js';

/** Makes what the rules know of players and bots. */
export class Entrants {
  constructor(
    private readonly fighters: Fighters,
    private readonly rng: Rng,
  ) {}

  of({ id, name }: Player, { type }: Draft): Entrant {
    return type.kind === 'fight' ? { name, fighter: this.fighters.of(id) } : { name };
  }

  /** Why the player may not take part with their class, or with `classId` if they took it. */
  bar({ id, name }: Player, { type, modifiers }: Draft, classId?: string): Refusal | null {
    if (type.kind !== 'fight') return null;
    const own = this.fighters.of(id);
    const fighter = { ...own, class: classId ?? own.class };
    if (!Object.hasOwn(type.classes, fighter.class)) return refuse('conflict', 'hall.newer-class');
    return findBar(modifiers, { name, fighter });
  }

  /** One for each place that `players` leave, at their mean level. Classes repeat only if they must. */
  bots(draft: Draft, players: readonly Player[], bot: BotLevel): Entrant[] {
    const { type, modifiers, offer } = draft;
    const names = shuffled(this.rng, offer.settings.bots.names);
    const bots = range(draft.players - players.length).map((index) => ({
      name: `${itemAt(names, index % names.length)}${index + 1}`,
      bot,
    }));
    if (type.kind !== 'fight') return bots;
    const levels = players.map(({ id }) => this.fighters.of(id).level);
    const level = Math.round(sum(levels) / levels.length);
    const fighters = shuffled(this.rng, Object.keys(type.classes))
      .map((id) => ({ class: id, level }))
      .filter((fighter) => !findBar(modifiers, { name: '', fighter }));
    return bots.map((entrant, index) => ({
      ...entrant,
      fighter: itemAt(fighters, index % fighters.length),
    }));
  }
}
