export const DIRECTIONS = [
  'norte',
  'sur',
  'este',
  'oeste',
  'noreste',
  'noroeste',
  'sureste',
  'suroeste',
  'arriba',
  'abajo',
] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OTHER_NAMES: Readonly<Record<Direction, readonly string[]>> = {
  norte: ['n', 'north'],
  sur: ['s', 'south'],
  este: ['e', 'east'],
  oeste: ['o', 'w', 'west'],
  noreste: ['ne', 'nordeste', 'northeast'],
  noroeste: ['no', 'nw', 'northwest'],
  sureste: ['se', 'sudeste', 'southeast'],
  suroeste: ['so', 'sw', 'sudoeste', 'southwest'],
  arriba: ['ar', 'u', 'up', 'subir'],
  abajo: ['ab', 'd', 'down', 'bajar'],
};

/** `word` is already folded. */
export function parseDirection(word: string): Direction | null {
  return DIRECTIONS.find((name) => name === word || OTHER_NAMES[name].includes(word)) ?? null;
}
