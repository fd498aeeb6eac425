import { prizeOf } from '../../../../src/base/fraction.js';
import { crash } from '../../../../src/games/casino/crash/index.js';
import type { Options } from '../../../../src/games/casino/crash/options.js';
import { MEASURED_STAKES, type Measurement, casinoModule } from '../../../support/games/casino.js';
import { stackedRng } from '../../../support/games/rng.js';
import { TICKETS, flyUntil, ticketRng } from './flights.js';

const TARGETS = ['manual', '1.01', '1.25', '1.5', '2', '3.33', '10', '100'];

function prizeWith(ticket: number, options: Options): number {
  const { rules, bot } = crash;
  const { state } = rules.start(options, [], ticketRng(ticket));
  const ms = bot.delay!(rules.view(state, 0), 'dificil', stackedRng())!;
  return prizeOf(options.stake, rules.outcome(flyUntil(state, ms, 'move'))!.multiplier!);
}

/** The lower the ticket, the longer the flight, so bisection counts the tickets that are paid. */
function exactReturn(options: Options): number {
  let [paid, lost] = [0, TICKETS];
  while (lost - paid > 1) {
    const middle = Math.floor((paid + lost) / 2);
    if (prizeWith(middle, options) > 0) paid = middle;
    else lost = middle;
  }
  return ((lost / TICKETS) * prizeWith(paid, options)) / options.stake;
}

export function measure(): Measurement[] {
  return TARGETS.flatMap((option) =>
    MEASURED_STAKES.map((stake) => {
      const { options } = casinoModule(crash, { option, stake });
      const [shown, measured] = [crash.expectedReturn(options), exactReturn(options)];
      return { option: `${option}, stake ${stake}`, shown, measured, standardError: null };
    }),
  );
}
