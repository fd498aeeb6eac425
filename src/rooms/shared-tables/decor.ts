import { msg } from '../../base/text/message.js';
import { art } from '../../base/text/output.js';
import { isLanded, type TableView } from '../../games/casino/shared/rules.js';
import { type Tally, tallying } from '../../games/casino/shared/throw.js';
import { type Seed, seedHash } from '../../games/engine/seed.js';
import type { Wallets } from '../../mud/economy/wallets.js';
import { fortuneOf, framed, type Signs } from '../casino/bulb-frame.js';
import type { Decor } from '../matches/plan.js';
import { nameOf } from '../tables/catalogue.js';
import type { SharedEntry } from './config.js';

interface ThrowTerms {
  readonly id: number;
  readonly asset: string;
  readonly seed: Seed;
  readonly isRepeat: boolean;
}

/** One throw's opening and frame. Once it lands, each bettor's plaque has their own net result. */
export function throwDecor(
  entry: SharedEntry,
  { id, asset, seed, isRepeat }: ThrowTerms,
  wallets: Wallets,
): Decor {
  const game = nameOf(entry);
  const about = { id, currency: wallets.nameOf(asset) };
  const hash = msg('shared-tables.hash', { digits: seedHash(seed) });
  const signs = {
    top: msg('casino.frame.title', { game }),
    bottom: msg('shared-tables.sign', about),
    fortune: null,
  };
  let tally: Tally | undefined;
  const signsFor = (view: TableView): Signs => {
    const { own, options, shown } = view;
    if (!isLanded(view) || !own?.chips.length) return signs;
    tally ??= tallying(entry.game.throwing, options.odds, shown);
    const sums = tally(own.chips);
    const fortune = fortuneOf(sums);
    const net = wallets.describe({ asset, amount: Math.abs(sums.paid - sums.staked) });
    return { ...signs, bottom: msg(`shared-tables.plaque.${fortune}`, { net }), fortune };
  };
  return {
    isRepeat,
    surroundings: [],
    // A screen reader would spell out all 64 digits, so there `huella` asks for them.
    opening: [
      msg('shared-tables.begins', { ...about, game }),
      ({ reader, catalogue }) => (reader ? [] : art(catalogue.lines(hash))),
    ],
    frame: (drawing, display, _outcome, view) =>
      framed(signsFor(view as TableView), drawing, display),
  };
}
