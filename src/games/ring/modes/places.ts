import type { Seat } from '../../engine/rules.js';
import type { Fight, Fighter } from '../rules/state.js';

/** The highest merit first. Equal merits share a place. */
export function placesBy(
  { fighters }: Fight,
  merit: (fighter: Readonly<Fighter>) => number,
): Seat[][] {
  const places = new Map<number, Seat[]>();
  for (const fighter of fighters.toSorted((one, other) => merit(other) - merit(one))) {
    const place = places.get(merit(fighter)) ?? [];
    place.push(fighter.seat);
    places.set(merit(fighter), place);
  }
  return [...places.values()];
}

/** Those still in, by the share of pvs they keep; below zero the fallen, the latest first. */
export function survival({ fellAt, pvs, maxPvs }: Readonly<Fighter>): number {
  return fellAt === null ? pvs / maxPvs : -1 / (fellAt + 1);
}
