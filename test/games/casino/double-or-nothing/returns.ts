import { doubleOrNothing } from '../../../../src/games/casino/double-or-nothing/index.js';
import { measureClimb } from '../kit/climbs.js';

export const measure = () => measureClimb(doubleOrNothing, [null]);
