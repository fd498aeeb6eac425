import { refuse } from '../../../base/refusal.js';
import { skillsOf } from '../config/classes.js';
import { skillWord } from '../presentation/names.js';
import type { Modifier } from '../rules/hooks.js';
import { admittedClasses } from './only-classes.js';
import { noValue } from './values.js';

export const noMagic: Modifier = {
  id: 'sin-magia',
  value: noValue,
  clash(plan) {
    const skills = admittedClasses(plan).flatMap(skillsOf);
    return skills.every(({ spell }) => spell)
      ? refuse('conflict', 'ring.clashes.all-spells')
      : null;
  },
  hooks: () => ({
    forbids: (skill) =>
      skill.spell
        ? refuse('illegal-move', 'ring.refusals.no-magic', { skill: skillWord(skill) })
        : null,
  }),
};
