import type { JsonObject } from '../../../base/json.js';
import { sum } from '../../../base/lists.js';
import { msg } from '../../../base/text/message.js';
import type { Presses } from '../../engine/controls.js';
import type { Presentation } from '../../engine/presentation.js';
import type { Viewer } from '../../engine/rules.js';
import { bidName, type Move } from './bids.js';
import { draw, type Look } from './draw.js';
import { answers, describe, guide, narrate } from './prose.js';
import type { Event, View } from './rules.js';

function sound(event: Event, viewer: Viewer): string | null {
  if (event.kind === 'called') return event.loser === viewer ? 'lose-die' : 'call';
  return { rolled: 'roll', bid: 'bid', left: null }[event.kind];
}

/** A bid is drawn only for the seat that has to answer it. */
function redraws(events: readonly Event[], { viewer, toMove, over }: View): boolean {
  return over || viewer === toMove || events.some(({ kind }) => kind !== 'bid');
}

function toGmcp({ cup, counts, bids, onesWild, lifted, showdown }: View): JsonObject {
  return {
    cup,
    counts,
    bids: bids.map((bid) => ({ ...bid })),
    onesWild,
    lifted,
    showdown: showdown && { ...showdown, bid: { ...showdown.bid } },
  };
}

/** The counts nearest to the standing bid have a button each, and the rest one for each run. */
const NEAR_COUNTS = 6;
const COUNTS_A_RUN = 8;

/** How many dice, and then of which face. A button for each of 20 dice would not fit a phone. */
function ways(move: Move, { bids, counts }: View): Presses[] | null {
  if (move === 'call') return null;
  const { count, face } = move;
  const presses = [
    { id: `count-${count}`, name: msg('presses.dice', { count }) },
    { id: `bid-${count}-${face}`, name: bidName(move) },
  ];
  const firstFar = (bids.at(-1)?.count ?? 1) + NEAR_COUNTS;
  const first = count - ((count - firstFar) % COUNTS_A_RUN);
  const last = Math.min(first + COUNTS_A_RUN - 1, sum(counts));
  if (count < firstFar || first === last) return [presses];
  return [
    [{ id: `counts-${first}`, name: msg('presses.dice-between', { first, last }) }, ...presses],
  ];
}

export const presentation: Presentation<View, Event, Look> = {
  draw,
  controls: { ways },
  describe,
  narrate,
  redraws,
  answers,
  questionAliases: { bids: 'pujas', cubilete: 'mano', cup: 'mano' },
  guide,
  sound,
  toGmcp,
};
