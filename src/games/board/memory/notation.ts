import { itemAt } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { fold } from '../../../base/words.js';
import { asMove, type Notation, saying, type TableWords } from '../../engine/notation.js';
import { parseSquare, squareName, squareNames } from '../../kit/coordinates.js';
import { cuesIf, squareCues } from '../../kit/cues.js';
import type { Square } from '../../kit/grid.js';
import { boardFillers } from '../../kit/table-words.js';
import type { Move, View } from './rules.js';

const VERB = /^(?:voltear|destapar|levantar|flip)\b\s*/;
const TWO_CARDS = /^([a-z]\d\d?|\d\d?[a-z])[\s,-]*(?:(?:y|and)\s+)?([a-z]\d\d?|\d\d?[a-z])$/;

const tableWords: TableWords<Move, View> = {
  fillers: boardFillers(
    'carta cartas muestra muestrame ensename show volteo voltea destapo destapa levanto levanta gira abre descubre giro girar abro abrir descubro descubrir doy dar vuelta card cards turn over reveal open',
  ),
  sayings: [
    saying('(?:a ver|veamos|mir(?:o|ar?)) (.+)', '$1'),
    saying(
      '(?:primero |first )?(\\w\\d+),? (?:con|with|(?:y |and )?(?:luego|despues|then)) (\\w\\d+)',
      '$1 $2',
    ),
  ],
  cues: (move, { layout }) => cuesIf(move.length === 1, squareCues(layout.grid, itemAt(move, 0))),
  candidates(legal, words, { layout: { grid, open } }) {
    const named = legal.flat().filter((square) => words.includes(squareName(grid, square)));
    const inOrder = (square: Square): number => words.indexOf(squareName(grid, square));
    const isPair = named.length === 2 && open.length === 0;
    return isPair ? [named.sort((one, other) => inOrder(one) - inOrder(other))] : legal;
  },
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse(line, { layout: { grid } }) {
    const typed = fold(line.trim());
    const cards = typed.replace(VERB, '');
    const squares = [];
    for (const name of TWO_CARDS.exec(cards)?.slice(1) ?? [cards]) {
      const square = parseSquare(grid, name);
      if (square instanceof Refusal) return square;
      if (square === null) return cards === typed ? null : refuse('bad-argument', 'memory.which');
      squares.push(square);
    }
    return asMove(squares);
  },
  print: (move, { layout }) => squareNames(layout.grid, move).join(' '),
};
