import { itemAt } from '../../../base/lists.js';
import { memoize } from '../../../base/memoize.js';
import type { Seat, Viewer, Wait } from '../../../games/engine/rules.js';
import type { MatchState } from '../../../protocol/gmcp.js';
import type { Situation } from './situation.js';

interface ListedSeats extends Pick<MatchState, 'seat' | 'players' | 'toAct'> {
  readonly crowd: number | undefined;
  /** The match's own seat whose clock the viewer is shown. */
  readonly timed: Seat | undefined;
}

/** A ring keeps one list through all the orders of a round. */
const seatsIn = memoize((waiting: readonly Wait[]) => new Set(waiting.map(({ seat }) => seat)));

/** Whom a viewer's `Palenque.Match.State` names: everybody or, in a crowd, those nearby. */
export function listedSeats(situation: Situation, viewer: Viewer, isPaused: boolean): ListedSeats {
  const { names, header } = situation;
  const own = viewer === 'watcher' ? null : viewer;
  const nearby = header.game.presentation.nearby?.(situation.view(viewer));
  const waiting = isPaused ? [] : situation.waiting;
  const awaited = nearby
    ? nearby.filter((seat) => seatsIn(waiting).has(seat))
    : waiting.map(({ seat }) => seat);
  const timed = own !== null && awaited.includes(own) ? own : awaited[0];
  if (!nearby) return { seat: own, players: names, toAct: awaited, crowd: undefined, timed };
  return {
    seat: own === null ? null : nearby.indexOf(own),
    players: nearby.map((seat) => itemAt(names, seat)),
    toAct: awaited.map((seat) => nearby.indexOf(seat)),
    crowd: names.length,
    timed,
  };
}
