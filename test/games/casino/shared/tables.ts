import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'yaml';
import { sum } from '../../../../src/base/lists.js';
import { Refusal } from '../../../../src/base/refusal.js';
import {
  isLanded,
  type TableMove,
  type TableState,
  type TableView,
} from '../../../../src/games/casino/shared/rules.js';
import { returnOfChip, type SharedGame } from '../../../../src/games/casino/shared/shared-game.js';
import { type TableOptions, tableTerms } from '../../../../src/games/casino/shared/table-terms.js';
import { moduleSchema } from '../../../../src/games/engine/module.js';
import type { Input } from '../../../../src/games/engine/rules.js';
import { SHIPPED_DATA_DIR } from '../../../../src/mud/config/paths.js';
import { shippedModuleFile } from '../../../support/games/modules.js';
import { seededRng } from '../../../support/games/rng.js';
import { quickRng } from '../../../support/games/sampled-return.js';
import type { Subject } from '../../conformance/subject.js';
import { publishedRow } from '../kit/samples.js';

function shippedTerms() {
  const config = parse(readFileSync(join(SHIPPED_DATA_DIR, 'config.yml'), 'utf8'));
  const terms = config['shared-tables'];
  delete terms.pause;
  delete terms.history;
  return tableTerms.parse({
    ...terms,
    minimum: config.wager.minimum,
    maximum: config.wager.maximum,
  });
}

export function sharedModule<Odds, Result, Look>(game: SharedGame<Odds, Result, Look>) {
  const module = moduleSchema<Odds, Look>(game, game.throwing.odds).parse(
    shippedModuleFile(game.id),
  );
  const history = [game.throwing.mark(game.throwing.draw(module.options, seededRng(0)))];
  return { ...module, options: { odds: module.options, terms: shippedTerms(), history } };
}

export function sharedSubject<Odds, Result, Look>(
  game: SharedGame<Odds, Result, Look>,
  depicted: (shown: Result) => unknown = (shown) => shown,
): Subject<TableOptions<Odds>, TableState<Odds, Result>, TableView<Odds, Result>> {
  const module = sharedModule(game);
  const { draw, glimpse } = game.throwing;
  return {
    game,
    module,
    variants: { 'a crowd': { terms: { ...module.options.terms, crowd: 2 } } },
    seatCounts: () => [1, 4],
    disguise(state, _viewer, rng) {
      const { result, beats, options } = state;
      while (!isLanded(state)) {
        const other = draw(options.odds, rng);
        if (isDeepStrictEqual(glimpse?.(other, beats), glimpse?.(result, beats)))
          return { ...state, result: other };
      }
      return state;
    },
    depicted: ({ shown }) => shown && depicted(shown),
  };
}

/** At this chip no prize is rounded. */
export const WHOLE_CHIP = 720_000;

/** A table with a chip on each bet, and what the rules pay each of them for a result. */
function laidTable<Odds, Result, Look>(
  game: SharedGame<Odds, Result, Look>,
  bets: readonly string[],
) {
  const { rules, throwing } = game;
  const shipped = sharedModule(game).options;
  const options = { ...shipped, terms: { ...shipped.terms, maximum: WHOLE_CHIP } };
  const entrants = bets.map((name) => ({ name }));
  const at = { rng: quickRng(1), ms: 0 };
  const after = (state: TableState<Odds, Result>, input: Input<TableMove>) => {
    const step = rules.apply(state, input, at);
    if (step instanceof Refusal) throw new Error(step.message.key);
    return step.state;
  };
  const laid = bets.reduce(
    (state, bet, seat) =>
      after(state, {
        kind: 'move',
        seat,
        move: { kind: 'lay', chips: [{ bet, amount: WHOLE_CHIP }] },
      }),
    rules.start(options, entrants, at.rng).state,
  );
  return {
    shown: bets.map((bet) => returnOfChip(throwing, options.odds, bet, WHOLE_CHIP)),
    draw: () => rules.start(options, entrants, at.rng).state.result,
    returnsOn(result: Result) {
      let state = { ...laid, result };
      while (rules.wakeAt(state) !== null) state = after(state, { kind: 'wake' });
      return rules.outcome(state)!.tallies!.map(({ paid }) => paid! / WHOLE_CHIP);
    },
  };
}

/**
 * Each bet's return as it is shown, against what the rules pay: first over `results`, which are all
 * that can come with the weight of each, and then over throws that the rules draw.
 */
export function measureShared<Odds, Result, Look>(
  game: SharedGame<Odds, Result, Look>,
  results: readonly (readonly [Result, number])[],
  rounds: number,
  bets = game.throwing.bets(sharedModule(game).options.odds),
) {
  const { shown, draw, returnsOn } = laidTable(game, bets);
  const paid = results.map(([result, weight]) => ({ returns: returnsOn(result), weight }));
  const moment = (seat: number, power: number) =>
    sum(paid.map(({ returns, weight }) => returns[seat]! ** power * weight)) /
    sum(paid.map(({ weight }) => weight));
  const totals = bets.map(() => 0);
  for (let round = 0; round < rounds; round++)
    returnsOn(draw()).forEach((share, seat) => (totals[seat]! += share));
  return [
    ...bets.map((bet, seat) => publishedRow(bet, shown[seat]!, moment(seat, 1))),
    ...bets.map((bet, seat) => ({
      option: bet,
      shown: shown[seat]!,
      measured: totals[seat]! / rounds,
      standardError: Math.sqrt((moment(seat, 2) - moment(seat, 1) ** 2) / rounds),
    })),
  ];
}
