import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt } from '../../../src/base/lists.js';
import type { BotLevel } from '../../../src/games/engine/rules.js';
import type { MatchState } from '../../../src/protocol/gmcp.js';
import { NAME_PREFIX, WANT_GMCP } from '../characters.js';
import { type Client, lineOf } from '../client.js';
import type { Lab } from '../lab.js';
import { paced } from '../loads.js';
import { afterWarmUp, type Figure, figureOf, type Scenario } from '../scenario.js';
import { quantile } from '../statistics.js';

const TABLES = 200;
const GAMES = ['ajedrez', 'reversi', 'cuatroenraya', 'damas'];
const OTHERS = 50;
const LOOKS = { everyMs: 200, times: 40 };
/** Far quicker than a person, so that most of the bots are thinking at any time. */
const THOUGHT_MS = 250;
const REPLY_BUDGET_MS = 3000;
const TARGET = 2;
const STATE = 'Palenque.Match.State ';
/** IAC SE, read as Latin-1. */
const FRAME_END = '\xff\xf0';
const END = 'Palenque.Match.End';

/** Plays a bot at one game after another, with any legal move. */
class Challenger {
  private state: MatchState | null = null;
  private unread = '';
  private moves = 0;

  constructor(
    private readonly client: Client,
    private readonly game: string,
    private readonly level: BotLevel,
  ) {
    client.send(WANT_GMCP);
  }

  /** Gives the milliseconds from each move to the bot's reply. */
  async playWhile(isWanted: () => boolean, headStartMs: number): Promise<number[]> {
    const replies: number[] = [];
    await sleep(headStartMs);
    while (isWanted()) {
      const legal = this.state?.legal ?? [];
      const move = legal.length > 0 ? itemAt(legal, this.moves++ % legal.length) : null;
      const sentAt = performance.now();
      this.client.send(lineOf(move === null ? `${this.game} bot ${this.level}` : `jugar ${move}`));
      await this.awaitTurn();
      if (move !== null && this.state !== null) replies.push(performance.now() - sentAt);
      await sleep(THOUGHT_MS);
    }
    return replies;
  }

  /** Until it is to move again, or the game is over. */
  private async awaitTurn(): Promise<void> {
    for (;;) {
      this.unread += (await this.client.expect('')).toString('latin1');
      const frames = this.unread.split(FRAME_END);
      this.unread = frames.pop() ?? '';
      if (frames.some((frame) => frame.includes(END))) return void (this.state = null);
      const json = frames.findLast((frame) => frame.includes(STATE))?.split(STATE)[1];
      if (json === undefined) continue;
      this.state = JSON.parse(json) as MatchState;
      if (this.state.legal.length > 0) return;
    }
  }
}

interface Latencies {
  readonly looks: number[];
  readonly replies: number[];
}

/** A server with its players, whose looks can be timed in calm or while the games go on. */
async function openGames(
  lab: Lab,
  level: BotLevel,
): Promise<{ look(): Promise<number[]>; play(): Promise<Latencies> }> {
  const clients = await lab.palenque().connect(OTHERS + TABLES);
  const look = (): Promise<number[]> =>
    paced(clients.slice(0, OTHERS), LOOKS, (client) => client.time('mirar', NAME_PREFIX));
  const challengers = clients
    .slice(OTHERS)
    .map((client, index) => new Challenger(client, itemAt(GAMES, index % GAMES.length), level));
  const play = async (): Promise<Latencies> => {
    let isWanted = true;
    const [looks, ...replies] = await Promise.all([
      look().finally(() => (isWanted = false)),
      ...challengers.map((each, index) => each.playWhile(() => isWanted, (index / TABLES) * 1000)),
    ]);
    return { looks, replies: replies.flat() };
  };
  return { look, play };
}

export const bots: Scenario = {
  name: 'bots',
  title: `${OTHERS} players look while ${TABLES} play hard bots; the floor is calm, or a budget`,
  async run(lab: Lab): Promise<Figure[]> {
    const [hard, easy] = [await openGames(lab, 'dificil'), await openGames(lab, 'facil')];
    const rounds = await afterWarmUp(async () => ({
      floor: { looks: await hard.look(), replies: [REPLY_BUDGET_MS] },
      palenque: await hard.play(),
      easy: await easy.play(),
    }));
    const besideEasy = rounds.map(({ palenque, easy: floor }) => ({ palenque, floor }));
    return [
      {
        ...figureOf('Replies, 99th percentile, ms', rounds, ({ replies }) =>
          quantile(replies, 0.99),
        ),
        target: 1,
      },
      {
        ...figureOf('Looks, median, ms', rounds, ({ looks }) => quantile(looks, 0.5)),
        target: TARGET,
      },
      {
        ...figureOf('Looks, 99th percentile, ms', rounds, ({ looks }) => quantile(looks, 0.99)),
        target: TARGET,
      },
      // The games' own moves and commits hold looks up too. This is what the searches add to them.
      {
        ...figureOf('The same, against easy bots', besideEasy, ({ looks }) =>
          quantile(looks, 0.99),
        ),
        target: TARGET,
      },
    ];
  },
};
