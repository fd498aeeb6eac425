// Pieces of sentences that the drawing and the prose share.
import { plainText } from '../../../base/text/line.js';
import { type Text, msg, verbatim } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import { cardsInLine } from '../../kit/cards/draw.js';
import { FRENCH } from '../../kit/cards/french.js';
import { HAND_SIZE, type RankedHand, handName, rankHand } from '../../kit/poker-hands.js';
import type { Cards } from './hand.js';
import type { Look } from './look.js';
import type { Blinds } from './options.js';
import type { View } from './view.js';

/** Drawn small, or by their names for a screen reader. */
export function cardsText(cards: Cards, { display, look }: Scene<Look>): Text {
  if (display.reader) return msg('common.value', { value: cards.map((card) => FRENCH.name(card)) });
  const drawn = cards.map((card) => cardsInLine(FRENCH, [card], display, look));
  return msg('poker.cards', {
    cards: drawn.map((card) => verbatim(plainText(card), card.at(-1)?.style)),
  });
}

/** Null before the flop. */
export function madeHand(cards: Cards, board: Cards): RankedHand | null {
  const all = [...cards, ...board];
  return cards.length > 0 && all.length >= HAND_SIZE ? rankHand(all) : null;
}

/** Two cards and, from the flop on, what they make. */
export function holdingText(cards: Cards, board: Cards, scene: Scene<Look>): Text {
  const made = madeHand(cards, board);
  const shown = cardsText(cards, scene);
  return made ? msg('poker.holding', { cards: shown, hand: handName(made) }) : shown;
}

export function blindsText({ small, big, ante }: Blinds, { display }: Scene<Look>): Text {
  const blinds = msg(`poker.blinds.${display.reader ? 'spoken' : 'written'}`, { small, big });
  return ante > 0 ? msg('poker.blinds.with-ante', { blinds, ante }) : blinds;
}

/** What the viewer may type, with the price of each. Nothing when it is not their turn. */
export function choicesText({ choices, bet, players, toAct }: View): Text[] {
  if (!choices || toAct === null) return [];
  const { call, raise } = choices;
  const isAllInCall = call === players[toAct]?.stack;
  const moves =
    call === 0
      ? [msg('poker.choices.check')]
      : [
          msg('poker.choices.fold'),
          msg(`poker.choices.${isAllInCall ? 'call-all-in' : 'call'}`, { call }),
        ];
  if (raise && raise.least < raise.most) {
    moves.push(msg(`poker.choices.${bet === 0 ? 'bet' : 'raise'}`, raise));
  }
  if (raise) moves.push(msg('poker.choices.all-in'));
  return [msg('poker.choices.type', { moves })];
}
