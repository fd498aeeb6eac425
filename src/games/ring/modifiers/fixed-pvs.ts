import type { Modifier } from '../rules/hooks.js';
import { numberValue } from './values.js';

export const fixedPvs: Modifier = {
  id: 'pvs',
  value: numberValue({ usual: 500, least: 1, most: 100_000 }),
  hooks: (pvs) => ({ startingPvs: () => Number(pvs) }),
};
