import { itemAt } from '../../../src/base/lists.js';
import { NAME_PREFIX, logIn, nameOf } from '../characters.js';
import { type Client, lineOf, sizeOf } from '../client.js';
import { QUICK_WIN, openDuels } from '../duel.js';
import { fill } from '../fill.js';
import type { Lab } from '../lab.js';
import { paced } from '../loads.js';
import { type Figure, type Scenario, afterWarmUp, figureOf } from '../scenario.js';
import type { Server } from '../server.js';
import { median, quantile } from '../statistics.js';
import { untrustedAddress } from './flood.js';

const POPULATION = { accounts: 10_000, matches: 100_000, letters: 0 };
const ONLINE = 2000;
const OTHERS = 200;
const PESTS = 20;
const LOOKS = { everyMs: 200, times: 15 };
/** Long enough for the pests to spend their burst of commands. */
const ONSET = { ...LOOKS, times: 5 };
const TARGET = 2;

/** Nobody falls before the ring begins to hurt, so it is as long as a fight of twenty can be. */
const LONG_FIGHT = POPULATION.matches + 1;
const SHORT_FIGHT = LONG_FIGHT + 1;
const ORGANISE = 'organizar desafio jugadores=20 ring=anduar mod=pvs:100000';
const FAST_CLOCK = { clock: { speed: 50 } };

/** Each line, with a word that a refusal would lack. A pest repeats one of these. */
const LOOPS: readonly (readonly (readonly [line: string, marker: string])[])[] = [
  [[`repeticion ${LONG_FIGHT}`, 'Paso 0']],
  [
    [`repeticion ${SHORT_FIGHT}`, 'Paso 0'],
    ['fin', 'Paso'],
  ],
  [[`exportar ${LONG_FIGHT}`, 'seedHash']],
  [[`exportar ${SHORT_FIGHT}`, 'seedHash']],
  [['quien', 'personas']],
  [['ayuda', 'mesas']],
  [['historial', 'Cuatro en raya']],
  [['ranking cuatroenraya', NAME_PREFIX]],
];

async function populated(lab: Lab): Promise<Server> {
  const home = lab.home(FAST_CLOCK);
  const founder = lab.palenque(home);
  for (const duel of await openDuels(await founder.connect(2), () => QUICK_WIN))
    await duel.playOut();
  await founder.end();
  fill(home, POPULATION);
  const server = lab.palenque(home, logIn);
  const fighter = itemAt(await server.connect(1), 0);
  await lab.exec(server, `rango ${nameOf(0)} inmortal`);
  for (const lines of [[ORGANISE, 'rellenar', 'entrar'], ['practicar']]) {
    const over = fighter.expect('de vuelta');
    for (const line of lines) fighter.send(lineOf(line));
    await over;
    await server.quiet();
  }
  return server;
}

/** Sends each line as soon as the last is answered, and gives how many were. */
async function pester(client: Client, index: number, goesOn: () => boolean): Promise<number> {
  let answered = 0;
  while (goesOn()) {
    for (const [line, marker] of itemAt(LOOPS, index % LOOPS.length)) {
      await client.time(line, marker);
      answered++;
    }
  }
  return answered;
}

function look(others: readonly Client[], pace: typeof LOOKS): Promise<number[]> {
  return paced(others, pace, (client) => client.time('mirar', NAME_PREFIX));
}

export const dear: Scenario = {
  name: 'dear',
  title: `${OTHERS} players look while ${PESTS} loop over the dearest commands; the floor is without them`,
  async run(lab: Lab): Promise<Figure[]> {
    const server = await populated(lab);
    const record = await server.client(0).ask(lineOf(`exportar ${LONG_FIGHT}`));
    sizeOf(record, 'seedHash');
    const others = await server.connect(OTHERS);
    await server.connect(ONLINE - OTHERS);
    const pests = await server.connect(PESTS, untrustedAddress);
    let answered = 0;
    const rounds = await afterWarmUp(async () => {
      const calm = await look(others, LOOKS);
      let goesOn = true;
      const loops = pests.map((client, index) => pester(client, index, () => goesOn));
      const onset = await look(others, ONSET);
      const steady = await look(others, LOOKS);
      goesOn = false;
      for (const count of await Promise.all(loops)) answered += count;
      return { floor: { onset: calm, steady: calm }, palenque: { onset, steady } };
    });
    const inputs = String(record).split('{"at":').length - 1;
    return [
      figureOf('Median latency, ms', rounds, ({ steady }) => median(steady)),
      {
        ...figureOf('99th percentile, ms', rounds, ({ steady }) => quantile(steady, 0.99)),
        target: TARGET,
        note: `The long fight has ${inputs} inputs. The ${PESTS} got ${answered} answers.`,
      },
      figureOf('The same as it begins, ms', rounds, ({ onset }) => quantile(onset, 0.99)),
    ];
  },
};
