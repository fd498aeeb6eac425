import { expect, it } from 'vitest';
import { dayAt } from '../../src/base/days.js';
import { DAY, HOUR } from '../../src/base/duration.js';

it.each([
  ['UTC', '2027-01-01', '2027-01-01T00:00Z', 24],
  ['Europe/Madrid', '2027-01-01', '2026-12-31T23:00Z', 24],
  ['Europe/Madrid', '2027-03-28', '2027-03-27T23:00Z', 23],
  ['Europe/Madrid', '2027-10-31', '2027-10-30T22:00Z', 25],
  ['Pacific/Kiritimati', '2027-01-01', '2026-12-31T10:00Z', 24],
  // Clocks change at midnight here, so a day may have none, or two.
  ['America/Havana', '2024-03-10', '2024-03-10T05:00Z', 23],
  ['America/Havana', '2024-11-03', '2024-11-03T04:00Z', 25],
  ['America/Santiago', '2024-04-06', '2024-04-06T03:00Z', 25],
  ['America/Santiago', '2024-09-08', '2024-09-08T04:00Z', 23],
])('in %s, %s starts at %s and lasts %d hours', (zone, date, start, hours) => {
  const startsAt = Date.parse(start);
  const endsAt = startsAt + hours * HOUR;
  const day = { number: Date.parse(date) / DAY, startsAt, endsAt };
  for (const at of [
    startsAt,
    startsAt + HOUR / 2,
    startsAt + 1.5 * HOUR,
    endsAt - HOUR / 2,
    endsAt - 1,
  ]) {
    expect(dayAt(at, zone)).toEqual(day);
    expect(dayAt(endsAt, zone).number).toBe(day.number + 1);
    expect(dayAt(startsAt - 1, zone).number).toBe(day.number - 1);
  }
});
