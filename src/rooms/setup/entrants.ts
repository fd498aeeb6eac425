import { itemAt, sum } from '../../base/lists.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import type { Gear } from '../../games/engine/gear.js';
import { pick, type Rng, shuffled } from '../../games/engine/rng.js';
import type { BotLevel, Entrant } from '../../games/engine/rules.js';
import type { Classes } from '../../games/ring/config/classes.js';
import { findBar, usesGear } from '../../games/ring/setup.js';
import type { Player } from '../../mud/accounts/player.js';
import { itemIdOf, type Items } from '../../mud/economy/items.js';
import type { Fighter, Fighters } from '../fighters/fighters.js';
import { namedBots } from '../lobby/teams.js';
import { allModifiers, type Draft } from './draft/draft.js';

/** Makes what the rules know of players and bots. */
export class Entrants {
  constructor(
    private readonly fighters: Fighters,
    private readonly items: Items,
    private readonly rng: Rng,
  ) {}

  of(player: Player, draft: Draft, team?: string): Entrant {
    const { id, name } = player;
    if (draft.type.kind !== 'fight') return { name };
    const own = this.fighters.of(id);
    const skills = this.fighters.chosenSkills(id, own.class);
    const fighter = { ...own, ...(skills.length > 0 && { skills }) };
    return { name, fighter, ...this.gearField(player, draft), ...(team !== undefined && { team }) };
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

  /** One for each number, at the players' mean level and with their gear. Classes repeat last. */
  bots(
    draft: Draft,
    players: readonly Player[],
    bot: BotLevel,
    numbers: readonly number[],
  ): Entrant[] {
    const { type, offer } = draft;
    const bots = namedBots(this.rng, offer.settings.bots.names, bot, numbers);
    if (type.kind !== 'fight') return bots;
    const levels = players.map(({ id }) => this.fighters.of(id).level);
    const level = Math.round(sum(levels) / levels.length);
    const fighters = shuffled(this.rng, Object.keys(type.classes))
      .map((id) => ({ class: id, level }))
      .filter((fighter) => !findBar(allModifiers(draft), { name: '', fighter }));
    return bots.map((entrant, index) => ({
      ...entrant,
      fighter: this.withAnySet(itemAt(fighters, index % fighters.length), type.classes),
      ...this.gearField(players[index % players.length], draft),
    }));
  }

  /** The rules leave out what the bot's level does not allow, as they do for anybody. */
  private withAnySet(fighter: Fighter, classes: Classes): Entrant['fighter'] {
    const sets = Object.values(classes[fighter.class]?.sets ?? {});
    return sets.length > 0 ? { ...fighter, skills: pick(this.rng, sets).skills } : fighter;
  }

  private gearField(owner: Player | undefined, draft: Draft): Pick<Entrant, 'gear'> {
    return owner && usesGear(allModifiers(draft)) ? { gear: gearOf(owner, this.items) } : {};
  }
}

/** A copy of the player's food and armour, for their clone. Nothing leaves the ledger. */
function gearOf(player: Player, items: Items): Gear {
  const gear: Gear = { food: [], armour: [] };
  for (const { asset, amount: count } of items.heldBy(player)) {
    const { heals, armour } = items.specOf(asset) ?? {};
    if (armour) gear.armour.push(armour);
    if (heals === undefined) continue;
    const [name, words] = [items.spelling(asset), items.wordsFor(asset)];
    gear.food.push({ id: itemIdOf(asset), name, words, heals, count });
  }
  return gear;
}
