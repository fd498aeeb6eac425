import { sum } from '../../../base/lists.js';
import { type Effect, hasEffect, isBuff, type Skill } from '../config/classes.js';
import { type Combat, healthOf, PERCENT } from '../config/combat.js';
import { hasStatus } from '../rules/fighters.js';
import type { VisibleFighter } from '../rules/outlook.js';
import type { Fighter } from '../rules/state.js';

// Worth is measured like a skill's power: one automatic blow that lands is 100.
const USUAL_BLOW = 85;
const USUAL_CAST = 420;
const BUFF_WORTH = 110;
const DEBUFF_WORTH = 60;
const PES_WORTH = 2;
/** What an interruption that is not spent now may stop later. */
const INTERRUPT_KEPT = 200;
/** How much of a hit gets past a guard or an evasion. */
const PAST_DEFENCE = 0.45;
/** How much of a cast's worth is left when the rival can break it. */
const EXPOSED_CAST = 0.3;
/** The share of a rival's health that goes in a round, to tell how long an effect has to act. */
const HEALTH_PER_ROUND = 7;

export interface Duel {
  readonly self: Readonly<Fighter>;
  readonly rival: VisibleFighter;
  readonly combat: Combat;
}

function reach({ statuses }: VisibleFighter): number {
  return statuses.includes('guard') || statuses.includes('evade') ? PAST_DEFENCE : 1;
}

function effectWorth({ kind, power, rounds }: Effect, skill: Skill, duel: Duel): number {
  const { self, rival, combat } = duel;
  const through = hasEffect(skill, 'dispel') ? 1 : reach(rival);
  const lasting = Math.min(rounds, rival.health / HEALTH_PER_ROUND);
  const incoming = rival.casting?.target === self.seat ? USUAL_CAST : USUAL_BLOW;
  switch (kind) {
    case 'damage':
      return power * through;
    case 'finish':
      return power * through * (rival.health < combat.finishBelow ? 2 : 1);
    case 'heal':
      return Math.min(power, ((self.maxPvs - self.pvs) * PERCENT) / self.blow);
    case 'poison':
    case 'bleed':
      return rival.statuses.includes(kind) ? 0 : power * lasting;
    case 'weak':
      return power * lasting;
    case 'fury':
      return power * (lasting - 1);
    case 'guard':
    case 'evade':
    case 'thorns':
      return (power * (incoming + (lasting - 1) * PERCENT)) / PERCENT;
    case 'interrupt':
      return rival.casting && through === 1 ? USUAL_CAST : -INTERRUPT_KEPT;
    case 'dispel':
      return rival.statuses.filter(isBuff).length * BUFF_WORTH;
    case 'cleanse':
      return self.statuses.filter((status) => !isBuff(status.kind)).length * DEBUFF_WORTH;
    case 'root':
      return 0;
  }
}

/** How much better than automatic blows it is to use a skill now. */
export function gainFrom(skill: Skill, duel: Duel): number {
  const { self, rival } = duel;
  const worth = sum(skill.effects.map((effect) => effectWorth(effect, skill, duel)));
  const blow = USUAL_BLOW * reach(rival);
  const price = (skill.cost * PES_WORTH * Math.min(healthOf(self), rival.health)) / PERCENT;
  if (!skill.cast) return worth - blow - price;
  const isExposed = rival.canInterrupt && !rival.casting && !hasStatus(self, 'guard');
  return worth * (isExposed ? EXPOSED_CAST : 1) - 2 * blow - price;
}
