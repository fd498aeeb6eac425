import { dealHand } from '../../../../src/games/cards/poker/dealer.js';
import { poker } from '../../../../src/games/cards/poker/index.js';
import type { Blinds, Options } from '../../../../src/games/cards/poker/options.js';
import { firstPositions } from '../../../../src/games/cards/poker/positions.js';
import { withoutCard } from '../../../../src/games/kit/cards/deck.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { cardsOf } from '../../../support/games/decks.js';
import { Table } from '../../../support/games/table.js';

export type PokerTable = ReturnType<typeof tableWith>;

interface Arrangement {
  readonly button?: number;
  readonly blinds?: Partial<Blinds>;
  /** Two for each seat, in seat order, and then the board. */
  readonly cards?: string;
  readonly options?: Partial<Options>;
}

/** A first hand with these stacks. The button is on seat 0, and the blinds are 10 and 20. */
export function tableWith(stacks: number[], arrangement: Arrangement = {}) {
  const { button = 0, blinds, cards = '', options = {} } = arrangement;
  // Not a stacked shuffle: one real hand records a folded card that another player also holds.
  const top = cardsOf(FRENCH, cards);
  return new Table(poker, { seats: stacks.length, options }).arrange((state) => ({
    ...state,
    startingStacks: stacks,
    hand: dealHand({
      number: 1,
      blinds: { ...state.hand.blinds, ...blinds },
      positions: firstPositions(state.party, button),
      stacks,
      deck: [...top, ...top.reduce(withoutCard, FRENCH.cards)],
    }),
  }));
}

export function runOut(table: PokerTable) {
  while (table.state.hand.phase === 'run-out') table.send({ kind: 'wake' });
  return table;
}

export function stacksAt(table: PokerTable) {
  return table.state.hand.players.map(({ stack }) => stack);
}

export function legalAt(table: PokerTable) {
  const view = table.view(table.state.hand.toAct!);
  return poker.rules.legal(view).map((move) => poker.notation.print(move, view, { names: [] }));
}
