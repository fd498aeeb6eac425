import { type Notation, saying, type TableWords } from '../../engine/notation.js';
import { HIT_OR_STAND, readCall, vocabulary } from '../../kit/cards/words.js';
import { DRAW_CUES } from '../../kit/cues.js';
import { HITTING_OR_STANDING } from '../../kit/table-words.js';
import type { Move, View } from './rules.js';

const MOVES = vocabulary<Move>(HIT_OR_STAND);

const CUES: Readonly<Record<Move, string>> = {
  hit: `${DRAW_CUES} carta mas echar tirar repartir arriesgar seguir sigo dale venga card more deal`,
  stand: `plantar quedar parar basta bien suficiente servido alcanza conformo pasar listo no:mas no:otra
    no:carta no:pido no:quiero no:arriesgo no:gracias stay stick hold stop good fine enough done no:more no:card`,
};

const tableWords: TableWords<Move, View> = {
  // `mi carta` asks for no card.
  meaningful: ['mi', 'my'],
  sayings: [
    saying('hasta (?:aqui|aca|ahi)|asi estoy bien|estoy bien asi', 'plantarse'),
    ...HITTING_OR_STANDING,
  ],
  cues: (move) => CUES[move],
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse: (line) => readCall(line, MOVES),
  english: () => ({ pedir: 'hit', plantarse: 'stand' }),
  print: (move) => (move === 'hit' ? 'pedir' : 'plantarse'),
};
