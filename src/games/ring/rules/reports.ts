import { itemAt } from '../../../base/lists.js';
import { type Told, toSeats, toSeatsAndWatchers } from '../../engine/step.js';
import type { Beat, Report, RingEvent } from './events.js';
import type { Round } from './round.js';
import type { RingState } from './state.js';

/** What bystanders are told of, the most striking first. */
const WORTH_SEEING: readonly Beat['kind'][] = [
  ...(['interrupt', 'cast', 'skill', 'flee', 'arrive', 'walk', 'engage', 'aid', 'raze'] as const),
  ...(['eat', 'evaded', 'blow', 'parry', 'dodge', 'miss'] as const),
];
const OF_RIVALS: readonly Beat['kind'][] = [
  'cast',
  'skill',
  'eat',
  'heal',
  'harm',
  'flee',
  'cornered',
];
const MOST_AROUND = 2;
const MOST_WATCHED = 4;

function highlights(beats: readonly Beat[], most: number): Beat[] {
  const rank = ({ kind }: Beat): number => WORTH_SEEING.indexOf(kind);
  return beats
    .filter((beat) => rank(beat) >= 0)
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, most);
}

type Reports = Pick<RingState, 'reports' | 'digest'> & { readonly events: Told<RingEvent>[] };

/** One report for each fighter and one for all watchers, in time linear in the round's beats. */
export function reportsOf(before: RingState, round: Round): Reports {
  const own = round.fighters.map((): Beat[] => []);
  const byRoom = round.terrain.exits.map((): Beat[] => []);
  for (const { beat, room } of round.beats) {
    const { actor, target, kind } = beat;
    itemAt(byRoom, room).push(beat);
    itemAt(own, actor).push(beat);
    if (target !== undefined && kind !== 'lost') itemAt(own, target).push(beat);
    // What a rival does to themselves, such as healing, is part of one's own fight.
    if (target !== undefined || !OF_RIVALS.includes(kind)) continue;
    for (const seat of itemAt(before.attackers, actor)) itemAt(own, seat).push(beat);
  }
  const seen = byRoom.map((beats) => highlights(beats, MOST_WATCHED + MOST_AROUND));
  const reports = round.fighters.map(({ seat, room }): Report | null => {
    if (before.fighters[seat]?.presence !== 'fighting') return null;
    const mine = itemAt(own, seat);
    const moved = round.moved.has(seat);
    const around = moved ? [] : itemAt(seen, room).filter((beat) => !mine.includes(beat));
    return { round: round.round, own: mine, around: around.slice(0, MOST_AROUND), moved };
  });
  const fighting = seen.flat().filter(({ kind }) => kind !== 'arrive' && kind !== 'walk');
  const around = highlights(fighting, MOST_WATCHED);
  const digest = { round: round.round, own: [], around, moved: false };
  const events = reports.flatMap((report, seat) =>
    report ? toSeats<RingEvent>([seat], { kind: 'round', report }) : [],
  );
  const benched = before.fighters.flatMap(({ presence, seat }) =>
    presence === 'benched' ? seat : [],
  );
  events.push(toSeatsAndWatchers(benched, { kind: 'round', report: digest }));
  return { reports, digest, events };
}
