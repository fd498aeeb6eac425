import { wheel } from '../../../../src/games/casino/wheel/index.js';
import { measureReveal } from '../kit/reveals.js';

export const measure = () => measureReveal(wheel, [null]);
