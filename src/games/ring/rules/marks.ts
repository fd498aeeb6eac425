import type { RoomIndex } from '../config/terrain.js';
import type { Fight } from './state.js';

/** Never none: a danger hangs over one room at a time, and never over the last. */
export function safeRooms({ terrain, marks }: Fight): RoomIndex[] {
  return terrain.standing.filter(
    (room) => !marks.some((mark) => mark.danger && mark.room === room),
  );
}
