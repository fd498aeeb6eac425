import { type Language, type Text, msg } from './text/message.js';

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

type Names = readonly [long: string, short: string, ...others: string[]];

export const DIRECTION_NAMES: Readonly<Record<Direction, Readonly<Record<Language, Names>>>> = {
  norte: { es: ['norte', 'n'], en: ['north', 'n'] },
  sur: { es: ['sur', 's'], en: ['south', 's'] },
  este: { es: ['este', 'e'], en: ['east', 'e'] },
  oeste: { es: ['oeste', 'o'], en: ['west', 'w'] },
  noreste: { es: ['noreste', 'ne', 'nordeste'], en: ['northeast', 'ne'] },
  noroeste: { es: ['noroeste', 'no'], en: ['northwest', 'nw'] },
  sureste: { es: ['sureste', 'se', 'sudeste'], en: ['southeast', 'se'] },
  suroeste: { es: ['suroeste', 'so', 'sudoeste'], en: ['southwest', 'sw'] },
  arriba: { es: ['arriba', 'ar', 'subir'], en: ['up', 'u'] },
  abajo: { es: ['abajo', 'ab', 'bajar'], en: ['down', 'd'] },
};

/** `word` is already folded. */
export function parseDirection(word: string): Direction | null {
  const isNamed = (direction: Direction): boolean =>
    Object.values(DIRECTION_NAMES[direction]).some((names) => names.includes(word));
  return DIRECTIONS.find(isNamed) ?? null;
}

/** How `Room.Info` names an exit: the short English form, which clients' mappers understand. */
export function mapperName(direction: Direction): string {
  return DIRECTION_NAMES[direction].en[1];
}

/** A direction as a sentence names it: "hacia el norte". */
export function towards(direction: Direction): Text {
  return msg(`common.towards.${direction}`);
}
