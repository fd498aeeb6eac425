import { type Refusal, refuse } from '../../../base/refusal.js';
import { type Text, msg } from '../../../base/text/message.js';
import { findMode } from '../modes/catalogue.js';
import type { FightPlan } from '../rules/hooks.js';

export function modifierName(effect: string): Text {
  return msg(`ring.modifiers.${effect}.name`);
}

export function needsRooms({ map }: FightPlan, effect: string): Refusal | null {
  if (Object.keys(map.rooms).length > 1) return null;
  return refuse('conflict', 'ring.clashes.one-room', { name: modifierName(effect) });
}

/** For what heals or changes damage, which is idle where any blow eliminates. */
export function needsPvs({ mode }: FightPlan, effect: string): Refusal | null {
  if (!findMode(mode)?.isSudden) return null;
  return refuse('conflict', 'ring.clashes.one-blow', { name: modifierName(effect) });
}
