import type { CasinoGame } from '../../../../src/games/casino/casino-game.js';
import type { Rng } from '../../../../src/games/engine/rng.js';
import { casinoModule } from '../../../support/games/casino.js';
import { transcripts } from '../../../support/games/wire.js';

/** All that the player and a watcher are sent. A step is a typed line, or milliseconds. */
export function sentDuring(
  game: CasinoGame,
  option: string | null,
  rng: Rng,
  steps: readonly (string | number)[],
) {
  const script = steps.map((step) => (typeof step === 'number' ? step : ([0, step] as const)));
  return transcripts({ game, module: casinoModule(game, { option }), seats: 1, rng, script });
}
