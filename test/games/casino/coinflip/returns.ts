import { coinflip } from '../../../../src/games/casino/coinflip/index.js';
import { SIDES } from '../../../../src/games/casino/coinflip/rules.js';
import { measureReveal } from '../kit/reveals.js';

export const measure = () => measureReveal(coinflip, SIDES);
