import { spokenDuration } from '../../../base/duration.js';
import { itemAt } from '../../../base/lists.js';
import { msg } from '../../../base/text/message.js';
import type { Presentation } from '../../engine/presentation.js';
import type { RingEvent } from '../rules/events.js';
import type { RingView } from '../rules/view.js';
import { ANSWERS, scoreTable } from './answers.js';
import { toGmcp } from './gmcp.js';
import { describeMap, drawMap } from './map.js';
import { narrate } from './narration.js';
import { healthText, mapInWords, roomLines } from './places.js';

export const ringPresentation: Presentation<RingView, RingEvent, unknown> = {
  draw: drawMap,
  describe: describeMap,
  narrate,
  redraws: () => false,
  answers: () => ANSWERS,
  questionAliases: { map: 'mapa', skills: 'habilidades', status: 'estado' },
  guide: ({ options }) => ({
    howToPlay: [
      msg('ring.guide.attack'),
      msg('ring.guide.react', { round: spokenDuration(options.combat.round) }),
    ],
    howToWin: [msg(`ring.modes.${options.mode}`, { time: spokenDuration(options.time) })],
  }),
  look: (view, scene) =>
    view.own ? roomLines(view, view.own, scene, true) : mapInWords(view, scene),
  prompt({ own }, { names, display }) {
    if (!own) return null;
    const { pvs, maxPvs, pes, maxPes, target } = own.fighter;
    const key = display.reader ? 'ring.prompt.spoken' : 'ring.prompt.own';
    const vitals = msg(key, { pvs, maxPvs, pes, maxPes });
    const rival = own.here.find(({ seat }) => seat === target);
    if (!rival) return vitals;
    const name = itemAt(names, rival.seat);
    const health = display.reader ? `${rival.health}%` : healthText(rival.health);
    return msg('ring.prompt.rival', { vitals, name, health });
  },
  vitals({ own }) {
    if (!own) return null;
    const { pvs, maxPvs, pes, maxPes } = own.fighter;
    return { hp: pvs, maxhp: maxPvs, mp: pes, maxmp: maxPes };
  },
  summary: scoreTable,
  toGmcp,
};
