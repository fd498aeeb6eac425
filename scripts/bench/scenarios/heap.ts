import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../../src/base/duration.js';
import { QUICK_WIN, openDuels } from '../duel.js';
import type { Lab } from '../lab.js';
import type { Figure, Scenario } from '../scenario.js';
import type { Server } from '../server.js';

const PARTY = 20;
const EVERY_MS = 1000;
/** Code is compiled and caches fill during this share of the time. */
const WARM_UP = 0.2;
/** No growth: the heap ends within 3% of where it stood after the warm-up. */
const TARGET = 1.03;
const MB = 1024 * 1024;

/** New characters arrive, play a staked match and leave. Gives how many. */
async function churn(server: Server, ms: number): Promise<number> {
  const end = performance.now() + ms;
  let players = 0;
  for (; performance.now() < end; players += PARTY) {
    const pause = sleep(EVERY_MS);
    const party = await server.connect(PARTY);
    const duels = await openDuels(party, () => QUICK_WIN);
    await Promise.all(duels.map((duel) => duel.playOut()));
    // Half log out, and half lose their link.
    await Promise.all(party.slice(PARTY / 2).map((client) => client.quit()));
    server.disconnect();
    await pause;
  }
  return players;
}

export function heap(minutes: number): Scenario {
  const lastsMs = minutes * MINUTE;
  return {
    name: 'heap',
    title: `players and matches come and go for ${minutes} min; the floor is the heap a fifth of the way in`,
    lastsMs,
    async run(lab: Lab): Promise<Figure[]> {
      const server = lab.palenque();
      await churn(server, lastsMs * WARM_UP);
      const before = await server.memoryUsage();
      const players = await churn(server, lastsMs * (1 - WARM_UP));
      const after = await server.memoryUsage();
      return [
        {
          label: 'Heap, MB',
          rounds: [{ palenque: after.heapUsed / MB, floor: before.heapUsed / MB }],
          target: TARGET,
          note: `${after.heapUsed - before.heapUsed} bytes more after ${players} players and ${players / 2} matches`,
        },
      ];
    },
  };
}
