import { itemAt } from '../../../base/lists.js';
import type { Bot } from '../../engine/game.js';
import { type Rng, chance } from '../../engine/rng.js';
import type { BotLevel, Seat } from '../../engine/rules.js';
import { TRUCO_CALLS, type Word, contestOf, isAmong } from './calls.js';
import { florOf } from './cards.js';
import { legalWords, play, say } from './legal.js';
import { envidoOdds, guessDeals, plainChoice, trickProspect } from './odds.js';
import { type Move, type OpenCall, type View, faltaOf, held, openCall, toAct } from './table.js';
import { rivalSideOf, sideOf } from './tricks.js';

interface Temper {
  /** How many deals it imagines. Few make for rash guesses. */
  readonly guesses: number;
  /** Whether it weighs its cards, rather than playing the obvious one. */
  readonly plans: boolean;
  /** Whether it heeds the score and the tantos that were told. */
  readonly listens: boolean;
  /** How far it believes that whoever calls has good cards. */
  readonly respect: number;
  readonly bluffPercent: number;
}

const TEMPERS: Readonly<Record<BotLevel, Temper>> = {
  facil: { guesses: 2, plans: false, listens: false, respect: 0, bluffPercent: 5 },
  normal: { guesses: 8, plans: false, listens: false, respect: 0.5, bluffPercent: 10 },
  dificil: { guesses: 40, plans: true, listens: true, respect: 0.7, bluffPercent: 22 },
};

/** The odds from which it calls, raises, and stakes the match, and under which a call is a bluff. */
const ODDS = { call: 0.64, raise: 0.8, all: 0.94, bluff: 0.3 } as const;
/** Accepting is never cheaper than this, since the caller chose the moment. */
const LEAST_ODDS_TO_ACCEPT = 0.3;
/** A flor's odds against another rise evenly between these tantos. */
const FLOR_RANGE = { worst: 21, best: 37 } as const;
/** How much of the clock it leaves to a person who is its partner, before answering for both. */
const PARTNERS_SHARE = 0.5;

interface Thought {
  readonly view: View;
  readonly seat: Seat;
  readonly words: readonly Word[];
  readonly temper: Temper;
  readonly rng: Rng;
}

/** The odds, lowered for each call that the rivals have made. */
function doubted(odds: number, calls: number, { respect }: Temper): number {
  return odds ** (1 + respect * calls);
}

function bluffs(odds: number, { temper, rng }: Thought): boolean {
  return odds < ODDS.bluff && chance(rng, temper.bluffPercent);
}

function reply(odds: number, open: OpenCall, { view, seat, temper }: Thought): Word {
  const { score, options } = view.table;
  const wouldLose = itemAt(score, rivalSideOf(seat)) + open.declined >= options.points;
  if (temper.listens && wouldLose) return 'quiero';
  const breakEven = (open.accepted - open.declined) / (2 * open.accepted);
  return odds >= Math.max(breakEven, LEAST_ODDS_TO_ACCEPT) ? 'quiero' : 'no-quiero';
}

function florWord(open: OpenCall, thought: Thought): Word {
  const { worst, best } = FLOR_RANGE;
  const odds = ((florOf(thought.view.cards) ?? (worst + best) / 2) - worst) / (best - worst);
  if (odds >= ODDS.all && thought.words.includes('contraflor-al-resto'))
    return 'contraflor-al-resto';
  if (odds >= ODDS.call && thought.words.includes('contraflor')) return 'contraflor';
  return reply(odds, open, thought);
}

function envidoBid(odds: number, thought: Thought): Word | null {
  const { view, seat, words, temper } = thought;
  const { score, hand } = view.table;
  const isBehind = itemAt(score, sideOf(seat)) < itemAt(score, rivalSideOf(seat));
  // A point from winning, the falta wins as much as an envido and gives less away.
  const isFaltaFree = temper.listens && !isBehind && faltaOf(view.table) === 1;
  const wanted: readonly [Word, boolean][] = [
    ['falta-envido', hand.bidding ? odds >= ODDS.all : isFaltaFree && odds >= ODDS.call],
    ['real-envido', odds >= (hand.bidding ? ODDS.raise : ODDS.all)],
    ['envido', !hand.bidding && (odds >= ODDS.call || bluffs(odds, thought))],
  ];
  return wanted.find(([word, wants]) => wants && words.includes(word))?.[0] ?? null;
}

function chooseMove(thought: Thought): Move {
  const { view, seat, words, temper, rng } = thought;
  const { table } = view;
  const { bidding, stake, tricks } = table.hand;
  const open = openCall(table);
  if (words.includes('flor')) return say('flor');
  if (open && bidding && contestOf(bidding.chain) === 'flor') return say(florWord(open, thought));

  const deals = guessDeals(view, temper.guesses, temper.listens, rng);
  if (bidding || words.includes('envido')) {
    const odds = doubted(envidoOdds(table, seat, deals), bidding?.chain.length ?? 0, temper);
    const word = envidoBid(odds, thought) ?? (bidding && open && reply(odds, open, thought));
    if (word) return say(word);
  }

  const prospect = trickProspect(view, seat, deals);
  const odds = doubted(prospect.odds, open ? stake : stake - 1, temper);
  const raise = words.find((word) => isAmong(TRUCO_CALLS, word));
  // It lets the first trick show something before it starts the betting.
  const isTime = open !== null || tricks.some(({ length }) => length === table.seats);
  const isStrong = odds >= (open ? ODDS.raise : ODDS.call);
  if (raise && isTime && (isStrong || (!open && bluffs(odds, thought)))) return say(raise);
  if (open) return say(reply(odds, open, thought));
  const planned = temper.plans ? prospect.card : null;
  return play(planned ?? plainChoice(held(view), seat, tricks, table.seats));
}

export const bot: Bot<Move, View> = {
  choose(view, level, rng) {
    if (view.viewer === 'watcher') return null;
    const words = legalWords(view);
    return chooseMove({ view, seat: view.viewer, words, temper: TEMPERS[level], rng });
  },

  delay({ table }) {
    const isShared = toAct(table).some((seat) => !table.bots.includes(seat));
    return isShared && table.bots.length > 0
      ? Math.floor(table.options.turnTime * PARTNERS_SHARE)
      : null;
  },
};
