// Words that point to a move at many tables, for `TableWords.cues`. One form of a verb is enough.

import { splitWords } from '../../base/words.js';
import { SPANISH_RANK_WORDS, SPANISH_SUIT_WORDS, type SpanishCard } from './cards/spanish.js';
import type { Vocabulary } from './cards/words.js';
import { columnName, rowName, squareName } from './coordinates.js';
import {
  columnOf,
  type Direction,
  DIRECTIONS,
  type Grid,
  neighbour,
  rowOf,
  type Square,
} from './grid.js';

export const LEFT_CUES = 'izquierda izq zurda left leftmost';
export const RIGHT_CUES = 'derecha der dcha right rightmost';
const TOP_CUES = 'arriba superior top upper';
const BOTTOM_CUES = 'abajo inferior bottom lower';
const MIDDLE_CUES = 'centro central medio enmedio mitad middle center centre';
const LAST_CUES = 'ultima last';
const MOST_CUES =
  'alta grande mayor fuerte gorda pesada high highest big biggest best strongest heaviest';
const LEAST_CUES =
  'baja chica chiquita pequena menor floja peor debil low lowest small smallest worst weakest';
const ORDINAL_CUES =
  splitWords(`primera,primer,first segunda,second tercera,tercer,third cuarta,fourth
  quinta,fifth sexta,sixth septima,seventh octava,eighth`);

export const CAPTURE_CUES =
  'comer capturar tomar matar zampar cargo llevar capture take eat kill grab';
export const ROLL_CUES = `tirar lanzar echar aventar aviento arrojar rodar rueden agitar batir dado
  cubilete suerte turno toca dale venga vamos roll throw toss shake dice die luck go`;
export const DRAW_CUES = `robar coger cojo agarrar tomar pedir pido dame deme chupar pescar levantar
  jalar mazo monton pila otra draw deck pile another`;

export function cuesIf(holds: boolean, cues: string): string {
  return holds ? cues : '';
}

export function ordinalCues(place: number): string {
  return ORDINAL_CUES[place]?.replaceAll(',', ' ') ?? '';
}

/** For one of `count` things that lie from left to right. */
export function placeCues(place: number, count: number): string {
  return [
    ordinalCues(place),
    cuesIf(place === 0, LEFT_CUES),
    cuesIf(place === count - 1, `${RIGHT_CUES} ${LAST_CUES}`),
    cuesIf(place === count - 2, 'penultima'),
    cuesIf(Math.abs(2 * place - (count - 1)) <= 1, MIDDLE_CUES),
  ].join(' ');
}

/** For the highest or the lowest of some values. */
export function sizeCues(value: number, among: readonly number[]): string {
  const [isMost, isLeast] = [value === Math.max(...among), value === Math.min(...among)];
  return `${cuesIf(isMost, MOST_CUES)} ${cuesIf(isLeast, LEAST_CUES)}`;
}

/** A square's column and row, the edges that it is on, and the squares that it is next to. */
export function squareCues(grid: Grid, square: Square): string {
  const { columns, rows, firstRow } = grid;
  const [column, row] = [columnOf(grid, square), rowOf(grid, square)];
  const down = firstRow === 'top' ? 1 : -1;
  const fromTop = firstRow === 'top' ? row : rows - 1 - row;
  const isMiddle = (place: number, count: number): boolean =>
    Math.abs(2 * place - (count - 1)) <= 1;
  const beside = (name: string, direction: Direction): string => {
    const other = neighbour(grid, square, direction);
    return other === null ? '' : `${name}>${squareName(grid, other)}`;
  };
  const isCentre = isMiddle(column, columns) && isMiddle(row, rows);
  const isOnSide = column === 0 || column === columns - 1;
  const isOnEnd = row === 0 || row === rows - 1;
  return [
    `column>${columnName(column)} column>${column + 1} row>${rowName(row)}`,
    cuesIf(column === 0, LEFT_CUES),
    cuesIf(column === columns - 1, RIGHT_CUES),
    cuesIf(fromTop === 0, TOP_CUES),
    cuesIf(fromTop === rows - 1, BOTTOM_CUES),
    cuesIf(isOnSide && isOnEnd, 'esquina rincon corner'),
    cuesIf(isMiddle(column, columns) && isOnEnd, MIDDLE_CUES),
    cuesIf(isMiddle(row, rows) && isOnSide, MIDDLE_CUES),
    cuesIf(fromTop === 0 && column === 0, ordinalCues(0)),
    cuesIf(fromTop === rows - 1 && column === columns - 1, LAST_CUES),
    cuesIf(isCentre, MIDDLE_CUES),
    beside('right', [-1, 0]),
    beside('left', [1, 0]),
    beside('above', [0, down]),
    beside('below', [0, -down]),
    ...DIRECTIONS.map((direction) => beside('by', direction)),
  ].join(' ');
}

/** Every word of a vocabulary that has this meaning, but for single letters. */
function wordsFor<Meaning>(words: Vocabulary<Meaning>, meaning: Meaning): string {
  const found = [...words].filter(([word, each]) => each === meaning && !/^[a-z]$/.test(word));
  return found.map(([word]) => word).join(' ');
}

export function spanishCardCues({ rank, suit }: SpanishCard): string {
  return `${wordsFor(SPANISH_RANK_WORDS, rank)} ${wordsFor(SPANISH_SUIT_WORDS, suit)}`;
}
