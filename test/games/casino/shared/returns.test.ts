import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { baccarat } from '../../../../src/games/casino/baccarat/index.js';
import { horseRace } from '../../../../src/games/casino/horse-race/index.js';
import { liveRoulette } from '../../../../src/games/casino/live-roulette/index.js';
import { SHARED_GAMES } from '../../../../src/games/casino/shared/catalogue.js';
import { returnOfChip, type SharedGame } from '../../../../src/games/casino/shared/shared-game.js';
import { sicBo } from '../../../../src/games/casino/sic-bo/index.js';
import { moduleSchema } from '../../../../src/games/engine/module.js';
import { shippedModuleFile } from '../../../support/games/modules.js';
import { sharedModule, WHOLE_CHIP } from './tables.js';

const PAGE_FIGURES: Record<string, string[]> = {
  'live-roulette': ['97.2973'],
  baccarat: ['98.7649', '98.9421', '85.6404'],
  'sic-bo': ['97.2222', '86.1111'],
  'horse-race': ['95.0000'],
};

it.each(SHARED_GAMES)('$id returns what its page says, and a sample agrees', async (game) => {
  const { odds } = sharedModule(game).options;
  const exact = game.throwing
    .bets(odds)
    .map((bet) => (returnOfChip(game.throwing, odds, bet, WHOLE_CHIP) * 100).toFixed(4));
  expect([...new Set(exact)]).toEqual(PAGE_FIGURES[game.id]);
  const page = readFileSync(`docs/players/casino/${game.id}.md`, 'utf8');
  for (const figure of exact) expect(page).toContain(`${Number(figure)}%`);
  const { measure } = await import(`../${game.id}/returns.ts`);
  for (const { shown, measured, standardError } of measure(4000))
    expect(Math.abs(shown - measured)).toBeLessThan(4 * standardError + 1e-9);
});

it.each([
  [
    liveRoulette,
    { pays: { ...(shippedModuleFile('live-roulette').pays as object), split: 19 } },
    'pays.split',
  ],
  [baccarat, { pays: { player: 2, bank: 2, tie: 9 } }, 'pays.bank'],
  [sicBo, { pays: { 'even-chance': 2, triple: 37 } }, 'pays.triple'],
  [horseRace, { rtp: '101%' }, 'rtp'],
] as [SharedGame, object, string][])(
  'odds over 100%% are refused, case %#',
  (game, change, key) => {
    const read = moduleSchema(game, game.throwing.odds).safeParse({
      ...shippedModuleFile(game.id),
      ...change,
    });
    expect(read.error?.issues.map(({ path }) => path.join('.'))).toEqual([key]);
  },
);
