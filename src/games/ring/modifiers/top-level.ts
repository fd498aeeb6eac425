import { TOP_LEVEL } from '../config/combat.js';
import type { Modifier } from '../rules/hooks.js';
import { noValue } from './values.js';

export const topLevel: Modifier = {
  id: 'nivel100',
  value: noValue,
  hooks: () => ({ level: () => TOP_LEVEL }),
};
