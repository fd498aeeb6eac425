import { type Refusal, refuse } from '../../base/refusal.js';
import type { Player } from '../accounts/player.js';
import type { Preference } from '../accounts/preferences.js';
import { type Term, isRunning, termLeft } from './term.js';

/** Set by staff. Saved with the character, so that reconnecting does not lift it. */
export const SILENCE: Preference<Term | null> = { key: 'silence', fallback: null };

export function silenced(player: Player, now: number): Refusal | null {
  const term = player.preference(SILENCE);
  if (!term || !isRunning(term, now)) return null;
  return refuse('not-allowed', 'chat.silenced', { term: termLeft(term, now) });
}
