import type { Gear } from '../../games/engine/gear.js';
import type { Player } from '../../mud/accounts/player.js';
import { type Items, itemIdOf } from '../../mud/economy/items.js';

/** A copy of the player's food and armour, for their clone. Nothing leaves the ledger. */
export function gearOf(player: Player, items: Items): Gear {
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
