import { fold } from '../../../base/words.js';
import { asMove, type Notation, type TableWords } from '../../engine/notation.js';
import { ROLL_CUES } from '../../kit/cues.js';
import { ROLLING, URGING } from '../../kit/table-words.js';
import type { Move, View } from './rules.js';

const ROLL = /^(t|(tirar|tiro|tira|lanzar|lanzo|roll|throw)(\s+((los|the)\s+)?(dados?|dice))?)$/;

const tableWords: TableWords<Move, View> = {
  sayings: [ROLLING, URGING],
  cues: () => ROLL_CUES,
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse: (line) => (ROLL.test(fold(line.trim())) ? asMove('roll') : null),
  english: () => ({ tirar: 'roll' }),
  print: () => 'tirar',
};
