import { itemAt, range, sum } from '../../base/lists.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import { type Rng, shuffled } from '../../games/engine/rng.js';
import type { BotLevel, Entrant } from '../../games/engine/rules.js';
import { findBar } from '../../games/ring/setup.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Fighters } from '../fighters/fighters.js';
import type { Challenge } from './challenge.js';
import type { Team } from './config/offer.js';
import { type Draft, allModifiers } from './draft/draft.js';

/** Makes what the rules know of players and bots. */
export class Entrants {
  constructor(
    private readonly fighters: Fighters,
    private readonly rng: Rng,
  ) {}

  of({ id, name }: Player, { type }: Draft, team?: Team): Entrant {
    if (type.kind !== 'fight') return { name };
    return { name, fighter: this.fighters.of(id), ...(team && { team: team.id }) };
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
    const { draft, members, phase, placesForBots } = challenge;
    const seated = phase.state === 'running' ? phase.match.position.entrants : [];
    const earlier = seated.filter(({ bot }) => bot).length;
    const numbers = range(placesForBots).map((index) => earlier + index + 1);
    return this.bots(draft, [...members], level, numbers);
  }

  /** One for each number, at the players' mean level. Classes repeat only if they must. */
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
    }));
  }
}
