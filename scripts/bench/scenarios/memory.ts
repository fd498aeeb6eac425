import type { Lab } from '../lab.js';
import { type Figure, type Scenario, figureOf, inRounds } from '../scenario.js';
import type { Server } from '../server.js';

const ADDED = 2000;
const KB = 1024;
/** Its connections are greeted and then stay silent, so any size of answer will do. */
const IDLE_FLOOR = { answer: KB, broadcast: 0 };

export const memory: Scenario = {
  name: 'memory',
  title: `each round, ${ADDED} more players log in and stay`,
  async run(lab: Lab): Promise<Figure[]> {
    const servers = { palenque: lab.palenque(), floor: lab.floor(IDLE_FLOOR) };
    // Growth counts from the empty server: one round's is less than the heap's own swings.
    const whenEmpty = new Map<Server, NodeJS.MemoryUsage>();
    const rounds = await inRounds(servers, async (server) => {
      const empty = whenEmpty.get(server) ?? (await server.memoryUsage());
      whenEmpty.set(server, empty);
      await server.connect(ADDED);
      const full = await server.memoryUsage();
      return (kind: 'rss' | 'heapUsed') => (full[kind] - empty[kind]) / server.clients.length / KB;
    });
    return [
      figureOf('Resident per connection, KB', rounds, (growth) => growth('rss')),
      figureOf('Heap per connection, KB', rounds, (growth) => growth('heapUsed')),
    ];
  },
};
