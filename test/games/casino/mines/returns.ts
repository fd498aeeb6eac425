import { range } from '../../../../src/base/lists.js';
import { mines } from '../../../../src/games/casino/mines/index.js';
import { MOST_MINES } from '../../../../src/games/casino/mines/rules.js';
import { measureClimb } from '../kit/climbs.js';

const COUNTS = range(MOST_MINES).map((index) => String(index + 1));

export const measure = () => measureClimb(mines, COUNTS);
