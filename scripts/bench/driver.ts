// The process that runs one scenario on one build, when `sides.ts` gives it the turn.
import { once } from 'node:events';
import { constants } from 'node:os';
import { MINUTE } from '../../src/base/duration.js';
import { allScenarios } from './catalogue.js';
import { Lab } from './lab.js';
import { betweenRounds } from './scenario.js';
import type { Order, Result } from './sides.js';

const TIME_LIMIT_MS = 10 * MINUTE;
/** A shell reports death by a signal as this plus its number. */
const SIGNALLED = 128;

// Unlike a signal's default action, `exit` lets the lab clear up.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(SIGNALLED + constants.signals[signal]));
}
process.on('disconnect', () => process.exit());

let hasTurn = false;

async function awaitTurn(): Promise<Order> {
  const [order] = (await once(process, 'message')) as [Order];
  hasTurn = true;
  return order;
}

function endTurn(result: Result | null): void {
  hasTurn = false;
  process.send?.({ result });
}

const order = await awaitTurn();
const scenario = allScenarios(order.heapMinutes).find(({ name }) => name === order.scenario);
if (!scenario) throw new RangeError(`No scenario is named ${order.scenario}.`);
const lab = new Lab(order.folder);
if (order.sides > 1) {
  betweenRounds(() =>
    lab.whileFrozen(async () => {
      endTurn(null);
      await awaitTurn();
    }),
  );
}
const limitMs = order.sides * (TIME_LIMIT_MS + (scenario.lastsMs ?? 0));
const result = await lab.run(() => scenario.run(lab), limitMs).catch(String);
// A failure can come in the other side's turn.
if (!(hasTurn as boolean)) await awaitTurn();
endTurn(result);
