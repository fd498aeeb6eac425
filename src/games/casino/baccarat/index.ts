import type { z } from 'zod';
import { fromDecimal } from '../../../base/fraction.js';
import { section } from '../../../base/schema.js';
import { line, type Line } from '../../../base/text/line.js';
import { msg } from '../../../base/text/message.js';
import { cardLookFields, drawHand } from '../../kit/cards/draw.js';
import { FRENCH, type FrenchCard } from '../../kit/cards/french.js';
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
import { type Coup, COUP_WAYS, type CoupWinner, coupWinner, dealCoup, handPoints } from './coup.js';

const NAMES = [
  ['jugador', 'punto', 'player'],
  ['banca', 'banco', 'bank', 'banker'],
  ['empate', 'tie'],
] as const;
const BETS = NAMES.map(([bet]) => bet);

/** A tie returns the other two bets. */
function paysFor(bet: string, price: number, winner: CoupWinner): number {
  return winner === bet ? price : Number(winner === 'empate');
}

function prizesOf(bet: string, price: number): Prize[] {
  return BETS.map((winner) => ({ pays: paysFor(bet, price, winner), weight: COUP_WAYS[winner] }));
}

const priceFor = (bet: CoupWinner): z.ZodType<number> =>
  neverOverpaying(decimalMultiplier, (price) => prizesOf(bet, price));
const odds = section({
  pays: section({ player: priceFor('jugador'), bank: priceFor('banca'), tie: priceFor('empate') }),
});
type Odds = z.output<typeof odds>;
const look = section(cardLookFields);

function priceOf({ pays }: Odds, bet: string): number {
  if (bet === 'empate') return pays.tie;
  return bet === 'banca' ? pays.bank : pays.player;
}

const named = namedBets('baccarat', NAMES);
const { betName } = named;

const throwing = {
  ...named,
  odds,
  look,
  beats: 2,
  english: { jugador: 'player', banca: 'bank', empate: 'tie' },
  draw: (_odds, rng) => dealCoup(rng),
  pays: (chosen, bet, coup) => fromDecimal(paysFor(bet, priceOf(chosen, bet), coupWinner(coup))),
  payouts: (chosen, bet) => payoutsOf(prizesOf(bet, priceOf(chosen, bet))),
  mark: coupWinner,
  markName: betName,
  picture(cloth, scene) {
    const box = (bet: string): Line => betBox(bet, betName(bet), cloth, scene);
    const hand = (bet: string, cards: readonly FrenchCard[] | undefined): Line[] => [
      line(box(bet), cards ? ` ${handPoints(cards)}` : ''),
      ...drawHand(FRENCH, cards ?? [null, null], scene),
    ];
    return [
      ...hand('jugador', cloth.shown?.player),
      ...hand('banca', cloth.shown?.bank),
      box('empate'),
    ];
  },
  call: (coup) =>
    msg('baccarat.landed', {
      player: coup.player.map((card) => FRENCH.name(card)),
      bank: coup.bank.map((card) => FRENCH.name(card)),
      own: handPoints(coup.player),
      other: handPoints(coup.bank),
      winner: msg(`baccarat.wins.${coupWinner(coup)}`),
    }),
  prizeList: (chosen) => [
    ...BETS.map((bet) =>
      msg('baccarat.guide.prize', {
        bet: betName(bet),
        multiplier: paysText(priceOf(chosen, bet)),
      }),
    ),
    msg('baccarat.guide.tie'),
  ],
  gmcp: (coup) => ({
    player: coup.player.map((card) => FRENCH.code(card)),
    bank: coup.bank.map((card) => FRENCH.code(card)),
    winner: coupWinner(coup),
  }),
} satisfies Throw<Odds, Coup, z.output<typeof look>>;

export const baccarat: SharedGame<Odds, Coup, z.output<typeof look>> = {
  ...sharedGame<Odds, Coup, z.output<typeof look>>(throwing),
  id: 'baccarat',
  presentation: {
    ...tablePresentation<Odds, Coup, z.output<typeof look>>(throwing),
    toGmcp: (view, company) => tableGmcp(view, company, throwing.gmcp),
  },
};
