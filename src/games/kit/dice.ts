// Six-sided dice: rolling them, and drawing them large or in one line.
import { itemAt, range } from '../../base/lists.js';
import { type Line, line, plainText, span } from '../../base/text/line.js';
import type { Display } from '../../base/text/output.js';
import type { Style } from '../../base/text/style.js';
import { type Rng, between } from '../engine/rng.js';
import { letteringFor } from './look.js';

export const DIE_FACES = 6;

/** From 1 to `DIE_FACES`. */
export type Die = number;

export const FACES: readonly Die[] = range(DIE_FACES).map((index) => index + 1);

export function rollDie(rng: Rng): Die {
  return between(rng, 1, DIE_FACES);
}

export function rollDice(rng: Rng, count: number): Die[] {
  return range(count).map(() => rollDie(rng));
}

export function sortedDice(dice: readonly Die[]): Die[] {
  return dice.toSorted((one, other) => one - other);
}

export function countOf(face: Die, dice: readonly Die[]): number {
  return dice.reduce((count, die) => count + Number(die === face), 0);
}

/** The rows of each face, with `o` for a pip. */
const PIPS = [
  ['     ', '  o  ', '     '],
  ['    o', '     ', 'o    '],
  ['    o', '  o  ', 'o    '],
  ['o   o', '     ', 'o   o'],
  ['o   o', '  o  ', 'o   o'],
  ['o   o', 'o   o', 'o   o'],
];
const UNSEEN = ['     ', '  ?  ', '     '];

const OUTLINE = {
  unicode: { top: '╭───────╮', side: '│', bottom: '╰───────╯', pip: '●' },
  ascii: { top: '.-------.', side: '|', bottom: "'-------'", pip: 'O' },
};

/** Five rows of nine columns; `sideBySide` makes a hand of them. Null is a die that is not seen. */
export function drawDie(die: Die | null, style: Style, display: Display): Line[] {
  const { top, side, bottom, pip } = letteringFor(OUTLINE, display);
  const face = die === null ? UNSEEN : itemAt(PIPS, die - 1);
  const rows = face.map((row) => `${side} ${row.replaceAll('o', pip)} ${side}`);
  return [top, ...rows, bottom].map((row) => line(span(row, style)));
}

/** Seven columns instead of nine, so that five dice leave room for the guide. */
export function drawSlimDie(die: Die, style: Style, display: Display): Line[] {
  const slim = (row: string): string => row.charAt(0) + row.slice(2, -2) + row.slice(-1);
  return drawDie(die, style, display).map((row) => line(span(slim(plainText(row)), style)));
}

/** `[3] [5] [?]`, in digits because the Unicode dice are too small to read. */
export function drawDiceInLine(dice: readonly (Die | null)[], style: Style): Line {
  return dice.flatMap((die, index) => line(index > 0 ? ' ' : '', span(`[${die ?? '?'}]`, style)));
}
