import { plinko } from '../../../../src/games/casino/plinko/index.js';
import { drop } from '../../../../src/games/casino/plinko/rules.js';
import { revealSubject } from '../kit/reveals.js';

export const subject = revealSubject(plinko, drop, 'alto');
