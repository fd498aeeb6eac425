import type { z } from 'zod';
import { fromDecimal } from '../../../base/fraction.js';
import { itemAt, range, sum } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import { line } from '../../../base/text/line.js';
import { msg } from '../../../base/text/message.js';
import { type Die, drawDiceInLine, drawDie, FACES, rollDice } from '../../kit/dice.js';
import {
  decimalMultiplier,
  neverOverpaying,
  payoutsOf,
  paysText,
  type Prize,
} from '../kit/prizes.js';
import { namedBets } from '../shared/notation.js';
import { betBox, tableGmcp, tablePresentation } from '../shared/presentation.js';
import { type SharedGame, sharedGame } from '../shared/shared-game.js';
import type { Throw } from '../shared/throw.js';

const DICE = 3;
const LARGEST_SMALL = 10;
const NAMES = [
  ['pequeno', 'pequena', 'chico', 'small'],
  ['grande', 'big'],
  ['par', 'pares', 'even'],
  ['impar', 'impares', 'odd'],
  ['triple', 'trio'],
] as const;
const BETS = NAMES.map(([bet]) => bet);
const THROWS = FACES.flatMap((one) =>
  FACES.flatMap((two) => FACES.map((three) => [one, two, three])),
);

function winningBets(dice: readonly Die[]): string[] {
  if (new Set(dice).size === 1) return ['triple'];
  return [sum(dice) <= LARGEST_SMALL ? 'pequeno' : 'grande', sum(dice) % 2 === 0 ? 'par' : 'impar'];
}

function prizesOf(bet: string, pays: number): Prize[] {
  const weight = THROWS.filter((dice) => winningBets(dice).includes(bet)).length;
  return [
    { pays, weight },
    { pays: 0, weight: THROWS.length - weight },
  ];
}

const odds = section({
  pays: section({
    evenChance: neverOverpaying(decimalMultiplier, (pays) => prizesOf('grande', pays)),
    triple: neverOverpaying(decimalMultiplier, (pays) => prizesOf('triple', pays)),
  }),
});
type Odds = z.output<typeof odds>;
const look = section({ dice: style });

const priceOf = ({ pays }: Odds, bet: string): number =>
  bet === 'triple' ? pays.triple : pays.evenChance;
const named = namedBets('sic-bo', NAMES);
const { betName } = named;

const throwing = {
  ...named,
  odds,
  look,
  beats: 2,
  spanish: { pequeno: 'pequeño' },
  english: { pequeno: 'small', grande: 'big', par: 'even', impar: 'odd' },
  draw: (_odds, rng) => rollDice(rng, DICE),
  pays: (chosen, bet, dice) =>
    fromDecimal(winningBets(dice).includes(bet) ? priceOf(chosen, bet) : 0),
  payouts: (chosen, bet) => payoutsOf(prizesOf(bet, priceOf(chosen, bet))),
  mark: (dice) => String(sum(dice)),
  picture(cloth, scene) {
    const { display, look: palette, brief } = scene;
    const dice = range(DICE).map((index) => cloth.shown?.[index] ?? null);
    const large = dice.map((die) => drawDie(die, palette.dice, display));
    const rows = itemAt(large, 0).map((_row, level) =>
      line(...large.map((die) => line(itemAt(die, level), ' '))),
    );
    const boxes = BETS.map((bet) => betBox(bet, betName(bet), cloth, scene));
    return [
      ...(brief ? [drawDiceInLine(dice, palette.dice)] : rows),
      line(...boxes.slice(0, 2)),
      line(...boxes.slice(2)),
    ];
  },
  call: (dice) =>
    msg('sic-bo.landed', { dice, total: sum(dice), bets: winningBets(dice).map(betName) }),
  prizeList: ({ pays }) => [
    msg('sic-bo.guide.even-chance', { multiplier: paysText(pays.evenChance) }),
    msg('sic-bo.guide.triple', { multiplier: paysText(pays.triple) }),
  ],
  gmcp: (dice) => ({ dice: [...dice], total: sum(dice) }),
} satisfies Throw<Odds, readonly Die[], z.output<typeof look>>;

export const sicBo: SharedGame<Odds, readonly Die[], z.output<typeof look>> = {
  ...sharedGame<Odds, readonly Die[], z.output<typeof look>>(throwing),
  id: 'sic-bo',
  presentation: {
    ...tablePresentation<Odds, readonly Die[], z.output<typeof look>>(throwing),
    toGmcp: (view, company) => tableGmcp(view, company, throwing.gmcp),
  },
};
