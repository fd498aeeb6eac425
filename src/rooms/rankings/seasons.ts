import { spokenDuration } from '../../base/duration.js';
import { refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { nameList } from '../../base/text/name-list.js';
import { hanging, type Output } from '../../base/text/output.js';
import { asFreeText, fold, splitFirstWord } from '../../base/words.js';
import type { Actor } from '../../mud/accounts/player.js';
import { lacksPermission } from '../../mud/accounts/ranks.js';
import { tellAll } from '../../mud/chat/broadcast.js';
import { usage } from '../../mud/commands/commands.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import type { Needs } from '../feature.js';
import type { Banners } from './banners.js';
import { OVERALL } from './boards.js';
import type { RankingRules } from './config.js';
import { type ClosedSeason, type Periods, seasonPeriod } from './periods.js';
import { COUNTED_PLACES } from './standings.js';

interface SeasonParts extends Needs<
  'commands' | 'clock' | 'players' | 'notices' | 'accounts' | 'log'
> {
  readonly periods: Periods;
  readonly banners: Banners;
  readonly rules: Setting<RankingRules>;
}

const PERMISSION = 'seasons.close';
const HELP = { help: 'rankings.season.help' };
const LONGEST_NAME = 40;

function titleOf({ number, name }: Pick<ClosedSeason, 'number' | 'name'>): Text {
  return msg(name === '' ? 'rankings.season.numbered' : 'rankings.season.named', { number, name });
}

function championsOfSeason({ periods }: SeasonParts, number: number): string[] {
  return periods.reader
    .top([seasonPeriod(number), OVERALL.id], COUNTED_PLACES)
    .filter(({ place, points }) => place === 1 && points > 0)
    .map(({ name }) => name);
}

function listSeasons(parts: SeasonParts): Output {
  const { periods, rules, clock } = parts;
  const closed = periods.latestSeasons(rules().rows).map((season) =>
    hanging(
      msg('rankings.season.line', {
        title: titleOf(season),
        number: season.number,
        time: spokenDuration(clock.now() - season.at, 1),
      }),
    ),
  );
  return [msg('rankings.season.present', { number: periods.season }), closed];
}

function closeSeason(parts: SeasonParts, actor: Actor, name: string): Reply {
  const { periods, banners, players, notices, accounts, log } = parts;
  const number = periods.season;
  if (!actor.can(PERMISSION)) return lacksPermission(PERMISSION);
  if (Array.from(name).length > LONGEST_NAME)
    return refuse('bad-argument', 'rankings.season.long-name', { most: LONGEST_NAME });
  if (!periods.hasResults(seasonPeriod(number)))
    return refuse('wrong-state', 'rankings.season.empty', { number });
  const title = titleOf({ number, name });
  const champions = championsOfSeason(parts, number);
  periods.closeSeason(name);
  banners.hang({ title, champions });
  log.info({ number, by: actor.name, champions }, 'season closed');
  const news = msg(champions.length > 0 ? 'rankings.season.crowned' : 'rankings.season.closed', {
    title,
    names: nameList(champions),
    next: number + 1,
  });
  actor.tell(news);
  tellAll(players.all(), news, (player) => player === actor);
  for (const { id } of champions.flatMap((each) => accounts.named(each) ?? []))
    notices.tell(id, msg('rankings.season.you-win', { title }));
  return DONE;
}

/** `temporada`, and `temporada cerrar [name]` for staff. */
export function installSeasons(parts: SeasonParts): void {
  const run = (actor: Actor, args: string): Reply => {
    const [word, name] = splitFirstWord(args);
    if (['cerrar', 'close'].includes(fold(word)))
      return closeSeason(parts, actor, asFreeText(name.trim().replace(/^"(.*)"$/, '$1')));
    if (args !== '') return usage(HELP);
    actor.tell(listSeasons(parts));
    return DONE;
  };
  parts.commands.add({
    names: { es: ['temporada'], en: ['season'] },
    ...HELP,
    topic: 'matches',
    run,
  });
  parts.commands.lendToConsole('temporada', run);
}
