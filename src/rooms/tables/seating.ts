import { itemAt, range } from '../../base/lists.js';
import { type Rng, shuffled } from '../../games/engine/rng.js';
import type { Seating } from '../matches/plan.js';
import type { Table } from './table.js';

/** Who takes which seat: in order of arrival, bots last, and the host's partner opposite. */
export function seatingOf(table: Table, botNames: readonly string[], rng: Rng): Seating[] {
  const { level: bot, count = 0 } = table.phase.bots ?? {};
  const names = count > 0 ? shuffled(rng, botNames) : [];
  const seats: Seating[] = [
    ...[...table.seated].map(([player, from]) => ({
      entrant: { name: player.name },
      player,
      from,
    })),
    ...range(count).map((index) => ({
      entrant: { name: `${itemAt(names, index % names.length)}${index + 1}`, bot },
      player: null,
    })),
  ];
  const partner = seats.findIndex(({ entrant }) => entrant.name === table.terms.partner);
  if (partner < 0) return seats;
  return seats
    .toSpliced(partner, 1)
    .toSpliced(Math.floor(seats.length / 2), 0, itemAt(seats, partner));
}
