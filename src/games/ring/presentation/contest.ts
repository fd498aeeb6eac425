import { spokenDuration } from '../../../base/duration.js';
import type { JsonObject } from '../../../base/json.js';
import { itemAt } from '../../../base/lists.js';
import { msg, type Param, type Text } from '../../../base/text/message.js';
import type { Company } from '../../engine/notation.js';
import type { Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { healthOf } from '../config/combat.js';
import { roomIds } from '../config/map.js';
import type { Banner, Headline } from '../rules/contest.js';
import type { RingView } from '../rules/view.js';
import { teamName } from './teams.js';

const MOST_NAMED = 5;

function timeUntil({ round, options }: RingView, due: number | null): Text {
  return spokenDuration(((due ?? round) - round) * options.combat.round);
}

function someOf(seats: readonly Seat[], { names }: Company): Param[] {
  const named: Param[] = seats.slice(0, MOST_NAMED).map((seat) => itemAt(names, seat));
  const count = seats.length - named.length;
  return count > 0 ? [...named, msg('ring.room.more', { count })] : named;
}

function bannerLine(view: RingView, banner: Banner, where: 'here' | 'listed'): Text {
  const state = banner.pvs === 0 ? 'down' : banner.team === view.team ? 'own' : 'rival';
  const params = { team: teamName(banner.team), health: healthOf(banner) };
  return msg(`ring.modes.banners.${where}.${state}`, params);
}

export function bannerLines(view: RingView): Text[] {
  return view.contest.banners.map((banner) => bannerLine(view, banner, 'listed'));
}

export function bannersHere(view: RingView): Text[] {
  return view.contest.banners
    .filter(({ room }) => room === view.own?.fighter.room)
    .map((banner) => bannerLine(view, banner, 'here'));
}

/** What somebody who is off the map is waiting for. */
export function benchLines(view: RingView): Text[] {
  const { benched, contest } = view;
  if (!benched) return [];
  const { seat, backAt, pvs, maxPvs, pes, maxPes } = benched;
  if (backAt !== null)
    return [msg('ring.modes.bench.returning', { time: timeUntil(view, backAt) })];
  if (contest.holder === seat)
    return [msg('ring.modes.bench.holding', { pvs, maxPvs, pes, maxPes })];
  const place = contest.queue.indexOf(seat) + 1;
  return [msg(`ring.modes.bench.${place === 1 ? 'next' : 'queued'}`, { place })];
}

export function benchPrompt({ benched, contest }: RingView): Text | null {
  const place = benched ? contest.queue.indexOf(benched.seat) + 1 : 0;
  return place > 0 ? msg('ring.modes.bench.prompt', { place }) : null;
}

function hasQueue({ contest }: RingView): boolean {
  return contest.bout.length > 0 || contest.closesAt !== null;
}

/** Who is still in. With a queue that says nothing of how the fight goes. */
export function leftLines(view: RingView): Text[] {
  if (hasQueue(view)) return [];
  if (view.contest.teams.length === 0) return [msg('ring.left', { count: view.left })];
  const teams = view.contest.teams
    .filter(({ left }) => left > 0)
    .map(({ team, left }) => msg('ring.modes.team-left', { team: teamName(team), count: left }));
  return teams.length > 1 ? [msg('ring.modes.teams-left', { teams })] : [];
}

export function queueLines(view: RingView, company: Company): Text[] {
  const { bout, queue, holder, best, closesAt } = view.contest;
  const nameOf = (seat: Seat): string => itemAt(company.names, seat);
  const pair = bout.map(({ seat, health }) => `${nameOf(seat)} (${health}%)`);
  return [
    pair.length > 0 ? msg('ring.modes.bout', { pair }) : [],
    holder === null || view.benched ? [] : msg('ring.modes.holder', { name: nameOf(holder) }),
    queue.length > 0 ? msg('ring.modes.queue', { who: someOf(queue, company) }) : [],
    best ? msg('ring.modes.best', { name: nameOf(best.seat), count: best.streak }) : [],
    closesAt === null ? [] : msg('ring.modes.closing', { time: timeUntil(view, closesAt) }),
  ].flat();
}

/** What a fighter must know of their side before the gong. */
export function briefing({ team, contest, own }: RingView, company: Company): Text[] {
  if (team === null) return [];
  const mates = contest.teamOf.flatMap((theirs, seat) =>
    theirs === team && seat !== own?.fighter.seat ? seat : [],
  );
  const params = { team: teamName(team), mates: someOf(mates, company) };
  const side = msg(`ring.modes.briefing.${mates.length > 0 ? 'mates' : 'alone'}`, params);
  return contest.banners.length > 0 ? [side, msg('ring.modes.briefing.banners')] : [side];
}

export function headlineLine(headline: Headline, view: RingView, scene: Scene<unknown>): Text {
  const { key, seat, rival, team, count = 0 } = headline;
  const { viewer, names } = scene;
  const isMine = [seat, rival].some((one) => one === viewer) || team === view.team;
  const nameOf = (one: Seat | undefined): string => (one === undefined ? '' : itemAt(names, one));
  return {
    key: `ring.modes.news.${key}.${isMine ? 'mine' : 'seen'}`,
    otherwise: `ring.modes.news.${key}.seen`,
    params: {
      count,
      name: nameOf(seat),
      rival: nameOf(rival === viewer ? seat : rival),
      team: team === undefined ? '' : teamName(team),
      time: timeUntil(view, view.contest.closesAt),
    },
  };
}

export function contestGmcp(view: RingView, { names }: Company): JsonObject {
  const { contest, benched, round, options } = view;
  const rooms = roomIds(options.map);
  const { holder, best, closesAt } = contest;
  const roundsTo = (due: number | null): number | null => (due === null ? null : due - round);
  const place = benched ? contest.queue.indexOf(benched.seat) + 1 : 0;
  return {
    mode: options.mode,
    team: view.team,
    teams: contest.teams.map(({ team, left }) => ({ team, left })),
    banners: contest.banners.map((banner) => ({
      team: banner.team,
      room: rooms[banner.room],
      health: healthOf(banner),
    })),
    returnsIn: roundsTo(benched?.backAt ?? null),
    king: hasQueue(view)
      ? {
          bout: contest.bout.map(({ seat, health }) => ({ name: itemAt(names, seat), health })),
          holder: holder === null ? null : itemAt(names, holder),
          queued: contest.queue.length,
          place: place > 0 ? place : null,
          best: best && { name: itemAt(names, best.seat), streak: best.streak },
          closesIn: roundsTo(closesAt),
        }
      : null,
  };
}
