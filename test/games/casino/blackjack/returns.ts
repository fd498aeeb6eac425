import { blackjack } from '../../../../src/games/casino/blackjack/index.js';
import { sampledReturn } from '../../../support/games/sampled-return.js';

export const measure = (rounds: number) => sampledReturn(blackjack, rounds);
