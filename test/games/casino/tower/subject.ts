import { tower } from '../../../../src/games/casino/tower/index.js';
import { climbSubject } from '../kit/climbs.js';

export const subject = climbSubject(tower, 'facil', {
  'two bombs': { floor: { tiles: 3, bombs: 2 } },
  'one floor': { floors: 1 },
});
