import type { Bot } from '../../engine/game.js';
import { pick } from '../../engine/rng.js';
import type { BotLevel } from '../../engine/rules.js';
import { type Flip, faceDown, flipAt } from './cards.js';
import type { Move, View } from './rules.js';

/** How many of the latest flips each level remembers. */
const RECALL: Readonly<Record<BotLevel, number>> = { facil: 3, normal: 8, dificil: Infinity };

export const bot: Bot<Move, View> = {
  choose({ layout }, level, rng) {
    const hidden = faceDown(layout);
    const known = layout.flips
      .slice(-RECALL[level])
      .filter(({ square }) => hidden.includes(square));
    const twinOf = (card: Flip): Flip | undefined =>
      known.find(({ face, square }) => face === card.face && square !== card.square);
    const [first] = layout.open;
    const sure = first ? twinOf(first) : known.find(twinOf);
    if (sure) return [sure.square];
    const unknown = hidden.filter((square) => !flipAt(known, square));
    return [pick(rng, unknown)];
  },
};
