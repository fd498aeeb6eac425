import { videoPoker } from '../../../../src/games/casino/video-poker/index.js';
import { sampledReturn } from '../../../support/games/sampled-return.js';

export const measure = (rounds: number) => sampledReturn(videoPoker, rounds);
