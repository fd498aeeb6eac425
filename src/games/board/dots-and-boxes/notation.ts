import isEqual from 'fast-deep-equal';
import { Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { fold, parseWholeNumber } from '../../../base/words.js';
import {
  asMove,
  type Notation,
  type Reading,
  saying,
  type TableWords,
} from '../../engine/notation.js';
import { lastSquareName, parseSquare, squareName } from '../../kit/coordinates.js';
import { cuesIf, squareCues } from '../../kit/cues.js';
import { rowOf, squaresOf } from '../../kit/grid.js';
import { boardFillers } from '../../kit/table-words.js';
import {
  boxGrid,
  type Dot,
  dotGrid,
  type Edge,
  edgeName,
  edgeNames,
  edgeNumber,
  edgesAround,
  edgesOf,
  endsOf,
} from './edges.js';
import { type Board, freeEdges, type View } from './rules.js';

const DOTS = /^([a-z]\d{1,2})(?:[\s,–-]*(?:(?:a|to)\s+)?([a-z]\d{1,2}))?$/;

function byNumber(typed: number, { dots }: Board): Reading<Edge> | Refusal {
  const edges = edgesOf(dots);
  const edge = edges.find((each) => edgeNumber(each) === typed);
  if (edge !== undefined) return asMove(edge);
  return refuse('illegal-move', 'dots-and-boxes.refused.no-such-number', {
    typed,
    last: edges.length,
  });
}

function parseDot(typed: string, { dots }: Board): Dot | Refusal {
  const dot = parseSquare(dotGrid(dots), typed);
  if (typeof dot === 'number') return dot;
  const last = lastSquareName(dotGrid(dots));
  return refuse('illegal-move', 'dots-and-boxes.refused.no-such-dot', { typed, last });
}

function linesFrom(dot: Dot, board: Board): Reading<Edge> {
  const { dots } = board;
  const edges = freeEdges(board).filter((edge) => endsOf(dots, edge).includes(dot));
  const params = { dot: squareName(dotGrid(dots), dot), lines: edgeNames(dots, edges) };
  const text = msg(`dots-and-boxes.from.${edges.length > 0 ? 'lines' : 'none'}`, params);
  return { kind: 'answer', text };
}

function joining(one: Dot, other: Dot, { dots }: Board): Reading<Edge> | Refusal {
  const fromOne = edgesOf(dots).filter((edge) => endsOf(dots, edge).includes(one));
  const edge = fromOne.find((each) => one !== other && endsOf(dots, each).includes(other));
  if (edge !== undefined) return asMove(edge);
  const lines = edgeNames(dots, fromOne);
  return refuse('illegal-move', 'dots-and-boxes.refused.not-neighbours', { lines });
}

function cues(edge: Edge, { board }: View): string {
  const grid = dotGrid(board.dots);
  const [one, other] = endsOf(board.dots, edge);
  const isLevel = rowOf(grid, one) === rowOf(grid, other);
  const free = freeEdges(board);
  const closes = squaresOf(boxGrid(board.dots)).some((box) =>
    isEqual(
      edgesAround(board.dots, box).filter((side) => free.includes(side)),
      [edge],
    ),
  );
  return [
    edgeNumber(edge),
    isLevel ? 'horizontal acostada across' : 'vertical parada',
    cuesIf(closes, 'cerrar cierro completar close complete finish'),
    squareCues(grid, one),
    squareCues(grid, other),
  ].join(' ');
}

const tableWords: TableWords<Edge, View> = {
  fillers: boardFillers(
    'una un cierro cerrar completo pinto close linea raya lado trazo trazar traza dibujo dibujar uno unir une conecto conectar entre con y punto line edge draw connect join between and with dot',
  ),
  sayings: [saying('(?:1|uno) ([a-z]\\d+ .+)', '$1')],
  cues,
};

export const notation: Notation<Edge, View> = {
  tableWords,
  parse(line, { board }) {
    const typed = fold(line.trim());
    const number = parseWholeNumber(typed);
    if (number !== null) return byNumber(number, board);
    const [, first, second] = DOTS.exec(typed) ?? [];
    if (first === undefined) return null;
    const one = parseDot(first, board);
    if (one instanceof Refusal) return one;
    if (second === undefined) return linesFrom(one, board);
    const other = parseDot(second, board);
    return other instanceof Refusal ? other : joining(one, other, board);
  },
  print: (edge, { board }) => edgeName(board.dots, edge),
};
