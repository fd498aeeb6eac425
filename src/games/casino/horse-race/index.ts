import { z } from 'zod';
import { type Fraction, fraction, times } from '../../../base/fraction.js';
import { itemAt, range, sum } from '../../../base/lists.js';
import { section, style, wholeNumber } from '../../../base/schema.js';
import { line, padded, span } from '../../../base/text/line.js';
import { msg, type Text } from '../../../base/text/message.js';
import { LOST, multiplierText } from '../kit/multiplier.js';
import { drawWeighted, rtp, shareOf } from '../kit/odds.js';
import { namedBets } from '../shared/notation.js';
import { betBox, tableGmcp, tablePresentation } from '../shared/presentation.js';
import { type SharedGame, sharedGame } from '../shared/shared-game.js';
import type { Throw } from '../shared/throw.js';

const HORSES = 6;
const LEGS = 6;
/** Columns of track for each leg. */
const STRIDE = 2;
const HEAVIEST = 10_000;
const BETS = range(HORSES).map((horse) => String(horse + 1));
const NAMES = ['relampago', 'canela', 'lucero', 'trueno', 'gitana', 'rocinante'].map(
  (name, horse) => {
    const bet = itemAt(BETS, horse);
    return [bet, name, `caballo ${bet}`, `horse ${bet}`, `numero ${bet}`];
  },
);

const odds = section({
  rtp,
  weights: z.array(wholeNumber(1, HEAVIEST)).length(HORSES, `expected ${HORSES} weights`),
});
type Odds = z.output<typeof odds>;
const look = section({ track: style, leader: style });

/** Who leads after each leg. The last is the winner. */
type Race = readonly number[];

const leaderOf = (race: Race): number => itemAt(race, race.length - 1);
const horseName = (horse: number): Text => msg('horse-race.names', { variant: horse });

function priceOf(chosen: Odds, horse: number): Fraction {
  return times(shareOf(chosen.rtp), fraction(sum(chosen.weights), itemAt(chosen.weights, horse)));
}

const throwing = {
  ...namedBets('horse-race', NAMES),
  odds,
  look,
  beats: LEGS - 1,

  betName: (bet) => horseName(BETS.indexOf(bet)),
  english: {},
  draw: ({ weights }, rng) => range(LEGS).map(() => drawWeighted(rng, weights)),
  glimpse: (race, beats) => race.slice(0, beats),
  pays: (chosen, bet, race) =>
    BETS[leaderOf(race)] === bet ? priceOf(chosen, leaderOf(race)) : LOST,
  payouts(chosen, bet) {
    const horse = BETS.indexOf(bet);
    return [
      {
        chance: itemAt(chosen.weights, horse) / sum(chosen.weights),
        multiplier: priceOf(chosen, horse),
      },
    ];
  },
  mark: (race) => itemAt(BETS, leaderOf(race)),
  picture: (cloth, scene) =>
    BETS.map((bet, horse) => {
      const race = cloth.shown ?? [];
      const leads = race.at(-1) === horse;
      // The others trail by how long it is since they led.
      const behind = leads ? 0 : Math.min(race.length - race.lastIndexOf(horse) - 1, STRIDE * 2);
      const run = Math.max(0, race.length * STRIDE - behind);
      const { track, leader } = scene.look;
      return line(
        padded(
          betBox(bet, msg('horse-race.runner', { bet, name: horseName(horse) }), cloth, scene),
          14,
        ),
        span('.'.repeat(run), track),
        span('>', leads ? leader : undefined),
        span(`${' '.repeat(LEGS * STRIDE - run)}|`, track),
      );
    }),
  beat: (race) =>
    msg(race.at(-2) === leaderOf(race) ? 'horse-race.holds' : 'horse-race.beat', {
      variant: race.length - 1,
      name: horseName(leaderOf(race)),
    }),
  call: (race) =>
    msg('horse-race.landed', { name: horseName(leaderOf(race)), number: leaderOf(race) + 1 }),
  prizeList: (chosen) =>
    BETS.map((bet, horse) =>
      msg('horse-race.guide.prize', {
        bet,
        name: horseName(horse),
        multiplier: multiplierText(priceOf(chosen, horse)),
      }),
    ),
  gmcp: (race) => ({ winner: leaderOf(race) + 1, leaders: race.map((horse) => horse + 1) }),
} satisfies Throw<Odds, Race, z.output<typeof look>>;

export const horseRace: SharedGame<Odds, Race, z.output<typeof look>> = {
  ...sharedGame<Odds, Race, z.output<typeof look>>(throwing),
  id: 'horse-race',
  presentation: {
    ...tablePresentation<Odds, Race, z.output<typeof look>>(throwing),
    toGmcp: (view, company) => tableGmcp(view, company, throwing.gmcp),
  },
};
