import { type RevealGame, revealing } from '../kit/reveal.js';
import { type Look, look } from './draw.js';
import { presentation } from './presentation.js';
import { type Odds, type Options, type Segment, odds, options, spin } from './rules.js';

export const wheel: RevealGame<Odds, Options, Segment, Look> = {
  id: 'wheel',
  version: 1,
  ...revealing(spin),
  odds,
  options,
  look,
  optionsFor: (chosen, { stake }) => ({ ...chosen, stake }),
  presentation,
};
