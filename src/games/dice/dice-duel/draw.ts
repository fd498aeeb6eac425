import type { z } from 'zod';
import { itemAt, range, sum } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import { columns, sideBySide } from '../../../base/text/layout.js';
import { type Line, padded } from '../../../base/text/line.js';
import { msg } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { type Die, drawDiceInLine, drawDie } from '../../kit/dice.js';
import {
  drawPlayer,
  roundTitle,
  roundsLookFields,
  sidesFor,
} from '../../kit/rounds-presentation.js';
import { DICE, type View } from './rules.js';

export const look = section({ ...roundsLookFields, dice: style, winning: style, unrolled: style });

export type Look = z.output<typeof look>;

/** The longest caption's, so that the guide does not shift from one roll to the next. */
const WIDTH = 35;

interface Side {
  readonly faces: readonly (Die | null)[];
  readonly ink: Look['dice'];
  readonly caption: readonly Line[];
}

function sideOf(seat: Seat, { dice, rounds, round }: View, scene: Scene<Look>): Side {
  const own = itemAt(dice, seat);
  const hasWon = rounds.winners[round - 1] === seat;
  const total = msg(`dice-duel.caption.${hasWon ? 'winning' : 'total'}`, { total: sum(own) });
  return {
    faces: range(DICE).map((index) => own[index] ?? null),
    ink: scene.look[hasWon ? 'winning' : own.length > 0 ? 'dice' : 'unrolled'],
    caption: [
      ...drawPlayer(rounds, seat, scene),
      own.length === DICE ? scene.display.catalogue.line(total) : [],
    ],
  };
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const { display } = scene;
  const sides = sidesFor(scene).map((seat) => sideOf(seat, view, scene));
  const rows = scene.brief
    ? columns(sides.map(({ faces, ink, caption }) => [drawDiceInLine(faces, ink), ...caption]))
    : sides.flatMap(({ faces, ink, caption }) =>
        sideBySide([...faces.map((face) => drawDie(face, ink, display)), [[], ...caption]], 1),
      );
  return [padded(display.catalogue.line(roundTitle(view.round)), WIDTH), ...rows];
}
