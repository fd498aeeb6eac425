import { type RevealGame, revealing } from '../kit/reveal.js';
import { type Look, look } from './draw.js';
import { option } from './option.js';
import { presentation } from './presentation.js';
import { type Odds, type Options, odds, options, spin, wager } from './rules.js';

export const roulette: RevealGame<Odds, Options, number, Look> = {
  id: 'roulette',
  version: 1,
  ...revealing(spin),
  odds,
  options,
  look,
  option,
  optionsFor: (chosen, { stake, option }) => ({ ...chosen, stake, bet: wager.parse(option) }),
  presentation,
};
