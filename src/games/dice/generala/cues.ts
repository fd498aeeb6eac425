// The words by which a sentence may point to dice to keep or a row to fill.

import { itemAt } from '../../../base/lists.js';
import { cuesIf, ROLL_CUES } from '../../kit/cues.js';
import { countOf } from '../../kit/dice.js';
import { facePlurals } from '../../kit/die-faces.js';
import { type Move, offers, type View } from './rules.js';
import { NUMBER_ROWS, remove } from './sheet.js';

const SCORE_CUES = 'anotar apuntar poner pongo marcar plantar casilla score write put mark';
const KEEP_CUES =
  'guardar quedar dejar apartar conservar mantener mantengo retener separar keep hold save';
const AGAIN_CUES = 'tirar relanzar repetir repito cambiar reroll roll';

export function cues(move: Move, view: View): string {
  const { dice, rolls } = view.hand;
  if (move.kind === 'score') {
    const face = NUMBER_ROWS.findIndex((row) => row === move.row) + 1;
    const points = offers(view).find(({ row }) => row === move.row)?.points ?? 0;
    const worth = points > 0 ? `${points} puntos points` : 'tachar sacrificar 0 scratch cross';
    return `${SCORE_CUES} ${worth} ${cuesIf(face > 0, `${face} ${facePlurals(face)}`)}`;
  }
  const { kept } = move;
  if (kept.length === 0) return rolls === 0 ? ROLL_CUES : `${AGAIN_CUES} todo nuevo all everything`;
  const whole = [...new Set(kept)].filter((face) => countOf(face, kept) === countOf(face, dice));
  const thrown = remove(dice, kept) ?? [];
  // Only a keep that splits no face can be named by plurals, or by what it throws.
  if (whole.length < new Set(kept).size) return KEEP_CUES;
  const isOneFace = whole.length === 1;
  return [
    KEEP_CUES,
    cuesIf(isOneFace && kept.length > 1, `${facePlurals(itemAt(kept, 0))} ${kept.length} iguales`),
    cuesIf(isOneFace && kept.length === 2, 'par pareja pair'),
    cuesIf(isOneFace && kept.length === 3, 'trio triple'),
    cuesIf(isOneFace && kept.length > 1, `${AGAIN_CUES} ${thrown.join(' ')}`),
  ].join(' ');
}
