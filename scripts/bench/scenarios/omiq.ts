import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt, range } from '../../../src/base/lists.js';
import { NAME_PREFIX, nameOf, WANT_GMCP } from '../characters.js';
import { type Client, lineOf, LOOPBACK, sizeOf } from '../client.js';
import type { Lab } from '../lab.js';
import { afterWarmUp, type Figure, figureOf, type Scenario } from '../scenario.js';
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
/** Past it, the ring would hurt everyone. */
const TIME = '30m';
const THOUSAND = 1000;
/** Long enough for the first release to take every order and tell the round. */
const LONG_ROUND_MS = 6000;
/** After being frozen, the first release sends several rounds at once and would drop its readers. */
const MOST_UNREAD_BYTES = 2 ** 24;
const MOST_TRIES = 5;
const MOST_BYTES_GROWTH = 6;
const CPU_OF_RELEASE_1 = 0.3;
const STATE = 'Palenque.Match.State ';
/** How the state of someone who is still fighting ends. */
const STATE_END = '"scores":[]}}';
const MICROS_PER_MS = 1000;
const BYTES_PER_KB = 1024;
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

async function openOmiq(lab: Lab, fighters: number, roundMs: number): Promise<Server> {
  const server = lab.palenque(
    lab.home(
      { limits: { trusted: [LOOPBACK], 'unread-output-bytes': MOST_UNREAD_BYTES } },
      {
        'modules/ring/config.yml': { round: `${roundMs}ms` },
        'challenges/types.yml': { desafio: { time: TIME } },
      },
    ),
  );
  await server.connect(fighters);
  await lab.exec(server, `rango ${nameOf(0)} inmortal`);
  const organiser = server.client(0);
  sizeOf(await organiser.ask(lineOf(ORGANISE)), 'inscribirse 1');
  await server.quiet();
  await everyone(server, () => 'inscribirse 1');
  await organiser.ask(lineOf('empezar 1'));
  await server.quiet();
  await everyone(server, () => 'entrar');
  await pairUp(server, roundMs);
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

async function pairUp({ clients }: Server, roundMs: number): Promise<void> {
  for (const round of range(MOST_ROUNDS_TO_MEET)) {
    const way = itemAt(WAYS, round % WAYS.length);
    const fighting = await Promise.all(clients.map((client) => seekFight(client, way)));
    if (fighting.every(Boolean)) return;
    await sleep(roundMs);
  }
  throw new Error('Some fighters found no rival.');
}

async function nextRound({ clients }: Server): Promise<void> {
  const heard = await Promise.all(clients.map((client) => client.hear()));
  const idle = heard.find((text) => !IN_A_FIGHT.test(String(text)));
  if (idle) throw new Error(`Somebody was not fighting:\n${String(idle)}`);
}

async function fight(lab: Lab, fighters: number): Promise<Turn[]> {
  const server = await openOmiq(lab, fighters, ROUND_MS);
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

interface Cost {
  readonly cpuMs: number;
  readonly kb: number;
}

interface FighterState {
  readonly legal: readonly string[];
  readonly view: { readonly round: number };
}

async function nextState(client: Client): Promise<FighterState> {
  const text = String(await client.expect(STATE_END));
  const end = text.lastIndexOf(STATE_END) + STATE_END.length;
  return JSON.parse(text.slice(text.lastIndexOf(STATE, end) + STATE.length, end)) as FighterState;
}

/** Gives an order and hears the round. False if the round came first. */
async function order(
  client: Client,
  { legal, view }: FighterState,
  index: number,
): Promise<boolean> {
  const skills = legal.filter((move) => SKILLS.some((skill) => move.startsWith(skill)));
  client.send(lineOf(skills[(index + view.round) % skills.length] ?? 'esperar'));
  if ((await nextState(client)).view.round !== view.round) return false;
  return (await nextState(client)).view.round === view.round + 1;
}

/** From one round's telling to the end of the next one's, with an order from everyone in between. */
async function orderAndFight(server: Server): Promise<Cost> {
  const { clients } = server;
  // A server that has been frozen first fights the rounds that it missed.
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await server.quiet();
    const states = await Promise.all(clients.map(nextState));
    const { delivered } = server;
    let inTime: boolean[] = [];
    const cpu = await server.cpuFor(async () => {
      inTime = await Promise.all(
        clients.map((client, index) => order(client, itemAt(states, index), index)),
      );
    });
    const kb = (server.delivered - delivered) / BYTES_PER_KB;
    if (inTime.every(Boolean)) return { cpuMs: cpu / MICROS_PER_MS, kb };
  }
  throw new Error('The server never took all the orders within one round.');
}

async function withGmcp(lab: Lab, fighters: number, roundMs: number): Promise<Server> {
  const server = await openOmiq(lab, fighters, roundMs);
  for (const client of server.clients) client.send(WANT_GMCP);
  return server;
}

export const thousand: Scenario = {
  name: 'thousand',
  title: `a round of ${THOUSAND} in anduar, with its orders and GMCP; the floor is a round of ${CROWD}`,
  async run(lab: Lab): Promise<Figure[]> {
    const measure = async (fighters: number, roundMs: number): Promise<Cost[]> => {
      const server = await withGmcp(lab, fighters, roundMs);
      const costs = await afterWarmUp(() => orderAndFight(server));
      server.stop();
      return costs;
    };
    const few = await measure(CROWD, ROUND_MS);
    const many = await measure(THOUSAND, LONG_ROUND_MS);
    const rounds = many.map((palenque, round) => ({ palenque, floor: itemAt(few, round) }));
    return [
      { ...figureOf('Sent, KB', rounds, ({ kb }) => kb), target: MOST_BYTES_GROWTH },
      { ...figureOf('CPU, ms', rounds, ({ cpuMs }) => cpuMs), ofRelease1: CPU_OF_RELEASE_1 },
    ];
  },
};
