import { z } from 'zod';
import { flag, identifier, section, wholeNumber, wording } from '../../../base/schema.js';
import { TOP_LEVEL } from './combat.js';

/** Lasting effects that a fighter puts on themselves. */
export const BUFFS = ['guard', 'evade', 'fury', 'thorns'] as const;
/** Lasting effects that a fighter puts on a rival. */
export const DEBUFFS = ['poison', 'bleed', 'weak', 'root'] as const;
export type StatusKind = (typeof BUFFS)[number] | (typeof DEBUFFS)[number];

const AT_ONCE_ON_SELF = ['heal', 'cleanse'] as const;
const AT_ONCE_ON_RIVAL = ['damage', 'finish', 'interrupt', 'dispel'] as const;
const ON_RIVAL: readonly string[] = [...AT_ONCE_ON_RIVAL, ...DEBUFFS];

const WEAPONS = ['sword', 'dagger', 'hammer', 'staff', 'flail', 'spear'] as const;
export type Weapon = (typeof WEAPONS)[number];

const effect = section({
  kind: z.enum([...AT_ONCE_ON_SELF, ...AT_ONCE_ON_RIVAL, ...BUFFS, ...DEBUFFS]),
  power: wholeNumber(0, 10_000).default(0),
  rounds: wholeNumber(1, 100).default(1),
});
export type Effect = z.output<typeof effect>;

const skill = section({
  english: identifier.optional(),
  cost: wholeNumber(0, 10_000),
  cooldown: wholeNumber(1, 1000),
  spell: flag.default(false),
  cast: flag.default(false),
  ally: flag.optional(),
  level: wholeNumber(1, TOP_LEVEL).optional(),
  effects: z.array(effect).min(1),
});
export type SkillSpec = z.output<typeof skill>;

export interface Skill extends SkillSpec {
  readonly id: string;
}

const skillSet = section({
  english: identifier.optional(),
  skills: z.array(identifier).min(1),
});

const writtenClass = section({
  english: identifier.optional(),
  name: wording.optional(),
  summary: wording.optional(),
  weapon: z.enum(WEAPONS),
  pvs: wholeNumber(1, 100_000),
  pes: wholeNumber(0, 100_000),
  pesPerRound: wholeNumber(0, 1000),
  blow: wholeNumber(1, 10_000),
  parry: wholeNumber(0, 50),
  dodge: wholeNumber(0, 50),
  skills: z.record(identifier, skill),
  carries: wholeNumber(1, 20).optional(),
  sets: z.record(identifier, skillSet).optional(),
});

const fighterClass = writtenClass.superRefine((written, context) => {
  const most = slotsOf(written);
  for (const [id, { skills }] of Object.entries(written.sets ?? {})) {
    const fault = (message: string): void =>
      context.addIssue({ code: 'custom', path: ['sets', id, 'skills'], message });
    const unknown = skills.find((each) => !Object.hasOwn(written.skills, each));
    if (unknown !== undefined) fault(`the class has no skill "${unknown}"`);
    else if (new Set(skills).size < skills.length) fault('expected each skill once');
    else if (skills.length > most) fault(`expected at most ${most} skills`);
  }
});
export type FighterClass = z.output<typeof writtenClass>;
export type Classes = Readonly<Record<string, FighterClass>>;

/** data/classes.yml. */
export const classesSchema: z.ZodType<Classes> = z
  .record(identifier, fighterClass)
  .refine((classes) => Object.keys(classes).length > 0, { error: 'expected at least one class' });

export function skillsOf({ skills }: FighterClass): Skill[] {
  return Object.entries(skills).map(([id, spec]) => ({ id, ...spec }));
}

export function unlockLevel({ level = 1 }: SkillSpec): number {
  return level;
}

/** What a fighter carries until they choose. */
function startingSkills(fighterClass: FighterClass): Skill[] {
  return skillsOf(fighterClass).filter((each) => unlockLevel(each) === 1);
}

/** How many skills a fighter carries: never fewer than the class starts with. */
export function slotsOf(fighterClass: FighterClass): number {
  const { carries = skillsOf(fighterClass).length } = fighterClass;
  return Math.max(carries, startingSkills(fighterClass).length);
}

/** Those of `chosen` that `level` allows, with starting skills in the slots that are left. */
export function carriedSkills(
  fighterClass: FighterClass,
  level: number,
  chosen: readonly string[] = [],
): Skill[] {
  const allowed = skillsOf(fighterClass).filter((each) => unlockLevel(each) <= level);
  const wanted = [
    ...allowed.filter(({ id }) => chosen.includes(id)),
    ...startingSkills(fighterClass),
  ];
  const ids = [...new Set(wanted.map(({ id }) => id))].slice(0, slotsOf(fighterClass));
  return allowed.filter(({ id }) => ids.includes(id));
}

function isOnRival({ kind }: Effect): boolean {
  return ON_RIVAL.includes(kind);
}

export function needsRival({ effects }: SkillSpec): boolean {
  return effects.some(isOnRival);
}

export function hasEffect({ effects }: SkillSpec, kind: Effect['kind']): boolean {
  return effects.some((part) => part.kind === kind);
}

/** Whether a skill may be used on an ally instead of oneself. */
export function canAid(skill: SkillSpec): boolean {
  return (skill.ally === true || hasEffect(skill, 'heal')) && !needsRival(skill);
}

export function isBuff(kind: string): boolean {
  return BUFFS.some((boon) => boon === kind);
}
