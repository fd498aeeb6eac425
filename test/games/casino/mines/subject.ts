import { mines } from '../../../../src/games/casino/mines/index.js';
import { climbSubject } from '../kit/climbs.js';

export const subject = climbSubject(mines, '3', { 'one gem': { mines: 24 } });
