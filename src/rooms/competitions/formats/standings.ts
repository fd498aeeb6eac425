import type { CompetitorId, History, Standing } from './format.js';
import { bestOfState, bySeed } from './pairing.js';

/** What one decided pairing was to one of its sides. */
export interface Encounter {
  /** Null for a bye. */
  readonly rival: CompetitorId | null;
  readonly points: number;
  readonly played: boolean;
  readonly movedFirst: boolean;
}

/** Each competitor's, in order, at 1 for a win or a bye and a half for a draw. */
export function encountersOf(history: History): Map<CompetitorId, Encounter[]> {
  const all = new Map(history.competitors.map(({ id }): [CompetitorId, Encounter[]] => [id, []]));
  for (const pairing of history.pairings) {
    const state = bestOfState(pairing, history.bestOf);
    if (!state.decided) continue;
    const { sides } = pairing;
    const played = sides.length === 2 && !state.forfeit;
    sides.forEach((id, side) => {
      const points = state.winner === id ? 1 : state.winner === null && played ? 0.5 : 0;
      all.get(id)?.push({ rival: sides[1 - side] ?? null, points, played, movedFirst: side === 0 });
    });
  }
  return all;
}

export function pointsOf(encounters: readonly Encounter[] = []): number {
  return encounters.reduce((sum, { points }) => sum + points, 0);
}

type Unplaced = Omit<Standing, 'place'>;

function compare(a: Unplaced, b: Unplaced): number {
  const tieBreak = a.tieBreaks
    .map((value, index) => (b.tieBreaks[index] ?? 0) - value)
    .find(Boolean);
  return Number(a.withdrawn) - Number(b.withdrawn) || b.points - a.points || (tieBreak ?? 0);
}

/** Sorts them and gives out the places. Those who tie stay in the order given. */
export function placed(
  rows: readonly Unplaced[],
  order: (a: Unplaced, b: Unplaced) => number = compare,
): Standing[] {
  const standings: Standing[] = [];
  for (const row of [...rows].sort(order)) {
    const above = standings.at(-1);
    standings.push({
      ...row,
      place: above && order(above, row) === 0 ? above.place : standings.length + 1,
    });
  }
  return standings;
}

export function standingsByPoints(
  history: History,
  encounters: ReadonlyMap<CompetitorId, readonly Encounter[]>,
  tieBreaksOf: (own: readonly Encounter[], id: CompetitorId) => number[],
): Standing[] {
  return placed(
    bySeed(history.competitors).map(({ id, withdrawn = false }) => {
      const own = encounters.get(id) ?? [];
      return { id, withdrawn, points: pointsOf(own), tieBreaks: tieBreaksOf(own, id) };
    }),
  );
}
