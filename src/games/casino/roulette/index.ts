import { Refusal } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { paysText } from '../kit/prizes.js';
import { type RevealGame, revealing } from '../kit/reveal.js';
import { type Look, look } from './draw.js';
import { EVEN_CHANCES } from './layout.js';
import { presentation } from './presentation.js';
import { type Odds, type Options, odds, options, spin, wager } from './rules.js';
import { parseWager, wagerName } from './wager.js';

export const roulette: RevealGame<Odds, Options, number, Look> = {
  id: 'roulette',
  version: 1,
  ...revealing(spin),
  odds,
  options,
  look,
  option: {
    question: msg('roulette.question'),
    listed: ({ pays }) =>
      EVEN_CHANCES.map((chance) => ({
        word: chance.word,
        label: wagerName(chance),
        detail: paysText(pays.evenChance),
      })),
    parse(typed) {
      const read = parseWager(typed);
      return read instanceof Refusal ? read : read.word;
    },
  },
  optionsFor: (chosen, { stake, option }) => ({ ...chosen, stake, bet: wager.parse(option) }),
  presentation,
};
