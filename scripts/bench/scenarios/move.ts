import { lineOf } from '../client.js';
import { cpuPerReply } from '../compare.js';
import { fullBoard, MOST_MOVES, openDuels } from '../duel.js';
import type { Lab } from '../lab.js';
import { afterWarmUp, type Figure, type Scenario } from '../scenario.js';
import type { Server } from '../server.js';

const TABLES = 250;
const TARGET = 10;

/** Opening the tables and settling them are left out. */
async function cpuPerMove(server: Server): Promise<number> {
  const duels = await openDuels(server.clients, fullBoard);
  const cpu = await server.cpuFor(() => Promise.all(duels.map((duel) => duel.playToTheBrink())));
  await Promise.all(duels.map((duel) => duel.move()));
  await server.quiet();
  return cpu / (TABLES * (MOST_MOVES - 1));
}

export const move: Scenario = {
  name: 'move',
  title: `${TABLES} tables of Four in a Row, flat out; the floor is a reply as long as mirar's`,
  async run(lab: Lab): Promise<Figure[]> {
    const palenque = lab.palenque();
    await palenque.connect(2 * TABLES);
    const { length: answer } = await palenque.client(0).ask(lineOf('mirar'));
    const floor = lab.floor({ answer, broadcast: 0 });
    await floor.connect(2 * TABLES);
    const rounds = await afterWarmUp(async () => ({
      palenque: await cpuPerMove(palenque),
      floor: await cpuPerReply(floor),
    }));
    return [{ label: 'CPU per move, µs', rounds, target: TARGET }];
  },
};
