/** Who may see an event. Only they are told of it, and only they get a new view. */
export interface Audience {
  readonly seats: readonly number[] | 'all';
  readonly watchers: boolean;
}

export interface Told<Event> {
  readonly event: Event;
  readonly to: Audience;
}

/** The state after an input, and what happened on the way. */
export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Told<Event>[];
}

const EVERYONE: Audience = { seats: 'all', watchers: true };

export function toAll<Event>(event: Event): Told<Event> {
  return { event, to: EVERYONE };
}

/** A secret between these seats. */
export function toSeats<Event>(seats: readonly number[], event: Event): Told<Event> {
  return { event, to: { seats, watchers: false } };
}

export function toSeatsAndWatchers<Event>(seats: readonly number[], event: Event): Told<Event> {
  return { event, to: { seats, watchers: true } };
}

export function eventsFor<Event>(
  events: readonly Told<Event>[],
  viewer: number | 'watcher',
): Event[] {
  const sees = ({ seats, watchers }: Audience): boolean =>
    viewer === 'watcher' ? watchers : seats === 'all' || seats.includes(viewer);
  return events.filter(({ to }) => sees(to)).map(({ event }) => event);
}
