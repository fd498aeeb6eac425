import { blackjack } from './blackjack/index.js';
import type { CasinoGame } from './casino-game.js';
import { crash } from './crash/index.js';
import { doubleOrNothing } from './double-or-nothing/index.js';
import { mines } from './mines/index.js';
import { tower } from './tower/index.js';

/** The games played against the house, in their current rules version. One line a game. */
export const CASINO_GAMES: readonly CasinoGame[] = [
  mines,
  blackjack,
  doubleOrNothing,
  crash,
  tower,
];
