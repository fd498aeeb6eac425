import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt, range } from '../../../src/base/lists.js';
import { NAME_PREFIX, nameOf } from '../characters.js';
import { type Client, lineOf, sizeOf } from '../client.js';
import type { Lab } from '../lab.js';
import type { Figure, Scenario } from '../scenario.js';
import type { Server, Turn } from '../server.js';

const CROWD = 200;
const FEW = 20;
const BUDGET_MS = 50;
const MOST_GROWTH = 15;
const ROUNDS = 7;
const MOST_ROUNDS_TO_MEET = 15;
const ROUND_MS = 2000;
const WAYS = ['sur', 'este', 'sur', 'oeste', 'norte', 'este', 'norte', 'oeste'];
const SETTLE_MS = 200;
/** With so many pvs nobody falls, so that every round has the whole crowd. */
const ORGANISE = 'organizar desafio ring=anduar mod=pvs:100000';
const SKILLS = ['tajo', 'demoler', 'embestir', 'bloquear', 'furia'];
const ANY_NAME = new RegExp(`${NAME_PREFIX}[a-j]+`);
/** A fighter's prompt names their rival only while they share a room. */
const IN_A_FIGHT = new RegExp(`Pes: .*, ${ANY_NAME.source}: `);

async function everyone(server: Server, line: (index: number) => string): Promise<string[]> {
  const answers = server.clients.map((client, index) => client.ask(lineOf(line(index))));
  const texts = (await Promise.all(answers)).map(String);
  await server.quiet();
  return texts;
}

async function openOmiq(lab: Lab, fighters: number): Promise<Server> {
  const server = lab.palenque();
  await server.connect(fighters);
  await lab.exec(server, `rango ${nameOf(0)} inmortal`);
  const organiser = server.client(0);
  sizeOf(await organiser.ask(lineOf(ORGANISE)), 'inscribirse 1');
  await server.quiet();
  await everyone(server, () => 'inscribirse 1');
  await organiser.ask(lineOf('empezar 1'));
  await server.quiet();
  await everyone(server, () => 'entrar');
  return server;
}

/** Goes for the nearest rival or, seeing none, tries a way. True once the client is fighting. */
async function seekFight(client: Client, way: string): Promise<boolean> {
  const seen = String(await client.ask(lineOf('mirar')));
  if (IN_A_FIGHT.test(seen)) return true;
  const rival = ANY_NAME.exec(seen)?.[0];
  await client.ask(lineOf(rival ? `matar ${rival}` : way));
  return false;
}

async function pairUp({ clients }: Server): Promise<void> {
  for (const round of range(MOST_ROUNDS_TO_MEET)) {
    const way = itemAt(WAYS, round % WAYS.length);
    const fighting = await Promise.all(clients.map((client) => seekFight(client, way)));
    if (fighting.every(Boolean)) return;
    await sleep(ROUND_MS);
  }
  throw new Error('Some fighters found no rival.');
}

async function nextRound({ clients }: Server): Promise<void> {
  const heard = await Promise.all(clients.map((client) => client.hear()));
  const idle = heard.find((text) => !IN_A_FIGHT.test(String(text)));
  if (idle) throw new Error(`Somebody was not fighting:\n${String(idle)}`);
}

async function fight(lab: Lab, fighters: number): Promise<Turn[]> {
  const server = await openOmiq(lab, fighters);
  await pairUp(server);
  const turns: Turn[] = [];
  for (const round of range(ROUNDS)) {
    await everyone(server, (index) => itemAt(SKILLS, (index + round) % SKILLS.length));
    await server.longestTurn();
    await nextRound(server);
    await sleep(SETTLE_MS);
    turns.push(await server.longestTurn());
  }
  server.stop();
  return turns;
}

export const omiq: Scenario = {
  name: 'omiq',
  title: `a round of ${CROWD} in anduar; the floor is a budget, or a round of ${FEW}`,
  async run(lab: Lab): Promise<Figure[]> {
    const crowd = await fight(lab, CROWD);
    const few = await fight(lab, FEW);
    return [
      {
        label: 'Server blocked, ms',
        rounds: crowd.map(({ ms }) => ({ palenque: ms, floor: BUDGET_MS })),
        target: 1,
      },
      {
        label: `CPU against ${FEW} fighters, ms`,
        rounds: crowd.map(({ cpuMs }, round) => ({
          palenque: cpuMs,
          floor: itemAt(few, round).cpuMs,
        })),
        target: MOST_GROWTH,
      },
    ];
  },
};
