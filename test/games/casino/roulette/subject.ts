import { roulette } from '../../../../src/games/casino/roulette/index.js';
import { spin } from '../../../../src/games/casino/roulette/rules.js';
import { revealSubject } from '../kit/reveals.js';

export const subject = revealSubject(roulette, spin, 'rojo');
