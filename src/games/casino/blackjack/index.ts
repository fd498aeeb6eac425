import { section } from '../../../base/schema.js';
import { type CardLook, cardLookFields } from '../../kit/cards/draw.js';
import { TARGET } from '../../kit/cards/totals.js';
import type { CasinoGame } from '../casino-game.js';
import { bot } from './bot.js';
import type { Move } from './moves.js';
import { notation } from './notation.js';
import { type Odds, type Options, expectedReturn, odds, options } from './odds.js';
import { presentation } from './presentation.js';
import { DEALER_STANDS_ON, type Event, type State, type View, rules } from './rules.js';

/** Every card adds at least one, to each of two hands or to the dealer's. */
const MOST_MOVES = 2 * TARGET;
const MOST_STEPS = DEALER_STANDS_ON + 1;

export const blackjack: CasinoGame<Odds, Options, State, Move, View, Event, CardLook> = {
  id: 'blackjack',
  version: 1,
  family: 'casino',
  staked: 'money',
  odds,
  options,
  optionsFor: (chosen, { stake }) => ({ ...chosen, stake }),
  expectedReturn,
  again: { atOnce: [], confirmed: [] },
  look: section(cardLookFields),
  seats: () => [1],
  bounds: ({ turnTime, stepTime }) => ({
    inputs: MOST_MOVES + MOST_STEPS,
    ms: MOST_MOVES * turnTime + MOST_STEPS * stepTime,
  }),
  rules,
  notation,
  presentation,
  bot,
};
