import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { DATABASE_FILE } from '../../../src/mud/store/home-copy.js';
import { NAME_PREFIX, logIn } from '../characters.js';
import { QUICK_WIN, openDuels } from '../duel.js';
import { type Population, fill } from '../fill.js';
import type { Lab } from '../lab.js';
import { type Figure, ROUNDS, type Scenario, figureOf, inRounds } from '../scenario.js';
import type { Server } from '../server.js';

const LARGE = { accounts: 100_000, matches: 1_000_000, letters: 1_000_000 };
const SMALL = {
  accounts: LARGE.accounts / 10,
  matches: LARGE.matches / 10,
  letters: LARGE.letters / 10,
};
const VISITORS = 200;
const REPEATS = 3;
const TARGET = 1.5;

/** Each with a word that a refusal or an empty list would lack. */
const QUERIES = [
  { line: 'saldo', marker: 'oro' },
  { line: 'historial', marker: 'Cuatro en raya' },
  { line: 'ranking cuatroenraya', marker: NAME_PREFIX },
  { line: 'correo', marker: 'Nueva' },
  { line: 'amigos', marker: NAME_PREFIX },
];

interface Populated {
  readonly home: string;
  readonly server: Server;
}

async function populated(lab: Lab, population: Population): Promise<Populated> {
  const home = lab.home();
  const founder = lab.palenque(home);
  for (const duel of await openDuels(await founder.connect(2), () => QUICK_WIN))
    await duel.playOut();
  await founder.end();
  fill(home, population);
  // Visitors come from all over the table, and none comes twice.
  const stride = Math.floor(population.accounts / (VISITORS * (ROUNDS + 1)));
  return { home, server: lab.palenque(home, (client, index) => logIn(client, index * stride)) };
}

/** The CPU for each kind of work, in microseconds. */
async function visit({ home, server }: Populated): Promise<Map<string, number>> {
  // Some systems drop idle pages from their cache, and a round would then measure the disk.
  await finished(createReadStream(join(home, DATABASE_FILE)).resume());
  const costs = new Map<string, number>();
  costs.set('login', (await server.cpuFor(() => server.connect(VISITORS))) / VISITORS);
  for (const { line, marker } of QUERIES) {
    const cpu = await server.cpuFor(async () => {
      for (let count = 0; count < REPEATS; count++)
        await Promise.all(server.clients.map((client) => client.time(line, marker)));
    });
    costs.set(line, cpu / (VISITORS * REPEATS));
  }
  const duels = await openDuels(server.clients, () => QUICK_WIN);
  await Promise.all(duels.map((duel) => duel.playToTheBrink()));
  const cpu = await server.cpuFor(() => Promise.all(duels.map((duel) => duel.move())));
  costs.set('settlement', cpu / duels.length);
  await Promise.all(server.clients.map((client) => client.quit()));
  server.disconnect();
  return costs;
}

export const scale: Scenario = {
  name: 'scale',
  title: `CPU with ${LARGE.accounts} accounts, ${LARGE.letters} letters and ${LARGE.matches} matches; the floor has a tenth`,
  async run(lab: Lab): Promise<Figure[]> {
    const servers = { palenque: await populated(lab, LARGE), floor: await populated(lab, SMALL) };
    const rounds = await inRounds(servers, visit);
    return ['login', ...QUERIES.map(({ line }) => line), 'settlement'].map((work) => ({
      ...figureOf(`${work}, µs`, rounds, (costs) => costs.get(work) ?? NaN),
      target: TARGET,
    }));
  },
};
