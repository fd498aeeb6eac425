import { expect, it } from 'vitest';
import { FRENCH } from '../../src/games/kit/cards/french.js';
import { runOut, stacksAt, tableWith } from '../games/cards/poker/support.js';
import { realGames } from '../support/real-games.js';

interface RealHand {
  readonly button: number;
  readonly sb: number;
  readonly bb: number;
  readonly ante: number;
  readonly stacks: number[];
  readonly cards: (string | null)[];
  readonly board: string;
  readonly actions: string[];
  readonly final: number[];
}

const hands = realGames<RealHand>('holdem.jsonl');

/** A player whose cards were never shown gets any that nobody saw. */
function deckOf({ cards, board }: RealHand): string {
  const seen = [...cards, board].join(' ');
  const unused = FRENCH.cards.map(FRENCH.code).filter((code) => !seen.includes(code));
  return [...cards.map((own) => own ?? unused.splice(-2).join(' ')), board].join(' ');
}

it('has all 734 hands', () => {
  expect(hands).toHaveLength(734);
});

it.each(hands)('hand %$ is accepted move by move and ends in the recorded stacks', (hand) => {
  const { button, sb: small, bb: big, ante, stacks } = hand;
  const table = tableWith(stacks, { button, blinds: { small, big, ante }, cards: deckOf(hand) });
  for (const action of hand.actions) {
    const [seat, ...words] = action.split(' ');
    expect(table.state.hand.toAct, action).toBe(Number(seat));
    table.play([words.join(' ')]);
  }
  expect(stacksAt(runOut(table))).toEqual(hand.final);
  expect(table.state.hand.board.map(FRENCH.code).join(' ')).toBe(hand.board);
});
