import { spokenDuration } from '../../../base/duration.js';
import { itemAt } from '../../../base/lists.js';
import { type Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { art, hanging, type Output } from '../../../base/text/output.js';
import { columnsOf, table } from '../../../base/text/table.js';
import type { Answer, Scene } from '../../engine/presentation.js';
import type { OwnView, RingView } from '../rules/view.js';
import { bannerLines, benchLines, leftLines, queueLines } from './contest.js';
import { leadingScores } from './crowd.js';
import { describeMap, drawMap } from './map.js';
import { describeSkill, skillWord } from './names.js';
import { lastRound } from './narration.js';
import { suggestedRival } from './opening.js';
import { outfitLines } from './outfit.js';
import { classOf, visibleFighterLine } from './places.js';
import { teamName } from './teams.js';

type RingScene = Scene<unknown>;

/** What leaves room in 24 rows for the last round and the result, and what is quick to hear. */
const MOST_ROWS = { asked: 20, final: 10, brief: 3 };

/** The best placed, and the viewer. */
export function finalScores(view: RingView, scene: RingScene): Output {
  return scoreTable(view, scene, scene.brief ? MOST_ROWS.brief : MOST_ROWS.final);
}

function scoreTable(view: RingView, { names, viewer }: RingScene, most: number): Output {
  const hasTeams = view.contest.teams.length > 0;
  const hasStreaks = view.contest.best !== null;
  const rows = leadingScores(view, most, viewer).map(
    ({ seat, place, classId, level, health, kills, damage, team, streak }) => [
      ...[place ?? '', itemAt(names, seat), classOf(view, classId)],
      ...[level, `${health}%`, kills, damage],
      ...(team === null ? [] : [teamName(team)]),
      ...(hasStreaks ? [streak] : []),
    ],
  );
  const heading = columnsOf(
    'ring.columns',
    ['place', 'name', 'class', 'level', 'health', 'kills', 'damage'],
    (name) => (name === 'name' || name === 'class' ? 'left' : 'right'),
  );
  if (hasTeams) heading.push({ title: msg('ring.modes.columns.team'), align: 'left' });
  if (hasStreaks) heading.push({ title: msg('ring.modes.columns.streak'), align: 'right' });
  const unlisted = view.scores.length - rows.length;
  return [table(heading, rows), unlisted > 0 ? msg('ring.unlisted', { count: unlisted }) : []];
}

function score(view: RingView, scene: RingScene): Output {
  const { round, hurtsFrom, options, contest } = view;
  const self = view.own?.fighter ?? view.benched;
  const time = spokenDuration(Math.max(0, hurtsFrom - round) * options.combat.round);
  return [
    self
      ? msg('ring.score.own', { kills: self.kills, damage: self.damage })
      : scoreTable(view, scene, MOST_ROWS.asked),
    benchLines(view),
    leftLines(view),
    bannerLines(view),
    queueLines(view, scene),
    contest.closesAt !== null
      ? []
      : msg(round < hurtsFrom ? 'ring.score.time' : 'ring.score.hurting', { time }),
  ];
}

function skills({ options }: RingView, own: OwnView): Output {
  return own.skills.map(({ skill, wait, ready }) => {
    const lack = own.fighter.pes < skill.cost ? 'no-pes' : 'forbidden';
    const state = ready ? 'ready' : wait > 0 ? 'recovering' : lack;
    const word = msg(`ring.skills.${state}`, {
      word: skillWord(skill),
      rounds: msg('ring.rounds', { count: wait }),
    });
    return hanging(describeSkill(skill, own.fighter.blow, options.combat, word));
  });
}

function condition(view: RingView, { fighter, here }: OwnView, scene: RingScene): Output {
  const { pvs, maxPvs, pes, maxPes, statuses } = fighter;
  return [
    msg('ring.condition.vitals', { pvs, maxPvs, pes, maxPes }),
    outfitLines(fighter),
    statuses.map(({ kind, until }) =>
      msg('ring.condition.status', {
        status: msg(`ring.statuses.${kind}`),
        rounds: msg('ring.rounds', { count: until - view.round }),
      }),
    ),
    here.map((figure) => visibleFighterLine(view, figure, scene)),
  ];
}

/** One's own or, for a watcher, the health of the fighter followed. */
function ownPvs({ own, benched, scores }: RingView, { focus, names }: RingScene): Output | Refusal {
  const self = own?.fighter ?? benched;
  if (self) return msg('ring.brief.vitals', { pvs: self.pvs, maxPvs: self.maxPvs, pes: self.pes });
  const followed = scores.find(({ seat }) => seat === focus);
  if (!followed) return refuse('wrong-state', 'ring.refusals.not-fighting');
  return msg('ring.watch.health', {
    figures: [`${itemAt(names, followed.seat)} ${followed.health}%`],
  });
}

function rival(_view: RingView, own: OwnView, { names }: RingScene): Output {
  const target = own.order?.aim ?? own.fighter.target;
  const figure = own.here.find(({ seat }) => seat === target);
  if (figure) {
    const notes = figure.statuses.map((status) => msg(`ring.statuses.${status}`));
    if (figure.casting) notes.unshift(msg('ring.room.casting'));
    const name = itemAt(names, figure.seat);
    return msg('ring.brief.rival.here', { name, notes: [`${figure.health}%`, ...notes] });
  }
  if (target !== null) return msg('ring.brief.rival.away', { name: itemAt(names, target) });
  const suggested = suggestedRival(own);
  if (suggested === undefined) return msg('ring.brief.rival.unseen');
  return msg('ring.brief.rival.none', { name: itemAt(names, suggested) });
}

function forFighters(
  answer: (view: RingView, own: OwnView, scene: RingScene) => Output,
): Answer<RingView, unknown> {
  return (view, scene) =>
    view.own ? answer(view, view.own, scene) : refuse('wrong-state', 'ring.refusals.not-fighting');
}

export const ANSWERS: Readonly<Record<string, Answer<RingView, unknown>>> = {
  mapa: (view, scene) => [
    scene.display.reader ? describeMap(view, scene) : art(drawMap(view, scene)),
    bannerLines(view),
  ],
  habilidades: forFighters(skills),
  estado: forFighters(condition),
  marcador: score,
  ultima: lastRound,
  pvs: ownPvs,
  rival: forFighters(rival),
};
