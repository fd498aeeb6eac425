import { fold } from '../../../base/words.js';
import { type Notation, asMove } from '../../engine/notation.js';
import type { Move, View } from './rules.js';

const ROLL = /^(t|(tirar|tiro|tira|lanzar|lanzo|roll|throw)(\s+((los|the)\s+)?(dados?|dice))?)$/;

export const notation: Notation<Move, View> = {
  parse: (line) => (ROLL.test(fold(line.trim())) ? asMove('roll') : null),
  english: () => ({ tirar: 'roll' }),
  print: () => 'tirar',
};
