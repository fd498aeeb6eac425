import type { CasinoGame } from './casino-game.js';
import { mines } from './mines/index.js';

/** The games played against the house, in their current rules version. One line a game. */
export const CASINO_GAMES: readonly CasinoGame[] = [mines];
