import { prizeOf } from '../../../src/base/fraction.js';
import { Refusal } from '../../../src/base/refusal.js';
import type { Bet, CasinoGame } from '../../../src/games/casino/casino-game.js';
import { type GameModule, moduleSchema } from '../../../src/games/engine/module.js';
import type { Rng } from '../../../src/games/engine/rng.js';
import type { Input, Rules } from '../../../src/games/engine/rules.js';
import { shippedModuleFile } from './modules.js';
import { Table } from './table.js';

/** One row of `npm run rtp`. `standardError` is null where the return was worked out exactly. */
export interface Measurement {
  option: string;
  shown: number;
  measured: number;
  standardError: number | null;
}

export const MEASURED_STAKES = [100, 10];

const USUAL_BET: Bet = { stake: 100, option: null, maxMultiplier: 100_000 };

/** The shipped module, with the options of one round in place of its odds. */
export function casinoModule<Odds, Options, State, Move, View, Event, Look>(
  game: CasinoGame<Odds, Options, State, Move, View, Event, Look>,
  bet: Partial<Bet> = {},
): GameModule<Options, Look> & { odds: Odds } {
  const module = moduleSchema<Odds, Look>(game, game.odds).parse(shippedModuleFile(game.id));
  const odds = module.options;
  return { ...module, odds, options: game.optionsFor(odds, { ...USUAL_BET, ...bet }) };
}

/** The keys at fault in the shipped module file after these changes, such as `levels.facil`. */
export function faultyKeys(game: CasinoGame, changes: object): string[] {
  const file = { ...shippedModuleFile(game.id), ...changes };
  const issues = moduleSchema(game, game.odds).safeParse(file).error?.issues ?? [];
  return issues.map(({ path }) => path.join('.'));
}

export function casinoTable<Odds, Options, State, Move, View, Event, Look>(
  game: CasinoGame<Odds, Options, State, Move, View, Event, Look>,
  bet: Partial<Bet>,
  rng: Rng,
  options: Partial<Options> = {},
) {
  return new Table(game, { module: casinoModule(game, bet), seats: 1, rng, options });
}

/** Plays a round through its rules, with every wake on time, and gives what `stake` is paid. */
export function prizeOfRound<Options, State, Move, View, Event>(
  rules: Rules<Options, State, Move, View, Event>,
  options: Options & { stake: number },
  rng: Rng,
  choose: (view: View) => Move,
): number {
  let { state } = rules.start(options, [{ name: 'Ana' }], rng);
  for (let ms = 0; ;) {
    const multiplier = rules.outcome(state)?.multiplier;
    if (multiplier) return prizeOf(options.stake, multiplier);
    const wake = rules.wakeAt(state);
    ms = wake ?? ms;
    const input: Input<Move> =
      wake === null
        ? { kind: 'move', seat: 0, move: choose(rules.view(state, 0)) }
        : { kind: 'wake' };
    const step = rules.apply(state, input, { rng, ms });
    if (step instanceof Refusal) throw new Error(`A move was refused: ${step.message.key}`);
    state = step.state;
  }
}

/** The exact mean of `play`, which is run once for every sequence of draws that it can make. */
export function meanOverEveryDraw(play: (rng: Rng) => number): number {
  const path: { value: number; bound: number }[] = [];
  let mean = 0;
  for (;;) {
    let depth = 0;
    const result = play({ below: (bound) => (path[depth++] ??= { value: 0, bound }).value });
    mean += path.reduce((share, { bound }) => share / bound, result);
    while (path.length > 0 && ++path.at(-1)!.value === path.at(-1)!.bound) path.pop();
    if (path.length === 0) return mean;
  }
}
