import { tower } from '../../../../src/games/casino/tower/index.js';
import { LEVELS } from '../../../../src/games/casino/tower/rules.js';
import { measureClimb } from '../kit/climbs.js';

export const measure = () => measureClimb(tower, LEVELS);
