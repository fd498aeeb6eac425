import { towards } from '../../../base/directions.js';
import { itemAt } from '../../../base/lists.js';
import { msg, type Params, type Text, verbatim } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import type { Beat, Fall } from '../rules/events.js';
import type { RingView } from '../rules/view.js';
import { skillWord } from './names.js';

/** Primes that keep the verb, the body part and the round from varying in step. */
const ROUND_STRIDE = 7;
const PART_STRIDE = 5;

/** Who is told: whoever did it, whoever it was done to, or somebody else. */
type Side = 'mine' | 'at-me' | 'seen';

function sideOf({ actor, target }: Beat, { viewer }: Scene<unknown>): Side {
  if (actor === viewer) return 'mine';
  return target === viewer ? 'at-me' : 'seen';
}

/** A skill's own sentence where the language files have one, and otherwise a plain one. */
function skillLine(
  beat: Extract<Beat, { skill: unknown }>,
  side: Side,
  params: Params,
  { display }: Scene<unknown>,
): Text {
  const { classId, id } = beat.skill;
  const own = `classes.${classId}.skills.${id}.${beat.kind === 'cast' ? `cast-${side}` : side}`;
  const all = { skill: skillWord(beat.skill), ...params };
  const isWorded = (beat.kind === 'cast' || beat.kind === 'skill') && display.catalogue.has(own);
  const isAimed = side === 'seen' && beat.target !== undefined && beat.kind !== 'evaded';
  const deed = msg(isWorded ? own : `ring.beats.${beat.kind}.${isAimed ? 'aimed' : side}`, all);
  if (beat.kind === 'cast')
    return msg(side === 'mine' ? 'ring.tone.mine' : 'ring.tone.alert', { deed });
  if (beat.kind !== 'skill') return deed;
  return msg(beat.amount > 0 ? `ring.tone.hit-${side}` : `ring.tone.${side}`, {
    deed,
    amount: beat.amount,
  });
}

export function beatLine(beat: Beat, round: number, scene: Scene<unknown>): Text {
  const side = sideOf(beat, scene);
  const amount = 'amount' in beat ? beat.amount : 0;
  const variant = round * ROUND_STRIDE + beat.actor + amount;
  const actor = itemAt(scene.names, beat.actor);
  const params = { actor, target: itemAt(scene.names, beat.target ?? beat.actor), amount, variant };
  if ('skill' in beat) return skillLine(beat, side, params, scene);
  switch (beat.kind) {
    case 'blow': {
      const blow = msg(`ring.weapons.${beat.weapon}.${beat.severity}`, { variant: amount + round });
      const part = msg('ring.parts', { variant: amount * PART_STRIDE + round });
      const deed = msg(`ring.blows.${beat.severity}.${side}`, { blow, part, ...params });
      return msg(`ring.tone.hit-${side}`, { deed, amount });
    }
    case 'harm':
      return msg(`ring.harm.${beat.cause}.${side}`, params);
    case 'eat':
      return msg(`ring.gear.eaten.${side}`, { actor, food: verbatim(beat.food) });
    case 'faded':
      return msg(`ring.faded.${beat.status}`);
    case 'walk':
    case 'flee':
      return msg(`ring.beats.${beat.kind}.${side}`, { actor, way: towards(beat.direction) });
    default:
      return msg(`ring.beats.${beat.kind}.${side}`, params);
  }
}

/** Told after the blows, as their consequence. */
const AFTERMATH: readonly Beat['kind'][] = ['dispel', 'interrupt', 'steady', 'faded', 'cast'];

export function inOrderOfTelling(beats: readonly Beat[]): Beat[] {
  const rank = ({ kind }: Beat): number => AFTERMATH.indexOf(kind);
  return beats.toSorted((one, other) => rank(one) - rank(other));
}

export function fallLine(
  { seat, cause, by }: Fall,
  together: readonly Fall[],
  { round }: RingView,
  { viewer, names }: Scene<unknown>,
): Text {
  const side = seat === viewer ? 'at-me' : by === viewer ? 'mine' : 'seen';
  const params = { name: itemAt(names, seat), by: itemAt(names, by ?? seat), variant: round };
  // Nobody has won if whoever struck the blow falls too.
  const isEven = side !== 'seen' && together.some((fall) => fall.seat === by);
  return msg(`ring.falls.${by === null ? cause : isEven ? 'together' : 'slain'}.${side}`, params);
}
