import { canTakeBack } from '../../../games/engine/game.js';
import { type NextAction, nextAction } from '../../../mud/activity/next-actions.js';
import type { MatchPlan } from '../plan.js';

/** What a seated player can do besides moving. */
export function seatActions({ game, policy, seats, takebacks }: MatchPlan): NextAction[] {
  if (policy.leaving === 'settle') return [nextAction('leave')];
  const mayDraw = game.drawOffers && seats.every(({ entrant }) => !entrant.bot);
  return [
    ...(takebacks && canTakeBack(game) ? [nextAction('take-back')] : []),
    ...(mayDraw ? [nextAction('offer-draw')] : []),
    nextAction('give-up'),
  ];
}
