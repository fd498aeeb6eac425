import { itemAt, range, sum } from '../../base/lists.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import { type Rng, shuffled } from '../../games/engine/rng.js';
import type { BotLevel, Entrant } from '../../games/engine/rules.js';
import { findBar, usesGear } from '../../games/ring/setup.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Items } from '../../mud/economy/items.js';
import type { Fighters } from '../fighters/fighters.js';
import type { Challenge } from './challenge.js';
import type { Team } from './config/offer.js';
import { type Draft, allModifiers } from './draft/draft.js';
import { gearOf } from './gear.js';

/** Makes what the rules know of players and bots. */
export class Entrants {
  constructor(
    private readonly fighters: Fighters,
    private readonly items: Items,
    private readonly rng: Rng,
  ) {}

  of(player: Player, draft: Draft, team?: Team): Entrant {
    const { id, name } = player;
    if (draft.type.kind !== 'fight') return { name };
    const fighter = this.fighters.of(id);
    return { name, fighter, ...this.luggage(player, draft), ...(team && { team: team.id }) };
  }

  /** Why the player may not take part with their class, or with `classId` if they took it. */
  bar({ id, name }: Player, draft: Draft, classId?: string): Refusal | null {
    const { type } = draft;
    if (type.kind !== 'fight') return null;
    const own = this.fighters.of(id);
    const fighter = { ...own, class: classId ?? own.class };
    if (!Object.hasOwn(type.classes, fighter.class)) return refuse('conflict', 'hall.newer-class');
    return findBar(allModifiers(draft), { name, fighter });
  }

  /** What `rellenar` adds. Their numbers follow on from those of any earlier bots. */
  botsFor(challenge: Challenge, level: BotLevel): Entrant[] {
    const { draft, members, matches, placesForBots } = challenge;
    const seated = matches.flatMap(({ position }) => position.entrants);
    const earlier = seated.filter(({ bot }) => bot).length;
    const numbers = range(placesForBots).map((index) => earlier + index + 1);
    return this.bots(draft, [...members], level, numbers);
  }

  /** One for each number, at the players' mean level and with their gear. Classes repeat last. */
  bots(
    draft: Draft,
    players: readonly Player[],
    bot: BotLevel,
    numbers: readonly number[],
  ): Entrant[] {
    const { type, offer } = draft;
    const names = shuffled(this.rng, offer.settings.bots.names);
    const bots = numbers.map((number, index) => ({
      name: `${itemAt(names, index % names.length)}${number}`,
      bot,
    }));
    if (type.kind !== 'fight') return bots;
    const levels = players.map(({ id }) => this.fighters.of(id).level);
    const level = Math.round(sum(levels) / levels.length);
    const fighters = shuffled(this.rng, Object.keys(type.classes))
      .map((id) => ({ class: id, level }))
      .filter((fighter) => !findBar(allModifiers(draft), { name: '', fighter }));
    return bots.map((entrant, index) => ({
      ...entrant,
      fighter: itemAt(fighters, index % fighters.length),
      ...this.luggage(players[index % players.length], draft),
    }));
  }

  private luggage(owner: Player | undefined, draft: Draft): Pick<Entrant, 'gear'> {
    return owner && usesGear(allModifiers(draft)) ? { gear: gearOf(owner, this.items) } : {};
  }
}
