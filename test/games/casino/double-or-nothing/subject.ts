import { doubleOrNothing } from '../../../../src/games/casino/double-or-nothing/index.js';
import { climbSubject } from '../kit/climbs.js';

export const subject = climbSubject(doubleOrNothing, null, { 'one spin': { spins: 1 } });
