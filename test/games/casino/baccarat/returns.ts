import { range } from '../../../../src/base/lists.js';
import { seededRng } from '../../../../src/conformance/stand-ins.js';
import { countCoups, coupWinner, dealCoup } from '../../../../src/games/casino/baccarat/coup.js';
import { baccarat } from '../../../../src/games/casino/baccarat/index.js';
import { measureShared } from '../shared/tables.js';

/** A coup that each side wins, weighed by a count of every way to deal one. */
export function measure(rounds: number) {
  const [ways, rng] = [countCoups(), seededRng(1)];
  const coups = new Map(
    range(200)
      .map(() => dealCoup(rng))
      .map((coup) => [coupWinner(coup), coup]),
  );
  const results = [...coups].map(([winner, coup]) => [coup, ways[winner]] as const);
  return measureShared(baccarat, results, rounds);
}
