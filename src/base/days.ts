import { DAY } from './duration.js';
import { nextTime } from './when.js';

/** One date in a time zone. A change of the clocks makes it longer or shorter than 24 hours. */
export interface Day {
  /** Days since the 1st of January 1970. */
  readonly number: number;
  readonly startsAt: number;
  /** The start of the next. */
  readonly endsAt: number;
}

/** By zone. Working one out is slow, and it is asked for at every bet and result. */
const latest = new Map<string, Day>();

function findDay(at: number, zone: string): Day {
  const midnightAfter = (time: number): number =>
    nextTime({ kind: 'weekly', weekday: null, hour: 0, minute: 0, zone }, time) ?? Infinity;
  let startsAt = midnightAfter(at - 2 * DAY);
  let endsAt = midnightAfter(startsAt);
  while (endsAt <= at) [startsAt, endsAt] = [endsAt, midnightAfter(endsAt)];
  const date = new Date(at).toLocaleDateString('en-US', { timeZone: zone });
  return { number: Date.parse(`${date} UTC`) / DAY, startsAt, endsAt };
}

/** The day that a moment falls in. Everything that is daily goes by it. */
export function dayAt(at: number, zone: string): Day {
  const known = latest.get(zone);
  if (known && at >= known.startsAt && at < known.endsAt) return known;
  const day = findDay(at, zone);
  latest.set(zone, day);
  return day;
}
