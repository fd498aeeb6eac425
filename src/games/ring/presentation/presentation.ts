import { spokenDuration } from '../../../base/duration.js';
import { itemAt } from '../../../base/lists.js';
import { msg } from '../../../base/text/message.js';
import type { Presentation } from '../../engine/presentation.js';
import { healthOf } from '../config/combat.js';
import { standingBanner } from '../rules/contest.js';
import type { RingEvent } from '../rules/events.js';
import type { RingView } from '../rules/view.js';
import { ANSWERS, finalScores } from './answers.js';
import { bannerLines, benchLines, benchPrompt, queueLines } from './contest.js';
import { ringControls } from './controls.js';
import { nearby } from './crowd.js';
import { toGmcp } from './gmcp.js';
import { describeMap, drawMap } from './map.js';
import { narrate } from './narration.js';
import { healthText, mapInWords, roomLines } from './places.js';
import { soundOf } from './sounds.js';
import { teamName } from './teams.js';

export const ringPresentation: Presentation<RingView, RingEvent, unknown> = {
  draw: drawMap,
  controls: ringControls,
  describe: describeMap,
  narrate,
  sound: soundOf,
  redraws: () => false,
  answers: () => ANSWERS,
  questionAliases: {
    map: 'mapa',
    skills: 'habilidades',
    status: 'estado',
    hp: 'pvs',
    opponent: 'rival',
  },
  guide: ({ options }) => ({
    howToPlay: [
      msg('ring.guide.attack'),
      msg('ring.guide.react', { round: spokenDuration(options.combat.round) }),
    ],
    howToWin: [msg(`ring.modes.${options.mode}`, { time: spokenDuration(options.time) })],
  }),
  look: (view, scene) =>
    view.own
      ? roomLines(view, view.own, scene, true)
      : [mapInWords(view, scene), bannerLines(view), queueLines(view, scene), benchLines(view)],
  prompt(view, { names, display }) {
    const { own, contest } = view;
    if (!own) return benchPrompt(view);
    const { pvs, maxPvs, pes, maxPes, target } = own.fighter;
    const key = display.reader ? 'ring.prompt.spoken' : 'ring.prompt.own';
    const vitals = msg(key, { pvs, maxPvs, pes, maxPes });
    const rival = own.here.find(({ seat }) => seat === target);
    if (!rival) {
      const banner = standingBanner(contest, own.fighter.siege);
      if (!banner) return vitals;
      const name = msg('ring.modes.banners.prompt', { team: teamName(banner.team) });
      return msg('ring.prompt.rival', { vitals, name, health: `${healthOf(banner)}%` });
    }
    const name = itemAt(names, rival.seat);
    const health = display.reader ? `${rival.health}%` : healthText(rival.health);
    return msg('ring.prompt.rival', { vitals, name, health });
  },
  vitals({ own, benched }) {
    const self = own?.fighter ?? benched;
    if (!self) return null;
    const { pvs, maxPvs, pes, maxPes } = self;
    return { hp: pvs, maxhp: maxPvs, mp: pes, maxmp: maxPes };
  },
  nearby,
  summary: finalScores,
  toGmcp,
};
