import { fold } from '../../../base/words.js';
import { asMove, type Notation, saying, type TableWords } from '../../engine/notation.js';
import { cuesIf } from '../../kit/cues.js';
import { FIRE_WORDS, PASS_WORDS } from './options.js';
import type { Move, View } from './rules.js';

const FIRES = new Set<string>(['', ...FIRE_WORDS]);
const PASSES = new Set<string>(PASS_WORDS);
/** As in `¡ya!`. Signs alone are no shot. */
const EXCLAIMED = /^¡*([a-z]+)[!.]*$/;

const tableWords: TableWords<Move, View> = {
  sayings: [saying('disparo|dispara|bang|pum|pam|boom|ahora|ya(?:[ ,!]+ya)+', 'ya')],
  cues: ({ kind }) =>
    cuesIf(kind === 'fire', 'disparar tirar fuego pulsar apretar dale zas fire shoot press go'),
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse(line, { words }) {
    const word = fold(line.trim()).replace(EXCLAIMED, '$1');
    if (FIRES.has(word)) return asMove({ kind: 'fire', word: null });
    if (PASSES.has(word)) return asMove({ kind: 'pass' });
    return words.includes(word) ? asMove({ kind: 'fire', word }) : null;
  },
  english: () => ({ ya: 'now', pasar: 'pass' }),
  print: (move) => (move.kind === 'pass' ? PASS_WORDS[0] : (move.word ?? FIRE_WORDS[0])),
};
