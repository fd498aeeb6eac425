// The words by which a sentence may point to a bet.

import { parseWholeNumber } from '../../../base/words.js';
import type { Move } from './betting.js';
import { readSizedRaise } from './sizes.js';
import type { View } from './view.js';

const CUES: Readonly<Record<Move['kind'], string>> = {
  fold: `retirar tirar voy fuera salgo bajo abandonar rajo foldear no:voy no:juego no:entro no:sigo
    no:pago no:quiero out muck quit`,
  check: 'pasar chequear toco gratis nada no:apuesto no:subo tap knock free no:bet',
  call: 'igualar voy pagar ver veo entrar dentro completar seguir sigo acompano cubro limp match see',
  raise: 'subir apostar apuesto abrir meter aumentar revirar mas raise bet bump more',
  'all-in': 'todo resto restear allin everything shove jam',
};
/** Sizes as `sizes.ts` reads them, and the words for each. */
const USUAL_SIZES: readonly (readonly [string, string])[] = [
  ['subir min', 'minimo poco min minimum little'],
  ['medio bote', 'medio mitad bote pozo half pot'],
  ['subir bote', 'bote pozo pot'],
  ['2x', 'doblar doble duplicar double'],
  ['3x', 'triple triplicar'],
];

function sized(size: string, view: View): number | null {
  const read = readSizedRaise(size, view);
  return read?.kind === 'move' && read.move.kind === 'raise' ? read.move.to : null;
}

export function cues(move: Move, view: View): string {
  if (move.kind === 'call') return `${CUES.call} ${view.choices?.call ?? ''}`;
  if (move.kind !== 'raise') return CUES[move.kind];
  const sizes = USUAL_SIZES.filter(([size]) => sized(size, view) === move.to);
  return [CUES.raise, move.to - view.bet, ...sizes.map(([, words]) => words)].join(' ');
}

/** Raises to or by each amount that is named, or else of the usual sizes. */
export function candidates(legal: readonly Move[], words: readonly string[], view: View): Move[] {
  const { least = 1, most = 0 } = view.choices?.raise ?? {};
  const isAllowed = (to: number | null): to is number => to !== null && to >= least && to <= most;
  const amounts = words.flatMap((word) => parseWholeNumber(word) ?? []);
  const named = amounts.flatMap((amount) => [amount, view.bet + amount]).filter(isAllowed);
  const usual = USUAL_SIZES.map(([size]) => sized(size, view)).filter(isAllowed);
  const totals = [...new Set(named.length > 0 ? named : usual)];
  return [
    ...legal.filter(({ kind }) => kind !== 'raise'),
    ...totals.map((to): Move => ({ kind: 'raise', to })),
  ];
}
