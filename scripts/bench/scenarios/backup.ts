import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SECOND } from '../../../src/base/duration.js';
import { DATABASE_FILE } from '../../../src/mud/store/home-copy.js';
import { createCharacter, logIn, NAME_PREFIX } from '../characters.js';
import { fullBoard, MOST_MOVES, openDuels, QUICK_WIN } from '../duel.js';
import { fillToSize } from '../fill.js';
import type { Lab } from '../lab.js';
import { paced } from '../loads.js';
import { afterWarmUp, type Figure, type Scenario } from '../scenario.js';
import type { Server } from '../server.js';
import { median } from '../statistics.js';

const MEGABYTES = 500;
const BYTES = MEGABYTES * 1e6;
const FOUNDERS = 2;
const SEATED = 20;
const LOOKERS = 20;
const PACE = { everyMs: 100, times: 1 };
/** What is left to do after the copy counts too. */
const AFTERMATH_MS = 1000;
const BUDGET_MS = 50;
const OF_RELEASE_1 = 1 / 20;
/** A copy is packed tighter than its home, but not by this much. */
const LEAST_COPIED = 0.8;

/** Looks and plays until told to stop. Gives the longest wait for an answer to either. */
async function longestWait(server: Server, isOver: () => boolean): Promise<number> {
  const [seated, lookers] = [server.clients.slice(0, SEATED), server.clients.slice(SEATED)];
  const waits: number[] = [];
  const look = async (): Promise<void> => {
    while (!isOver())
      waits.push(...(await paced(lookers, PACE, (client) => client.time('mirar', NAME_PREFIX))));
  };
  const play = async (): Promise<void> => {
    while (!isOver()) {
      const duels = await openDuels(seated, fullBoard);
      const pace = { ...PACE, times: MOST_MOVES };
      waits.push(...(await paced(duels, pace, (duel) => duel.move())));
    }
  };
  await Promise.all([look(), play()]);
  return waits.reduce((one, other) => Math.max(one, other));
}

export const backup: Scenario = {
  name: 'backup',
  title: `${SEATED} play and ${LOOKERS} look while a home of ${MEGABYTES} MB is backed up; the floor is a budget`,
  async run(lab: Lab): Promise<Figure[]> {
    const home = lab.home();
    const founder = lab.palenque(home);
    for (const duel of await openDuels(await founder.connect(FOUNDERS), () => QUICK_WIN))
      await duel.playOut();
    await founder.end();
    fillToSize(home, BYTES);
    const server = lab.palenque(home, (client, index) =>
      (index < FOUNDERS ? logIn : createCharacter)(client, index),
    );
    await server.connect(SEATED + LOOKERS);
    const copy = join(home, 'copy');
    const rounds = await afterWarmUp(async () => {
      const start = performance.now();
      let end = Infinity;
      const [wait] = await Promise.all([
        longestWait(server, () => performance.now() > end + AFTERMATH_MS),
        lab.command(server, 'backup', copy).then(() => (end = performance.now())),
      ]);
      const { size } = statSync(join(copy, DATABASE_FILE));
      if (size < BYTES * LEAST_COPIED) throw new Error(`The backup has only ${size} bytes.`);
      rmSync(copy, { recursive: true });
      return { wait, ms: end - start };
    });
    const seconds = (median(rounds.map(({ ms }) => ms)) / SECOND).toFixed(1);
    return [
      {
        label: 'Longest wait, ms',
        rounds: rounds.map(({ wait }) => ({ palenque: wait, floor: BUDGET_MS })),
        ofRelease1: OF_RELEASE_1,
        note: `a backup took ${seconds} s`,
      },
    ];
  },
};
