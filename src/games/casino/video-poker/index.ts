import { section } from '../../../base/schema.js';
import { type CardLook, cardLookFields } from '../../kit/cards/draw.js';
import { HAND_SIZE } from '../../kit/poker-hands.js';
import type { CasinoGame } from '../casino-game.js';
import { bot } from './bot.js';
import { notation } from './notation.js';
import { type Odds, type Options, odds, options, returnOf } from './pay-table.js';
import { presentation } from './presentation.js';
import { type Event, type Move, type State, type View, rules } from './rules.js';

export const videoPoker: CasinoGame<Odds, Options, State, Move, View, Event, CardLook> = {
  id: 'video-poker',
  version: 1,
  family: 'casino',
  seats: () => [1],
  bounds: ({ turnTime, stepTime }) => ({
    inputs: 1 + HAND_SIZE,
    ms: turnTime + HAND_SIZE * stepTime,
  }),
  odds,
  options,
  look: section(cardLookFields),
  staked: 'money',
  optionsFor: (chosen, { stake }) => ({ ...chosen, stake }),
  expectedReturn: ({ pays }) => returnOf(pays),
  again: { atOnce: [], confirmed: [] },
  rules,
  notation,
  presentation,
  bot,
};
