import { coinflip } from '../../../../src/games/casino/coinflip/index.js';
import { toss } from '../../../../src/games/casino/coinflip/rules.js';
import { revealSubject } from '../kit/reveals.js';

export const subject = revealSubject(coinflip, toss, 'cara', {
  tails: { call: 'cruz' },
  'no suspense': { suspense: 0 },
});
