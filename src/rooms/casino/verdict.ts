import { type Text, msg } from '../../base/text/message.js';
import { multiplierText } from '../../games/casino/kit/multiplier.js';
import type { Judgement } from '../matches/house.js';
import { reasonInWords } from '../matches/verdict.js';
import type { Cashier, Receipt } from './cashier.js';
import { plaque } from './lights.js';

/** It goes by what was really paid, so a prize that rounds down to the stake is a tie. */
export function judgementOf(receipt: Receipt, cashier: Pick<Cashier, 'describe'>): Judgement {
  const { game, asset, staked, paid } = receipt;
  const fortune = paid > staked ? 'win' : paid === staked ? 'draw' : 'loss';
  const sum = (amount: number): Text => cashier.describe({ asset, amount });
  const params = {
    staked: sum(staked),
    paid: sum(paid),
    multiplier: multiplierText(receipt.multiplier),
    reason: reasonInWords(game, receipt.reason),
  };
  const kind = fortune === 'loss' && paid > 0 ? 'partial-loss' : fortune;
  return {
    fortune,
    verdict: msg(`casino.verdict.${kind}`, params),
    flourish: plaque(fortune, msg(`casino.plaque.${fortune}`, params)),
  };
}
