import { itemAt } from '../../../base/lists.js';
import type { Direction } from '../../../base/directions.js';

/** An index into a map's rooms, in the order of its file. */
export type RoomIndex = number;

export interface Exit {
  readonly direction: Direction;
  readonly to: RoomIndex;
}

/** The ways through one fight's copy of a map. */
export interface Terrain {
  /** The rooms that have not been destroyed. */
  readonly standing: readonly RoomIndex[];
  readonly exits: readonly (readonly Exit[])[];
  /** Steps from each room to each other, or `NO_WAY`. */
  readonly steps: readonly (readonly number[])[];
}

export const NO_WAY = -1;

function stepsFrom(origin: RoomIndex, exits: Terrain['exits']): number[] {
  const steps = exits.map((_, room): number => (room === origin ? 0 : NO_WAY));
  const queue = [origin];
  for (const room of queue) {
    for (const { to } of itemAt(exits, room)) {
      if (steps[to] !== NO_WAY) continue;
      steps[to] = itemAt(steps, room) + 1;
      queue.push(to);
    }
  }
  return steps;
}

export function terrainFrom(standing: readonly RoomIndex[], exits: Terrain['exits']): Terrain {
  return { standing, exits, steps: exits.map((_, room) => stepsFrom(room, exits)) };
}

export function withoutRoom({ standing, exits }: Terrain, lost: RoomIndex): Terrain {
  return terrainFrom(
    standing.filter((room) => room !== lost),
    exits.map((ways, room) => (room === lost ? [] : ways.filter(({ to }) => to !== lost))),
  );
}

export function distance(terrain: Terrain, from: RoomIndex, to: RoomIndex): number {
  return itemAt(itemAt(terrain.steps, from), to);
}

export function isConnected(terrain: Terrain): boolean {
  const { standing } = terrain;
  return standing.every((from) => standing.every((to) => distance(terrain, from, to) !== NO_WAY));
}

/** The exits of `from` that begin a shortest walk to `goal`. */
export function waysTowards(terrain: Terrain, from: RoomIndex, goal: RoomIndex): Exit[] {
  const left = distance(terrain, from, goal) - 1;
  if (left < 0) return [];
  return itemAt(terrain.exits, from).filter(({ to }) => distance(terrain, to, goal) === left);
}
