import { range } from '../../base/lists.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { type Text, msg } from '../../base/text/message.js';
import type { Display, Output } from '../../base/text/output.js';
import type { Answer, Scene } from '../engine/presentation.js';
import {
  columnName,
  lastSquareName,
  parseColumn,
  parseRow,
  parseSquare,
  rowName,
  squareName,
} from './coordinates.js';
import { type Grid, type Square, squaresInColumn, squaresInRow } from './grid.js';

/** A board as a screen reader hears it. */
export interface SpokenGrid {
  readonly grid: Grid;
  /** What a square holds, such as "peón blanco", or null if it is empty. */
  contents(square: Square): Text | null;
  /** The last move as a sentence, or null before the first. */
  readonly lastMove: Text | null;
  /** For a game that has more ways to name a square than `b2`. */
  readonly parseSquare?: (text: string) => Square | Refusal | null;
}

/** "X en a1 y c1; O en b1": like pieces are said once. Null if all the squares are empty. */
function occupants(board: SpokenGrid, squares: readonly Square[], display: Display): Text | null {
  const groups = new Map<string, { what: Text; squares: string[] }>();
  for (const square of squares) {
    const what = board.contents(square);
    if (!what) continue;
    const words = display.catalogue.plain(what);
    const group = groups.get(words) ?? { what, squares: [] };
    group.squares.push(squareName(board.grid, square));
    groups.set(words, group);
  }
  const phrases: Text[] = [...groups.values()].map((group) => msg('board.pieces-on', group));
  if (phrases.length === 0) return null;
  return phrases.reduce((first, second) => msg('board.and-also', { first, second }));
}

/** The answer to `tablero`: the rows that hold something, and then the empty ones together. */
export function describeGrid(board: SpokenGrid, display: Display): Output {
  const rows = range(board.grid.rows).map((row) => ({
    name: rowName(row),
    contents: occupants(board, squaresInRow(board.grid, row), display),
  }));
  const empty = rows.filter(({ contents }) => !contents).map(({ name }) => name);
  if (empty.length === rows.length) return msg('board.empty-board');
  return [
    rows.flatMap(({ name, contents }) => (contents ? msg('board.row', { name, contents }) : [])),
    empty.length > 0 ? msg('board.empty-rows', { count: empty.length, names: empty }) : [],
  ];
}

function answerRow(board: SpokenGrid, display: Display, argument: string): Output | Refusal {
  const { grid } = board;
  const row = parseRow(grid, argument);
  if (row === null) return refuse('bad-argument', 'board.which-row', { last: grid.rows });
  const contents = occupants(board, squaresInRow(grid, row), display) ?? msg('board.empty');
  return msg('board.row', { name: rowName(row), contents });
}

function answerColumn(board: SpokenGrid, display: Display, argument: string): Output | Refusal {
  const { grid } = board;
  const column = parseColumn(grid, argument);
  if (column === null) {
    return refuse('bad-argument', 'board.which-column', { last: columnName(grid.columns - 1) });
  }
  const contents = occupants(board, squaresInColumn(grid, column), display) ?? msg('board.empty');
  return msg('board.column', { name: columnName(column), contents });
}

function answerSquare(board: SpokenGrid, argument: string): Output | Refusal {
  const { grid } = board;
  const square = board.parseSquare ? board.parseSquare(argument) : parseSquare(grid, argument);
  if (square === null || square instanceof Refusal) {
    return refuse('bad-argument', 'board.which-square', { last: lastSquareName(grid) });
  }
  const contents = board.contents(square) ?? msg('board.empty');
  return msg('board.square', { name: squareName(grid, square), contents });
}

/** The questions that every game on a grid answers alike. */
export function gridAnswers<View, Look>(
  spoken: (view: View, scene: Scene<Look>) => SpokenGrid,
): Record<string, Answer<View, Look>> {
  return {
    fila: (view, scene, argument) => answerRow(spoken(view, scene), scene.display, argument),
    columna: (view, scene, argument) => answerColumn(spoken(view, scene), scene.display, argument),
    casilla: (view, scene, argument) => answerSquare(spoken(view, scene), argument),
    ultima: (view, scene) => spoken(view, scene).lastMove ?? msg('board.no-moves-yet'),
  };
}
