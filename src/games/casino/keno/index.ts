import { Refusal } from '../../../base/refusal.js';
import type { CasinoGame } from '../casino-game.js';
import { notation, option, parseCard } from './notation.js';
import { type Odds, odds, type Options, options, returnOfCard } from './odds.js';
import { type Look, look, presentation } from './presentation.js';
import {
  BEATS,
  type Event,
  MOST_CHANGES,
  type Move,
  QUICK_PICK,
  rules,
  type State,
  type View,
} from './rules.js';

export const keno: CasinoGame<Odds, Options, State, Move, View, Event, Look> = {
  id: 'keno',
  version: 1,
  family: 'casino',
  staked: 'money',
  odds,
  option,
  options,
  optionsFor(chosen, { stake, option: typed }) {
    const card = parseCard(typed ?? '');
    if (card instanceof Refusal) throw new RangeError(`Keno has no card "${String(typed)}"`);
    const picks = card?.kind === 'mark' ? [...card.numbers] : [];
    return { ...chosen, stake, picks, random: card?.kind === 'random' ? card.count : 0 };
  },
  expectedReturn: returnOfCard,
  isReturnOpen: ({ picks, random }) => picks.length + random === 0,
  again: { atOnce: [], confirmed: [] },
  look,
  seats: () => [1],
  bounds: ({ turnTime, suspense }) => ({
    inputs: MOST_CHANGES + 1 + BEATS,
    ms: (MOST_CHANGES + 1) * turnTime + BEATS * suspense,
  }),
  rules,
  notation,
  presentation,
  bot: { choose: () => QUICK_PICK },
};
