import { itemAt, range, sum } from '../../../base/lists.js';
import type { Bot } from '../../engine/game.js';
import { DIE_FACES, type Die, FACES, countOf, sortedDice } from '../../kit/dice.js';
import { type Move, ROLLS, type View, offers, rules } from './rules.js';
import { DICE, ROWS, type Row, freeRows, isGameRow, remove, scoreOf, waysToKeep } from './sheet.js';

/** Every set of up to five dice, smallest first. */
const SETS: readonly (readonly Die[])[] = range(DICE).reduce<Die[][]>(
  (sets, size) => [
    ...sets,
    ...sets
      .filter(({ length }) => length === size)
      .flatMap((set) =>
        FACES.filter((face) => face >= (set.at(-1) ?? 1)).map((face) => [...set, face]),
      ),
  ],
  [[]],
);
const PLACES = new Map(SETS.map((set, index) => [set.join(''), index]));
const placeOf = (dice: readonly Die[]): number => PLACES.get(sortedDice(dice).join('')) ?? 0;
const WITH_ONE_MORE = SETS.map((set) =>
  set.length < DICE ? FACES.map((face) => placeOf([...set, face])) : [],
);
const WITH_ONE_FEWER = SETS.map((set) => set.map((die) => placeOf(remove(set, [die]) ?? [])));

/** The share of its prize that a game brings on average, if its row is left for later. */
const USUAL_SHARE = { escalera: 0.65, full: 0.7, poker: 0.55, generala: 0.25, doble: 0.02 };
/** The dice that a number row usually gets. */
const USUAL_DICE = 2.1;

/** What filling a row now gives up. It shrinks with the turns left to fill it better. */
function usualScore(row: Row, { prizes }: View, turnsLeft: number): number {
  const usual = isGameRow(row)
    ? prizes[row] * USUAL_SHARE[row]
    : (ROWS.indexOf(row) + 1) * USUAL_DICE;
  return isGameRow(row) ? usual * Math.sqrt(turnsLeft / ROWS.length) : usual;
}

/** From the worth of each full hand, the mean worth of keeping each set and rolling the rest. */
function meanWorths(ofHands: readonly number[]): number[] {
  const worths = [...ofHands];
  for (let place = SETS.length - 1; place >= 0; place--) {
    const grown = itemAt(WITH_ONE_MORE, place);
    if (grown.length > 0)
      worths[place] = sum(grown.map((each) => itemAt(worths, each))) / DIE_FACES;
  }
  return worths;
}

/** The worth of each hand to someone who keeps its best part. */
function bestWorths(ofKeeps: readonly number[]): number[] {
  const worths = [...ofKeeps];
  for (const [place, parts] of WITH_ONE_FEWER.entries()) {
    for (const part of parts) worths[place] = Math.max(itemAt(worths, place), itemAt(worths, part));
  }
  return worths;
}

/** The best move of this turn, where filling a row costs `costOf` it. */
function plan(view: View, costOf: (row: Row) => number): Move {
  const { hand, prizes } = view;
  const sheet = itemAt(view.sheets, view.toMove);
  const moves = offers(view).map(({ row, points }): { move: Move; worth: number } => ({
    move: { kind: 'score', row },
    worth: points - costOf(row),
  }));
  if (hand.rolls < ROLLS) {
    const rows = freeRows(sheet).map((row) => ({ row, cost: costOf(row) }));
    const worthOf = (dice: readonly Die[]): number =>
      Math.max(
        ...rows.map(({ row, cost }) => scoreOf(row, { dice, rolls: ROLLS }, sheet, prizes) - cost),
      );
    const lastRoll = meanWorths(SETS.map((dice) => (dice.length === DICE ? worthOf(dice) : 0)));
    const worths = hand.rolls === ROLLS - 1 ? lastRoll : meanWorths(bestWorths(lastRoll));
    for (const kept of waysToKeep(hand.dice))
      moves.push({ move: { kind: 'roll', kept }, worth: itemAt(worths, placeOf(kept)) });
  }
  return moves.reduce((best, each) => (each.worth > best.worth ? each : best)).move;
}

/** Collects whatever face it has most of, unless it has made a game. */
function collect(view: View): Move {
  const { dice, rolls } = view.hand;
  const { row, points } = itemAt(offers(view), 0);
  const face = FACES.reduce((best, each) =>
    countOf(each, dice) >= countOf(best, dice) ? each : best,
  );
  const kept = dice.filter((die) => die === face);
  const stops = rolls === ROLLS || kept.length === DICE || (isGameRow(row) && points > 0);
  return stops ? { kind: 'score', row } : { kind: 'roll', kept };
}

export const bot: Bot<Move, View> = {
  choose(view, level, rng) {
    if (view.hand.rolls === 0) return rules.auto(view, rng);
    if (level === 'facil') return collect(view);
    const turnsLeft = freeRows(itemAt(view.sheets, view.toMove)).length;
    // `normal` makes the most of this turn; `dificil` also minds the turns to come.
    return plan(view, (row) => (level === 'normal' ? 0 : usualScore(row, view, turnsLeft)));
  },
};
