import { between } from '../../games/engine/rng.js';
import type { BotLevel, Wait } from '../../games/engine/rules.js';
import { stream } from '../../games/engine/seed.js';
import type { Setting } from '../../mud/config/part.js';
import type { MatchRules } from './config.js';
import type { Match } from './match.js';

/** Keeps the streams of bots that are asked at the same input apart. */
const SEATS_PER_INPUT = 4096;

/** Plays the seats that bots hold. A bot sees its seat's view, as a player does. */
export class Bots {
  constructor(private readonly rules: Setting<MatchRules>) {}

  takeTurn(match: Match, wait: Wait): void {
    const { seat, turn, ms } = wait;
    const { bot } = match.plan.game;
    const { seed, inputs, entrants } = match.position;
    const level: BotLevel = entrants[seat]?.bot ?? 'normal';
    const rng = stream(seed, 'bot', (inputs * SEATS_PER_INPUT + seat) % 2 ** 32);
    // Spread out, so that a ring full of bots does not think all in one turn of the event loop.
    const available = ms ?? match.untilWake();
    const longest = Math.floor(Math.min(this.rules().botDelay, available / 2));
    const delay =
      bot.delay?.(match.stage.view(seat), level, rng) ?? between(rng, longest >> 1, longest);
    match.time.at(match.time.now + delay, 'bot', () => {
      if (match.clocks.turnOf(seat) !== turn) return;
      const move = bot.choose(match.stage.view(seat), level, rng);
      if (move !== null) match.move(seat, move);
    });
  }
}
