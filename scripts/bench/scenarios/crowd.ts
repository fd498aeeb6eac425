import { NAME_PREFIX } from '../characters.js';
import { describeSyncTime } from '../disk.js';
import { type Duel, fullBoard, openDuels } from '../duel.js';
import type { Lab } from '../lab.js';
import { paced } from '../loads.js';
import { type Figure, type Scenario, afterWarmUp } from '../scenario.js';
import type { Server } from '../server.js';
import { median, quantile } from '../statistics.js';

const CONNECTIONS = 10_000;
const TABLES = 2000;
const SEATED_AT_ONCE = 500;
/** Both make a round of ten seconds. A game's 42 moves last for the warm-up and seven rounds. */
const COMMANDS = { everyMs: 5000, times: 2 };
const MOVES = { everyMs: 2000, times: 5 };
const ROUND_MS = COMMANDS.everyMs * COMMANDS.times;
const BUDGET_MS = 50;
const BUDGET_KB = 25;
const OF_RELEASE_1 = { cpu: 0.7, slowest: 0.5 };
const KB = 1024;
const PERCENT = 100;
/** One core's microseconds in a millisecond, over a hundred. */
const MICROS_PER_PERCENT = 10;

async function seatPlayers(server: Server): Promise<Duel[]> {
  const duels: Duel[] = [];
  while (duels.length < TABLES)
    duels.push(...(await openDuels(await server.connect(SEATED_AT_ONCE), fullBoard)));
  return duels;
}

export const crowd: Scenario = {
  name: 'crowd',
  title: `${CONNECTIONS} connections and ${TABLES} tables at a steady pace; the floor is a budget`,
  async run(lab: Lab): Promise<Figure[]> {
    const home = lab.home();
    const server = lab.palenque(home);
    const empty = await server.memoryUsage();
    const duels = await seatPlayers(server);
    const strollers = new Set(await server.connect(CONNECTIONS - 2 * TABLES));
    const rounds = await afterWarmUp(async () => {
      let latencies: number[] = [];
      const cpu = await server.cpuFor(async () => {
        const commands = paced(server.clients, COMMANDS, (client) =>
          strollers.has(client) ? client.time('mirar', NAME_PREFIX) : client.time('saldo', 'oro'),
        );
        const moves = paced(duels, MOVES, (duel) => duel.move());
        latencies = (await Promise.all([commands, moves])).flat();
      });
      return { latencies, cpu, resident: (await server.memoryInUse()).rss - empty.rss };
    });
    const against = (
      floor: number,
      read: (round: (typeof rounds)[number]) => number,
    ): Figure['rounds'] => rounds.map((round) => ({ palenque: read(round), floor }));
    const all = rounds.flatMap(({ latencies }) => latencies);
    const inTime = (PERCENT * all.filter((ms) => ms <= BUDGET_MS).length) / all.length;
    return [
      {
        label: 'CPU, % of a core',
        rounds: against(PERCENT, ({ cpu }) => cpu / ROUND_MS / MICROS_PER_PERCENT),
        ofRelease1: OF_RELEASE_1.cpu,
      },
      {
        label: 'Median latency, ms',
        rounds: against(BUDGET_MS, ({ latencies }) => median(latencies)),
      },
      {
        label: '99th percentile, ms',
        rounds: against(BUDGET_MS, ({ latencies }) => quantile(latencies, 0.99)),
        target: 1,
        note: describeSyncTime(home),
      },
      {
        label: 'The same, rounds pooled',
        rounds: [{ palenque: quantile(all, 0.99), floor: BUDGET_MS }],
        ofRelease1: OF_RELEASE_1.slowest,
        note: `${inTime.toFixed(2)}% of all answers came within ${BUDGET_MS} ms`,
      },
      {
        label: 'Resident per connection, KB',
        rounds: against(BUDGET_KB, ({ resident }) => resident / CONNECTIONS / KB),
        target: 1,
      },
    ];
  },
};
