import { expect } from 'vitest';
import type { TestMud, TestPlayer } from './mud.js';

/** Each player's gold, as their last `Palenque.Wallet` gave it. */
export function gold(...players: TestPlayer[]) {
  return players.map((player) => player.last('Palenque.Wallet').oro);
}

/** The ledger balances, no stake is still held, and nobody is busy. */
export async function expectAllSettled(mud: TestMud) {
  const { players, activities, escrows } = mud.server;
  expect(await mud.exec('auditar')).toMatchObject({ ok: true });
  expect(escrows.held()).toEqual([]);
  expect(
    [...players.all()].filter((player) => activities.of(player)).map(({ name }) => name),
  ).toEqual([]);
}
