import { expect, it } from 'vitest';
import { interruptParty, nextSeat, placed, seatsUpTo } from '../../../src/games/kit/party.js';

it('a game for up to four seats two, three or four', () => {
  expect(seatsUpTo(4)).toEqual([2, 3, 4]);
});

it('the turn skips those who have gone, in either direction', () => {
  const party = { seats: 4, gone: [0, 2] };
  expect([nextSeat(party, 3), nextSeat(party, 2), nextSeat(party, 0, -1)]).toEqual([1, 3, 3]);
});

it('those who went are placed last, the earliest lowest, however well they stood', () => {
  const outcome = placed({ seats: 4, gone: [3, 0] }, (seat) => [9, -5, -2, 9][seat] ?? 0, 'cap');
  expect(outcome).toEqual({ places: [[2], [1], [0], [3]], winners: [2], reason: 'cap' });
});

it('the rest play on after a leaver, until one is left', () => {
  const leave = (gone: number[]) =>
    interruptParty({ seats: 3, gone }, { kind: 'leave', seat: 1 }, () => 0);
  expect(leave([])).toEqual({ party: { seats: 3, gone: [1] }, outcome: null });
  expect(leave([0])).toMatchObject({ outcome: { places: [[2], [1], [0]], reason: 'forfeit' } });
});
