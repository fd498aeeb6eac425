import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { parse } from 'yaml';
import { contenderNamed, withStarted } from '../arena/contenders.js';
import { type ArenaPlan, dealFor, type PlayedGame, playGame } from '../arena/games.js';
import { type BotScore, scoresOf } from '../arena/scores.js';
import { itemAt } from '../base/lists.js';
import { cleanLine } from '../base/text/clean-line.js';
import { addPackage, games as offered } from '../offline/index.js';
import { causeOf, Failure } from './failure.js';
import { loadHomeGames } from './game-packages.js';
import { runningBots } from './running-bots.js';

export interface ArenaFlags {
  readonly games: number;
  readonly seed?: string;
  readonly option?: readonly string[];
  readonly moveTime: number;
  readonly json?: boolean;
  readonly home: string;
}

/** Where the line cannot be rewritten, as in a log. */
const PROGRESS_LINES = 10;

function optionsOf(written: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(
    written.map((each): [string, unknown] => {
      const [, key, value] = /^([^=]+)=(.+)$/.exec(each) ?? [];
      if (!key || !value) throw new Failure(`--option ${cleanLine(each)}: expected name=value.`);
      try {
        return [key, parse(value)];
      } catch (error) {
        throw new Failure(`--option ${cleanLine(each)}: ${causeOf(error)}`);
      }
    }),
  );
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function eloInWords({ elo, score }: BotScore): string {
  if (!elo) return '0';
  const signed = (value: number | null, sign: string): string =>
    value === null ? `${sign}inf` : `${value > 0 ? '+' : ''}${value}`;
  const sign = (elo.low === null && elo.high !== null) || score.value === 0 ? '-' : '+';
  return `${signed(elo.value, sign)} (${signed(elo.low, '-')} to ${signed(elo.high, '+')})`;
}

function scoreTable(scores: readonly BotScore[]): string[] {
  const heading = ['Bot', 'Won', 'Drawn', 'Lost', 'Score (95% interval)', 'Elo (95% interval)'];
  const rows = scores.map((each) => {
    const { name, wins, draws, losses, score } = each;
    const share = `${percent(score.value)} (${percent(score.low)} to ${percent(score.high)})`;
    return [cleanLine(name), wins, draws, losses, share, eloInWords(each)].map(String);
  });
  const all = [heading, ...rows];
  const widths = heading.map((_, column) =>
    Math.max(...all.map((row) => itemAt(row, column).length)),
  );
  return all.map((row) =>
    row
      .map((cell, column) => cell.padEnd(itemAt(widths, column)))
      .join('  ')
      .trimEnd(),
  );
}

/** Progress and forfeits go to standard error as they come. */
async function playAll(plan: ArenaPlan): Promise<PlayedGame[]> {
  const { stderr } = process;
  const wipe = stderr.isTTY ? '\r\x1b[K' : '';
  const points = plan.contenders.map(() => 0);
  const played: PlayedGame[] = [];
  while (played.length < plan.games) {
    const game = await playGame(plan, played.length);
    played.push(game);
    for (const { bot, reason } of game.forfeits)
      stderr.write(
        `${wipe}Game ${played.length}: ${cleanLine(itemAt(plan.contenders, bot).name)} loses: ${reason}\n`,
      );

    for (const bot of game.winners) points[bot] = itemAt(points, bot) + 1;
    const progress = `${played.length}/${plan.games} games, won ${points.join('-')}`;
    if (stderr.isTTY) stderr.write(wipe + progress);
    else if (played.length % Math.ceil(plan.games / PROGRESS_LINES) === 0)
      stderr.write(`${progress}\n`);
  }
  stderr.write(wipe);
  return played;
}

/** A shipped game plays whatever state the home is in. */
async function offerPackages(game: string, home: string): Promise<void> {
  if (offered.some(({ id }) => id === game)) return;
  const { packages } = await loadHomeGames(resolve(home));
  for (const [data, games] of packages) addPackage(games, { data });
}

export function arena(game: string, names: readonly string[], flags: ArenaFlags): Promise<void> {
  return runningBots(async () => {
    if (names.length < 2) throw new Failure('An arena takes at least two bots, one for each seat.');
    const contenders = names.map((name) => contenderNamed(name));
    const { games, seed = String(randomInt(1e9)), option = [], moveTime: moveMs } = flags;
    const plan = { game, contenders, games, seed, options: optionsOf(option), moveMs };
    await offerPackages(game, flags.home);
    dealFor(plan, 0);
    const unfit = contenders.find((each) => (each.game ?? game) !== game);
    if (unfit) throw new Failure(`${unfit.name} plays only ${unfit.game}.`);

    const played = await withStarted(contenders, () => playAll(plan));
    const bots = scoresOf(names, played);
    const forfeits = played.flatMap((each) => each.forfeits);
    if (flags.json) {
      console.log(JSON.stringify({ game, games, seed, bots, forfeits }));
      return;
    }
    console.log(`${game}: ${games} games, seed ${cleanLine(seed)}, ${forfeits.length} forfeited`);
    console.log(scoreTable(bots).join('\n'));
  });
}
