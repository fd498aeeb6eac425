import { plinko } from '../../../../src/games/casino/plinko/index.js';
import { RISKS } from '../../../../src/games/casino/plinko/rules.js';
import { measureReveal } from '../kit/reveals.js';

export const measure = () => measureReveal(plinko, RISKS);
