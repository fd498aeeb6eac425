import type { Seat } from '../../engine/rules.js';
import { canAid, hasEffect, type Skill } from '../config/classes.js';
import { healthOf } from '../config/combat.js';
import { standingBanner } from '../rules/contest.js';
import type { VisibleFighter } from '../rules/outlook.js';
import type { RingMove } from '../rules/state.js';
import type { OwnView, RingView } from '../rules/view.js';

/** The health below which an ally is worth helping. */
const NEEDS_AID = 55;

/** Those who share the lowest health. */
export function weakest(figures: readonly VisibleFighter[]): VisibleFighter[] {
  const lowest = Math.min(...figures.map(({ health }) => health));
  return figures.filter(({ health }) => health === lowest);
}

/** Whom a skill would serve best among the allies in the room, if any needs it more than its user. */
function neediest(skill: Skill, { here, fighter }: OwnView): VisibleFighter | undefined {
  const allies = here.filter(({ isRival }) => !isRival);
  const shields = skill.ally && (hasEffect(skill, 'guard') || hasEffect(skill, 'evade'));
  const threatened = allies.filter(({ seat }) =>
    here.some(({ isRival, casting }) => isRival && casting?.target === seat),
  );
  if (shields && threatened.length > 0) return weakest(threatened)[0];
  const below = Math.min(NEEDS_AID, healthOf(fighter));
  const hurt = allies.filter(
    ({ health, target }) => health < below && (target !== null || hasEffect(skill, 'heal')),
  );
  return weakest(hurt)[0];
}

/** A defence for an ally at whom a skill is being prepared, or help for the worst hurt. */
export function aidAlly(own: OwnView): RingMove | null {
  if (own.fighter.team === null) return null;
  for (const { skill, ready } of own.skills) {
    const ally = ready && canAid(skill) && neediest(skill, own);
    if (ally) return { kind: 'skill', skill: skill.id, target: ally.seat };
  }
  return null;
}

/** With no rival in the room: after whoever is at one's own banner, or else the nearest banner. */
export function moveTowardsBanner(
  { contest, team, sightings }: RingView,
  own: OwnView,
): RingMove | null {
  const home = standingBanner(contest, team)?.room;
  const intruders = sightings.find(({ room }) => room === home)?.seats ?? [];
  return (
    own.legal.find((move) => move.kind === 'attack' && intruders.includes(move.target)) ??
    own.legal.find((move) => move.kind === 'raze') ??
    null
  );
}

/** Every other member of a team makes for the banners, past any rival who does not stop them. */
export function raid({ contest, team }: RingView, own: OwnView): RingMove | null {
  const siege = !own.engaged && own.legal.find((move) => move.kind === 'raze');
  if (!siege) return null;
  const earlier = contest.teamOf.slice(0, own.fighter.seat).filter((other) => other === team);
  return earlier.length % 2 === 0 ? siege : null;
}

/** Where any blow is the last, the best is one that cannot be parried and takes no preparing. */
export function surestBlow({ skills }: OwnView, target: Seat): RingMove {
  const quick = skills.find(
    ({ skill, ready }) => ready && !skill.cast && hasEffect(skill, 'damage'),
  );
  return quick ? { kind: 'skill', skill: quick.skill.id, target } : { kind: 'attack', target };
}
