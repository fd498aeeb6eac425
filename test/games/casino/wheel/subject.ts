import { wheel } from '../../../../src/games/casino/wheel/index.js';
import { spin } from '../../../../src/games/casino/wheel/rules.js';
import { revealSubject } from '../kit/reveals.js';

export const subject = revealSubject(wheel, spin, null);
