// Plays the bots against each other and against fixed strategies. Exits 1 on a missed target.
// npm run bench:bots -- [game...] [--games N] [--seed S] [--rival words]
import { parseArgs } from 'node:util';
import { shareOf } from '../../src/arena/scores.js';
import { range, sum } from '../../src/base/lists.js';
import { TABLE_GAMES } from '../../src/games/catalogue.js';
import type { Game } from '../../src/games/engine/game.js';
import { type Rng, pick } from '../../src/games/engine/rng.js';
import type { BotLevel } from '../../src/games/engine/rules.js';
import { shippedModule } from '../support/games/modules.js';
import { type Player, playOut } from '../support/games/playout.js';
import { nameOf } from '../support/games/table.js';
import { fourInARowPlies, reversiPlies } from './board-rivals.js';
import { IGNORING_CARDS, pushOrFold } from './poker-rivals.js';

interface Trial {
  readonly level: BotLevel;
  readonly name: string;
  readonly rival: Player | ((view: never, rng: Rng) => unknown);
  /** The least share of the points. */
  readonly least: number;
  readonly games: number;
  /** Moves played at random first, or two searches would repeat a handful of games. */
  readonly opening?: number;
}

const GAMES = 400;
const POKER_MATCHES = 2000;
/** Where luck decides most games, it takes so many to tell two levels apart. */
const CLOSE_GAMES = 2000;
/** At Twenty-One the best reply to `normal` takes under 52%. */
const CLOSEST_GAMES = 30_000;
/** Bots are tuned on seeds below this one. */
const FIRST_SEED = 2_000_000;
/** Over half, so that two levels that are alike do not pass. */
const BEATS = 0.51;

const against = (level: BotLevel, rival: Player, least: number): Trial => ({
  level,
  name: rival,
  rival,
  least,
  games: GAMES,
});
const fixed = (
  name: string,
  rival: Trial['rival'],
  least: number,
  more: Partial<Trial>,
): Trial => ({ level: 'dificil', name, rival, least, games: GAMES, ...more });

const LEVELS = [against('dificil', 'normal', BEATS), against('normal', 'facil', BEATS)];
const over = (games: number, trials: readonly Trial[]): Trial[] =>
  trials.map((trial) => ({ ...trial, games }));
const OPEN_BOARD = [
  ...LEVELS,
  against('dificil', 'random', 0.95),
  against('dificil', 'facil', 0.7),
];
const CHANCE_OR_SECRETS = [...LEVELS, against('dificil', 'random', 0.7)];

const TRIALS: Record<string, readonly Trial[]> = {
  'tic-tac-toe': OPEN_BOARD,
  'four-in-a-row': [
    ...OPEN_BOARD,
    fixed('two plies', fourInARowPlies(2), 0.95, { opening: 2 }),
    fixed('six plies', fourInARowPlies(6), 0.75, { opening: 2 }),
    fixed('two plies from the empty board', fourInARowPlies(2), 0.95, {}),
    fixed('six plies from the empty board', fourInARowPlies(6), 0.75, {}),
  ],
  gomoku: OPEN_BOARD,
  reversi: [
    ...OPEN_BOARD,
    fixed('four plies of corners and mobility', reversiPlies(4), 0.8, { opening: 4 }),
  ],
  checkers: OPEN_BOARD,
  chess: OPEN_BOARD,
  'dots-and-boxes': OPEN_BOARD,
  battleship: CHANCE_OR_SECRETS,
  memory: CHANCE_OR_SECRETS,
  ludo: CHANCE_OR_SECRETS,
  parchis: CHANCE_OR_SECRETS,
  dominoes: over(CLOSE_GAMES, CHANCE_OR_SECRETS),
  poker: [
    ...LEVELS,
    ...over(POKER_MATCHES, [against('dificil', 'random', 0.7)]),
    ...Object.entries(IGNORING_CARDS).map(([name, rival]) =>
      fixed(name, rival, 0.58, { games: POKER_MATCHES }),
    ),
    fixed('a push-or-fold chart', pushOrFold, 0.48, { games: POKER_MATCHES }),
  ],
  generala: CHANCE_OR_SECRETS,
  'liars-dice': CHANCE_OR_SECRETS,
  escoba: CHANCE_OR_SECRETS,
  'twenty-one': [
    ...over(CLOSEST_GAMES, [against('dificil', 'normal', BEATS)]),
    ...over(CLOSE_GAMES, [against('normal', 'facil', BEATS), against('dificil', 'random', 0.6)]),
  ],
  truco: CHANCE_OR_SECRETS,
  'pick-a-card': over(CLOSE_GAMES, LEVELS),
  reflexes: LEVELS,
  'hot-potato': LEVELS,
};

/** Seats alternate, and a draw is half. */
function pointsOf(game: Game, options: unknown, trial: Trial, seed: number): number {
  const { level, rival, opening = 0 } = trial;
  let played = 0;
  // A fixed strategy sits in the place of the easy bot.
  const choose: Game['bot']['choose'] = (view, asked, rng) => {
    if (played++ < opening) return pick(rng, game.rules.legal(view));
    const isFixed = asked !== level && typeof rival === 'function';
    return isFixed ? rival(view as never, rng) : game.bot.choose(view, asked, rng);
  };
  const own = seed % 2;
  const { winners } = playOut({
    game: { ...game, bot: { ...game.bot, choose } },
    options,
    entrants: range(2).map((seat) => ({ name: nameOf(seat) })),
    seed,
    player: (seat) => (seat === own ? level : typeof rival === 'function' ? 'facil' : rival),
  }).outcome;
  return winners.length === 1 ? Number(winners.includes(own)) : 0.5;
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function wholeOption(name: string, typed: string | undefined, least: number): number | undefined {
  if (typed === undefined) return undefined;
  if (!/^\d+$/.test(typed) || Number(typed) < least)
    fail(`--${name} takes a whole number from ${least}.`);
  return Number(typed);
}

const { values, positionals } = parseArgs({
  options: { games: { type: 'string' }, seed: { type: 'string' }, rival: { type: 'string' } },
  allowPositionals: true,
});
const asked = wholeOption('games', values.games, 1);
const firstSeed = wholeOption('seed', values.seed, 0) ?? FIRST_SEED;
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

const chosen = (positionals.length > 0 ? positionals : Object.keys(TRIALS)).flatMap((id) => {
  const game = TABLE_GAMES.find((each) => each.id === id);
  const trials = TRIALS[id];
  if (!game || !trials)
    fail(`No trials for "${id}". Choose from: ${Object.keys(TRIALS).join(', ')}.`);
  return trials
    .filter(({ name }) => name.includes(values.rival ?? ''))
    .map((trial) => ({ game, trial }));
});
if (chosen.length === 0) fail(`No rival's name holds "${values.rival}".`);

for (const { game, trial } of chosen) {
  const { level, name, least } = trial;
  const games = asked ?? trial.games;
  const { options } = shippedModule(game);
  const points = sum(range(games).map((at) => pointsOf(game, options, trial, firstSeed + at)));
  const { value: share, low, high } = shareOf(points, games);
  // A level beats another only if luck cannot account for its lead.
  const isMet = share >= least && (least !== BEATS || low > 0.5);
  const verdict = `${percent(low)} to ${percent(high)}; ${percent(least)} ${isMet ? 'met' : 'MISSED'}`;
  console.log(
    `${game.id}: ${level} takes ${percent(share)} of ${games} against ${name} (${verdict})`,
  );
  if (!isMet) process.exitCode = 1;
}
