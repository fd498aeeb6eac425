import { expect, it } from 'vitest';
import { blackjack } from '../../../../src/games/casino/blackjack/index.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { casinoModule } from '../../../support/games/casino.js';
import { stackedShoe } from '../../../support/games/decks.js';
import { transcripts } from '../../../support/games/wire.js';

const module = casinoModule(blackjack);
const { stepTime } = module.options;

const round = (hidden: string, lastWait: number) =>
  transcripts({
    game: blackjack,
    module,
    seats: 1,
    rng: stackedShoe(FRENCH, `5s 7h Kd ${hidden} 6c Qs`),
    script: [stepTime, [0, 'pedir'], [0, 'plantarse'], lastWait],
  });

it('the hidden card, and whether the dealer draws, are in no byte before it is turned', async () => {
  const unturned = await round('9c', stepTime - 1);
  expect(await round('4d', stepTime - 1)).toEqual(unturned);
  expect(unturned.seats[0]).not.toContain('"9c"');
  expect((await round('9c', stepTime)).seats[0]).toContain('"9c"');
});
