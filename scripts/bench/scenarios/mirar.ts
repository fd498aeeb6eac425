import { NAME_PREFIX } from '../characters.js';
import { lineOf, sizeOf } from '../client.js';
import { compareWithFloor } from '../compare.js';
import type { Lab } from '../lab.js';
import { flatOut } from '../loads.js';
import type { Figure, Scenario } from '../scenario.js';

const PLAYERS = 500;
const TARGET = 1.5;
const LOOK = lineOf('mirar');

export const mirar: Scenario = {
  name: 'mirar',
  title: `${PLAYERS} players in one room, each looking again as soon as answered`,
  async run(lab: Lab): Promise<Figure[]> {
    const palenque = lab.palenque();
    await palenque.connect(PLAYERS);
    const sizes = { answer: sizeOf(await palenque.client(0).ask(LOOK), NAME_PREFIX), broadcast: 0 };
    return compareWithFloor(lab, { palenque, sizes, load: flatOut(LOOK), target: TARGET });
  },
};
