import { describe, expect, it } from 'vitest';
import { truco } from '../../../../src/games/cards/truco/index.js';
import { BOT_LEVELS } from '../../../../src/games/engine/rules.js';
import { choicesOf } from '../../../support/games/bot-choices.js';
import { seededRng } from '../../../support/games/rng.js';
import { FOUR, dealt } from './dealt.js';

const choices = choicesOf(truco, 40);
const RUBBISH = '4o 5c 10b';

describe('the truco bot', () => {
  it.each(BOT_LEVELS)('at %s sometimes bluffs an envido, and sometimes does not', (level) => {
    const moves = choicesOf(truco, 100)(dealt([RUBBISH, '1e 2c 3b']), 0, level);
    expect(moves).toContain('envido');
    expect(moves.length).toBeGreaterThan(1);
  });

  it('bluffs a truco with a hand that is all but lost', () => {
    expect(choices(dealt(['3e 2c 3b', RUBBISH]).play('a a b'), 1, 'dificil')).toEqual([
      '5c',
      'truco',
    ]);
  });

  it('declines with nothing, unless that would lose the match', () => {
    const facing = (score: number[]) => dealt(['1e 2c 3b', RUBBISH], {}, score).play('a a truco');
    expect(choices(facing([0, 0]), 1, 'dificil')).toEqual(['no quiero']);
    expect(choices(facing([14, 0]), 1, 'dificil')).toEqual(['quiero']);
  });

  it('raises with a hand that cannot lose, and sings its flor', () => {
    expect(choices(dealt([RUBBISH, '1e 1b 7o']).play('a c a truco'), 1, 'dificil')).toEqual([
      'retruco',
    ]);
    expect(choices(dealt(['4o 5o 6o', '1e 1b 7o'], { flor: true }), 0, 'facil')).toEqual(['flor']);
  });

  it('gives a person who is its partner time to answer first', () => {
    const delayAmong = (bots: number[]) => {
      const view = dealt(FOUR).play('truco').view(3);
      return truco.bot.delay?.({ ...view, table: { ...view.table, bots } }, 'normal', seededRng(0));
    };
    expect([delayAmong([0, 2, 3]), delayAmong([1, 2, 3])]).toEqual([12_500, null]);
  });
});
