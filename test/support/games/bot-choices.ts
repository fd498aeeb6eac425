import { range } from '../../../src/base/lists.js';
import type { Game } from '../../../src/games/engine/game.js';
import type { BotLevel, Seat } from '../../../src/games/engine/rules.js';
import { seededRng } from './rng.js';

/** All that a game's bot plays from a position over several seeds, as typed and sorted. */
export function choicesOf({ bot, notation }: Game, seeds = 20) {
  return (table: { view(seat: Seat): unknown }, seat: Seat, level: BotLevel): string[] => {
    const view = table.view(seat);
    const moves = range(seeds).flatMap((seed) => bot.choose(view, level, seededRng(seed)) ?? []);
    return [...new Set(moves.map((move) => notation.print(move, view, { names: [] })))].sort();
  };
}
