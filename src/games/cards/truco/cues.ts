// The words by which a sentence may point to a card or a call.

import { placeCues, sizeCues, spanishCardCues } from '../../kit/cues.js';
import type { Word } from './calls.js';
import { holds, powerOf } from './cards.js';
import { held, type Move, type View } from './table.js';

const RAISE = 'subir redoblar mas raise';
const CALL_CUES: Partial<Record<Word, string>> = {
  quiero: 'quiero aceptar si dale venga veo banco obvio accept yes sure bring',
  'no-quiero': 'no ni paso rechazar achico no:quiero no:acepto decline nope pass no:want',
  envido: 'tanto',
  retruco: `${RAISE} truco`,
  'vale-cuatro': `${RAISE} 4`,
  mazo: 'retirar rindo abandono baraja fold quit',
};

export function cues(move: Move, view: View): string {
  if (move.kind !== 'play') return CALL_CUES[move.word] ?? '';
  const cards = held(view);
  const place = cards.findIndex((card) => holds([card], move.card));
  return [
    spanishCardCues(move.card),
    placeCues(place, cards.length),
    sizeCues(powerOf(move.card), cards.map(powerOf)),
  ].join(' ');
}
