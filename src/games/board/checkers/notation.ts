import { Refusal, refuse } from '../../../base/refusal.js';
import { msg, type Text, verbatim } from '../../../base/text/message.js';
import { fold, parseWholeNumber } from '../../../base/words.js';
import { asMove, type Notation, type Reading, type TableWords } from '../../engine/notation.js';
import { parseSquare } from '../../kit/coordinates.js';
import { CAPTURE_CUES, cuesIf, LEFT_CUES, RIGHT_CUES } from '../../kit/cues.js';
import { columnOf, type Square } from '../../kit/grid.js';
import { boardFillers } from '../../kit/table-words.js';
import {
  colorOn,
  endOf,
  isCrownRow,
  isSameMove,
  legalMoves,
  type Move,
  moveName,
  originOf,
  takenBy,
} from './moves.js';
import type { View } from './rules.js';
import { GRID, type Spot, spotName, spotNumber, spotOf, SPOTS, squareOf } from './squares.js';

const STARTS_WITH_SQUARE = /^[a-w]?\d/;
const SQUARE = /^[a-w]?\d{1,2}$/;
/** Signs, or the point where one square runs into the next, as in `c3d4`. */
const GAP = /[\s,x×:>–-]+|(?<=\d)(?=[a-z])/;
const FILLERS = new Set(['', 'a', 'to', 'por']);

/** A square by its coordinates or by its standard number. */
export function parseCell(text: string): Square | Refusal | null {
  const typed = parseWholeNumber(text.trim());
  if (typed === null) return parseSquare(GRID, text);
  const spot = SPOTS.find((each) => spotNumber(each) === typed);
  if (spot !== undefined) return squareOf(spot);
  return refuse('illegal-move', 'checkers.refused.no-such-number', { typed });
}

function parsePath(line: string): Spot[] | Refusal | null {
  const typed = fold(line.trim());
  const words = typed.split(GAP).filter((word) => !FILLERS.has(word));
  if (!STARTS_WITH_SQUARE.test(typed) || !words.every((word) => SQUARE.test(word))) return null;
  const path: Spot[] = [];
  for (const word of words) {
    const square = parseCell(word);
    if (square === null || square instanceof Refusal) return square;
    const spot = spotOf(square);
    if (spot === null) return refuse('illegal-move', 'checkers.refused.light', { square: word });
    path.push(spot);
  }
  return path;
}

/** What the piece on `spot` can do, or could if it were its side's turn. */
function movesFrom(spot: Spot, { board: { position } }: View): Text {
  const square = spotName(spot);
  const turn = colorOn(position, spot);
  if (turn === null) return msg('checkers.from.empty', { square });
  const legal = legalMoves({ ...position, turn });
  const moves = legal.filter((move) => originOf(move) === spot).map(moveName);
  if (moves.length > 0) return msg('checkers.from.moves', { square, moves });
  const squares = [...new Set(legal.map(originOf))].map(spotName);
  return msg(`checkers.from.${squares.length > 0 ? 'others' : 'none'}`, { square, squares });
}

/** Whether `typed` is `move` with some of the landings between its ends left out. */
function abbreviates(typed: Move, move: Move): boolean {
  const found = move.reduce((count, spot) => count + Number(spot === typed[count]), 0);
  return (
    found === typed.length && originOf(typed) === originOf(move) && endOf(typed) === endOf(move)
  );
}

function completed(typed: Move, { board, viewer }: View): Reading<Move> {
  const legal = viewer === board.toMove ? legalMoves(board.position) : [];
  if (legal.some((move) => isSameMove(move, typed))) return asMove(typed);
  const fitting = legal.filter((move) => abbreviates(typed, move));
  if (fitting.length <= 1) return asMove(fitting[0] ?? typed);
  return {
    kind: 'choice',
    question: msg('checkers.which-way'),
    choices: fitting.map((move) => ({ label: verbatim(moveName(move)), move })),
  };
}

function cues(move: Move, { board: { position } }: View): string {
  const [from, to] = [squareOf(originOf(move)), squareOf(endOf(move))];
  // White sees the board turned round.
  const goesRight = columnOf(GRID, to) > columnOf(GRID, from) === (position.turn === 'black');
  const taken = takenBy(move).map(spotName);
  return [
    spotNumber(originOf(move)),
    spotNumber(endOf(move)),
    goesRight ? RIGHT_CUES : LEFT_CUES,
    cuesIf(taken.length > 0, `${CAPTURE_CUES} saltar brincar jump`),
    cuesIf(isCrownRow(endOf(move), position.turn), 'coronar crown'),
    ...taken,
  ].join(' ');
}

const tableWords: TableWords<Move, View> = {
  fillers: boardFillers(
    'peon dama como comer come capturo capturar captura salto saltar salta avanzo avanzar y luego man king checker jump jumps capture captures take takes and then',
  ),
  cues,
};

export const notation: Notation<Move, View> = {
  tableWords,
  parse(line, view) {
    const path = parsePath(line);
    if (path === null || path instanceof Refusal) return path;
    if (path.length > 1) return completed(path, view);
    return { kind: 'answer', text: movesFrom(originOf(path), view) };
  },
  print: moveName,
};
