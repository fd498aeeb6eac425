import blossom from 'edmonds-blossom-fixed';
import { sum } from '../../../base/lists.js';
import type { CompetitorId, History, Pairing, Sides } from './format.js';
import { bySeed } from './pairing.js';
import { type Encounter, encountersOf, pointsOf } from './standings.js';

interface Candidate {
  readonly id: CompetitorId;
  readonly points: number;
  readonly met: ReadonlySet<CompetitorId | null>;
  /** Above zero if they are due to move first, below if second. `MUST` after one side twice running. */
  readonly due: number;
}

const MUST = 1000;
/** Stands for the bye among those whom a candidate has met. */
const BYE = null;

function candidateOf(id: CompetitorId, own: readonly Encounter[]): Candidate {
  const sides = own.filter(({ played }) => played).map(({ movedFirst }) => (movedFirst ? 1 : -1));
  const last = sides.at(-1) ?? 0;
  const balance = sum(sides);
  return {
    id,
    points: pointsOf(own),
    met: new Set(own.map(({ rival }) => rival)),
    due: last === sides.at(-2) ? -last * MUST : -2 * balance - last,
  };
}

function mayMeet(a: Candidate, b: Candidate): boolean {
  return !a.met.has(b.id) && !(a.due === b.due && Math.abs(a.due) === MUST);
}

/**
 * Every pairing that the rules allow, weighed: first for near scores, then for sides that suit both,
 * then for the top half of a score group against its bottom half. The last vertex is the bye.
 */
function edgesOf(ranked: readonly Candidate[]): [number, number, number][] {
  const count = ranked.length;
  const groups = new Map<number, number>();
  for (const { points } of ranked) groups.set(points, (groups.get(points) ?? 0) + 1);
  const sideCost = count ** 2;
  const gapCost = count * sideCost;
  const costOfGap = (gap: number): number => gapCost * (2 * gap) ** 2;
  const lowest = ranked.at(-1)?.points ?? 0;
  const ceiling = 2 * costOfGap((ranked[0]?.points ?? 0) - lowest + 2);

  const edges: [number, number, number][] = [];
  ranked.forEach((a, i) => {
    ranked.forEach((b, j) => {
      if (j <= i || !mayMeet(a, b)) return;
      const apart = a.points === b.points ? (groups.get(a.points) ?? 0) >> 1 : 1;
      const clash = a.due * b.due > 0 ? sideCost : 0;
      edges.push([
        i,
        j,
        ceiling - costOfGap(a.points - b.points) - clash - Math.abs(j - i - apart),
      ]);
    });
    if (count % 2 === 1 && !a.met.has(BYE))
      edges.push([i, count, ceiling - costOfGap(a.points - lowest + 1) - 2 * (count - i)]);
  });
  return edges;
}

/** The tables of a round, leaders first and the bye last. None if the rules leave anyone out. */
export function swissTables(history: History): Pairing['sides'][] {
  const encounters = encountersOf(history);
  const ranked = bySeed(history.competitors)
    .filter(({ withdrawn }) => !withdrawn)
    .map(({ id }) => candidateOf(id, encounters.get(id) ?? []))
    .sort((a, b) => b.points - a.points);
  if (ranked.length < 2) return [];

  const mates = blossom(edgesOf(ranked), true);
  const tables: Sides[] = [];
  const byes: [CompetitorId][] = [];
  for (const [index, a] of ranked.entries()) {
    const mate = mates[index] ?? -1;
    if (mate === -1) return [];
    const b = ranked[mate];
    if (!b) byes.push([a.id]);
    else if (index < mate) {
      const leads =
        a.due === b.due ? (a.due === 0 ? tables.length % 2 === 0 : a.due > 0) : a.due > b.due;
      tables.push(leads ? [a.id, b.id] : [b.id, a.id]);
    }
  }
  return [...tables, ...byes];
}
