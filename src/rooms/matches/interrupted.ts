import { Refusal } from '../../base/refusal.js';
import { findGame } from '../../games/catalogue.js';
import type { Game } from '../../games/engine/game.js';
import { advance, recorded } from '../../games/engine/position.js';
import { replay } from '../../games/engine/replay.js';
import type { Entrant, Outcome } from '../../games/engine/rules.js';
import type { Records } from './records.js';

export interface Concluded {
  readonly game: Game;
  readonly entrants: readonly Entrant[];
  readonly outcome: Outcome;
}

/**
 * Finishes the record of a match of one seat that the server stopped in, as if its player had left
 * at its last input. Null if the record does not replay to an end.
 */
export function leaveInterrupted(records: Records, id: number, now: number): Concluded | null {
  const record = records.soFar(id);
  const game = record && findGame(record.game, record.version);
  const replayed = record && game && replay(record, game);
  if (!game || !replayed?.ok) return null;
  const { last } = replayed;
  const leave = { kind: 'leave', seat: 0 } as const;
  const final = advance(game, last, leave, last.at);
  if (final instanceof Refusal) return null;
  const outcome = game.rules.outcome(final.state);
  if (!outcome) return null;
  records.append(id, final.inputs, recorded(game, last, leave, last.at));
  records.finish(id, outcome, now);
  return { game, entrants: final.entrants, outcome };
}
