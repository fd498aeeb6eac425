import { expect, it } from 'vitest';
import { highCard } from '../../../../src/games/cards/high-card/index.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { stackedDeck } from '../../../support/games/decks.js';
import { Table } from '../../../support/games/table.js';

function after(wakes: number, ...deals: string[]) {
  const table = new Table(highCard, { rng: stackedDeck(FRENCH, ...deals) });
  for (let wake = 0; wake < wakes; wake++) table.send({ kind: 'wake' });
  return table;
}

it('shows nobody a card, then each player their own, then both to all', () => {
  const seen = (wakes: number) =>
    ([0, 1, 'watcher'] as const).map((viewer) => after(wakes, 'As Kh').gmcp(viewer).cards);
  expect(seen(0).flat()).toEqual(Array(6).fill(null));
  expect(seen(1)).toEqual([
    ['As', null],
    [null, 'Kh'],
    [null, null],
  ]);
  expect(seen(2)).toEqual(Array(3).fill(['As', 'Kh']));
});

it('tells a player their card and then the rival’s', () => {
  expect(after(1, 'As Qh').news(0)).toBe('Tienes el as de picas.');
  expect(after(2, 'As Qh').news(0)).toMatch(
    /^Bruno tiene la reina de corazones\.\n.*Ana 1, Bruno 0/,
  );
});

it('counts an ace high, plays a tie again and ends at two rounds won', () => {
  const deals = ['As Kh', '7c 7d', '2c 3c', 'Td Ac'];
  expect(after(8, ...deals).gmcp(0).score).toEqual([1, 1]);
  expect(after(10, ...deals).outcome).toBeNull();
  expect(after(11, ...deals).outcome).toMatchObject({ winners: [1], reason: 'rounds' });
});

it('frames the higher card in a heavy border', () => {
  expect(after(2, '2s Kh').board(0, { unicode: false })).toMatch(/\|picas\| +#coraz#/);
});
