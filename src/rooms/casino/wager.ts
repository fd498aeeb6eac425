import { type Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text, verbatim } from '../../base/text/message.js';
import type { Game } from '../../games/engine/game.js';
import type { Sum } from '../../mud/economy/ledger.js';
import { nameOf } from '../tables/catalogue.js';
import { namesFor } from '../tables/game-commands.js';
import type { HouseGame } from './config.js';

/** All that a player decides before a round. */
export interface Wager {
  readonly gameId: string;
  readonly stake: Sum;
  readonly option: string | null;
}

/** The game's command, in the language of whoever reads it. */
export function commandOf(entry: Pick<HouseGame, 'module'> & { readonly game: Game }): Text {
  const { es, en } = namesFor(entry);
  return verbatim({ es: es[0], en: en[0] });
}

export function whyClosed(entry: HouseGame): Refusal | null {
  if (entry.module.enabled) return null;
  return refuse('wrong-state', 'casino.disabled', { game: nameOf(entry) });
}

const HUNDREDTHS_OF_A_PERCENT = 10_000;
const HUNDREDTHS = 100;

/** A share from 0 to 1, as "97,3 %". */
export function percentage(share: number): Text {
  return msg('casino.percent', { value: Math.round(share * HUNDREDTHS_OF_A_PERCENT) / HUNDREDTHS });
}

// What players type besides commands, folded, in every language.
export const LEAVING_WORDS = ['salir', 'leave', 'exit'];
export const REMOVAL_WORDS = ['quitar', 'no', 'off', 'remove'];

export const CROUPIER_WORDS = ['crupier', 'croupier', 'dealer'];
