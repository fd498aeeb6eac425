// The score as players say it. A long match is in two halves, the malas and the buenas.
import { itemAt } from '../../../base/lists.js';
import { type Text, msg } from '../../../base/text/message.js';
import type { Company } from '../../engine/notation.js';
import type { Table } from './table.js';
import { type Side, seatsOf } from './tricks.js';

const SHORTEST_MATCH_IN_HALVES = 18;
const HALVES = 2;

export interface Tally {
  readonly unit: 'points' | 'malas' | 'buenas';
  readonly count: number;
  readonly outOf: number;
}

export function tallyOf({ options: { points }, score }: Table, side: Side): Tally {
  const count = itemAt(score, side);
  if (points < SHORTEST_MATCH_IN_HALVES || points % HALVES !== 0) {
    return { unit: 'points', count, outOf: points };
  }
  const half = points / HALVES;
  return count > half
    ? { unit: 'buenas', count: count - half, outOf: half }
    : { unit: 'malas', count, outOf: half };
}

export function scoreOf(table: Table, side: Side): Text {
  const { unit, count } = tallyOf(table, side);
  return msg(`truco.units.${unit}`, { count });
}

export function namesOf(side: Side, { names }: Company): string[] {
  return seatsOf(side, names.length).map((seat) => itemAt(names, seat));
}
