import { truco } from '../../../../src/games/cards/truco/index.js';
import type { Options } from '../../../../src/games/cards/truco/table.js';
import { SPANISH } from '../../../../src/games/kit/cards/spanish.js';
import { stackedDeck } from '../../../support/games/decks.js';
import { Table } from '../../../support/games/table.js';

/** Ana has 28 of envido and the best cards; Bruno has 25. */
export const TWO = ['1e 7e 4c', '3o 12b 5b'];
/** Carla, Ana's partner, has 29, and Darío 22. */
export const FOUR = [...TWO, '3c 6c 10o', '2e 11e 4o'];

/** A match whose first hand is these cards, by seat. Ana is mano. */
export function dealt(hands = TWO, options: Partial<Options> = {}, score = [0, 0]) {
  const rng = stackedDeck(SPANISH, hands.join(' '));
  return new Table(truco, { seats: hands.length, options, rng }).arrange((state) => ({
    ...state,
    table: { ...state.table, score },
  }));
}

type Dealt = ReturnType<typeof dealt>;

/** The score after moves that are written between commas. */
export function scoreAfter(moves: string, table: Dealt = dealt()) {
  return table.play(moves.split(', ')).state.table.score;
}

export function waited(table: Dealt) {
  return truco.rules.waiting(table.state).map(({ seat }) => seat);
}
