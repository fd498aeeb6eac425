import { range, sum } from '../../../../src/base/lists.js';
import { horseRace } from '../../../../src/games/casino/horse-race/index.js';
import { stackedRng } from '../../../support/games/rng.js';
import { measureShared, sharedModule } from '../shared/tables.js';

/** Only the last leg decides a race, so each of its tickets is drawn once. */
export function measure(rounds: number) {
  const { odds } = sharedModule(horseRace).options;
  const races = range(sum(odds.weights)).map((ticket) =>
    horseRace.throwing.draw(odds, stackedRng(0, 0, 0, 0, 0, ticket)),
  );
  return measureShared(
    horseRace,
    races.map((race) => [race, 1] as const),
    rounds,
  );
}
