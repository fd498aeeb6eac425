import { parseAmount } from '../../base/amount.js';
import { formatDuration, parseDuration, spokenDuration } from '../../base/duration.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Params, verbatim } from '../../base/text/message.js';
import { parseMoment, spokenTime } from '../../base/when.js';
import { fold, parseWholeNumber } from '../../base/words.js';
import { isBotAccount } from '../../mud/accounts/bot-mark.js';
import { languagesConfig } from '../../mud/config/languages.js';
import type { Setting } from '../../mud/config/part.js';
import { wagerConfig } from '../../mud/economy/config.js';
import type { Sum } from '../../mud/economy/ledger.js';
import type { Author } from '../agenda/openers.js';
import { FORMAT_NAMES, type FormatName } from '../competitions/formats/format.js';
import type { Needs } from '../feature.js';
import { eventsConfig } from '../gauntlets/config.js';
import { readBotsOption } from '../lobby/bot-rule.js';
import type { PotTerms } from '../lobby/pot.js';
import { FEWEST_SIDES } from '../lobby/teams.js';
import type { Draft } from '../setup/draft/draft.js';
import { parseRequest } from '../setup/draft/one-line.js';
import { draftFrom, guestsOf, requestOf } from '../setup/draft/request.js';
import type { Offer } from '../setup/offer/offer.js';
import type { TournamentRules } from './config.js';
import type { TournamentTerms } from './terms.js';

const OPTION_NAMES = {
  format: ['formato', 'format'],
  rounds: ['rondas', 'rounds'],
  duration: ['duracion', 'duration'],
  games: ['partidas', 'games'],
  places: ['plazas', 'places'],
  entry: ['entrada', 'entry'],
  prize: ['premio', 'prize'],
  start: ['inicio', 'start'],
  bots: ['bots', 'bots'],
} as const;
export type TournamentOption = keyof typeof OPTION_NAMES;
/** A tournament's own options, as typed. */
export type TournamentOptions = Readonly<Partial<Record<TournamentOption, string>>>;

const FORMATS_IN_ENGLISH = {
  eliminatoria: 'knockout',
  suizo: 'swiss',
  liga: 'league',
  arena: 'arena',
} as const;
/** A time of several words needs no quotes: it runs to the last that starts with a digit. */
const BARE_START =
  /(?<=(?:^|\s)(?:inicio|start)=)[\p{L}\d][^\s=]*(?:\s+[^\s="]+){0,3}\s+\d[^\s="]*(?=\s|$)/iu;
const PAIR = 2;

export const LARGE_PERMISSION = 'tournaments.large';
export const PRIZE_PERMISSION = 'tournaments.prizes';

/** A tournament that has been checked, and not yet opened. */
export interface TournamentPlan {
  readonly draft: Draft;
  readonly terms: TournamentTerms;
}

export type Organiser = Pick<Author, 'id' | 'name' | 'can' | 'zone'>;

interface PlannerParts extends Needs<'setting' | 'wallets' | 'clock' | 'accounts'> {
  readonly rules: Setting<TournamentRules>;
  readonly offer: Setting<Offer>;
}

/** In either language. */
export function formatNamed(typed: string): FormatName | undefined {
  return FORMAT_NAMES.find(
    (each) => each === fold(typed) || FORMATS_IN_ENGLISH[each] === fold(typed),
  );
}

function wrong(why: string, params?: Params): Refusal {
  return refuse('bad-argument', `tournaments.wrong.${why}`, params);
}

/** A draft's refusal of an unknown option knows nothing of a tournament's, so they are added. */
function namingOwnOptions(refusal: Refusal): Refusal {
  const { key, params } = refusal.message;
  if (key === 'challenges.line.unknown') return wrong('option', params);
  if (key !== 'house-rules.unknown') return refusal;
  const own = Object.values(OPTION_NAMES).map(([es, en]) => verbatim({ es, en }));
  return refuse(refusal.code, key, { ...params, names: [...own, params?.names ?? []].flat() });
}

function readCount(
  option: TournamentOption,
  typed: string,
  least: number,
  most: number,
): number | Refusal {
  const count = parseWholeNumber(typed) ?? -1;
  return count >= least && count <= most
    ? count
    : wrong('count', { option: msg(`tournaments.options.${option}`), least, most });
}

/** How many play on each of the two sides. */
function sideSizeOf({ type, players, teams }: Draft): number | Refusal {
  const total = players ?? FEWEST_SIDES;
  if (type.admission === 'walk-in' || teams.length > FEWEST_SIDES)
    return wrong('sides', { type: type.name });
  if (total === FEWEST_SIDES) return 1;
  const hasPartners =
    type.kind === 'table' ? (type.game.sideOf?.(0, total) ?? null) !== null : teams.length > 0;
  return hasPartners && total === FEWEST_SIDES * PAIR ? PAIR : wrong('sides', { type: type.name });
}

/** The values, unless one of them is a refusal. */
function allRead<Values extends object>(
  values: Values,
): { [Key in keyof Values]: Exclude<Values[Key], Refusal> } | Refusal {
  const refusal: unknown = Object.values(values).find((value) => value instanceof Refusal);
  return refusal instanceof Refusal
    ? refusal
    : (values as { [Key in keyof Values]: Exclude<Values[Key], Refusal> });
}

/** Checks what an organiser asks for, by line or by menu. It changes nothing. */
export class TournamentPlanner {
  constructor(private readonly parts: PlannerParts) {}

  /** Reads what follows `torneo crear`. `opensAt` is for one that opens later than now. */
  read(line: string, organiser: Organiser, opensAt?: number): TournamentPlan | Refusal {
    const options: Partial<Record<TournamentOption, string>> = {};
    const twice: string[] = [];
    const request = parseRequest(line.replace(BARE_START, '"$&"'), (key, value) => {
      const option = (Object.keys(OPTION_NAMES) as TournamentOption[]).find((each) =>
        OPTION_NAMES[each].some((name) => name === key),
      );
      if (!option) return false;
      if (option in options) twice.push(key);
      options[option] = value;
      return true;
    });
    if (request instanceof Refusal) return namingOwnOptions(request);
    if (twice[0] !== undefined)
      return refuse('bad-argument', 'challenges.line.twice', { key: twice[0] });
    if (request.type === undefined) return wrong('no-game');
    const draft = draftFrom(request, this.parts.offer(), organiser);
    return draft instanceof Refusal
      ? namingOwnOptions(draft)
      : this.plan(draft, options, organiser, opensAt);
  }

  plan(
    asked: Draft,
    options: TournamentOptions,
    organiser: Organiser,
    opensAt?: number,
  ): TournamentPlan | Refusal {
    const { rules, setting, accounts } = this.parts;
    const { mostRounds, mostGames, replays, arenaPoints, places: limits } = rules();
    const format = formatNamed(options.format ?? FORMAT_NAMES[0]);
    if (!format) return wrong('format');
    if (options.rounds !== undefined && format !== 'suizo') return wrong('rounds');
    if (options.duration !== undefined && format !== 'arena') return wrong('not-an-arena');
    if (asked.deadline !== null) return wrong('deadline');
    if ('color' in asked.rules) return wrong('color');
    const guests = guestsOf(accounts, asked.guests);
    if (guests instanceof Refusal) return guests;
    const isBotsOwn = organiser.id !== undefined && isBotAccount(accounts.get(organiser.id));
    if (isBotsOwn && readBotsOption(options.bots ?? 'si') === false)
      return refuse('conflict', 'bot-accounts.only-with-bots');
    const values = allRead({
      sideSize: sideSizeOf(asked),
      rounds:
        options.rounds === undefined
          ? undefined
          : readCount('rounds', options.rounds, 1, mostRounds),
      duration: this.duration(options.duration),
      bestOf: readCount('games', options.games ?? '1', 1, mostGames),
      places: this.places(options.places, format, organiser),
      entry: this.entry(options.entry),
      prize: this.prize(options.prize, organiser),
      startsAt: this.start(options.start, organiser, opensAt),
      withBots: readBotsOption(options.bots ?? (isBotsOwn ? 'si' : 'no')),
    });
    if (values instanceof Refusal) return values;
    const isForSomething = values.entry.stake.amount > 0 || values.prize.amount > 0 || asked.scored;
    if (isForSomething && values.withBots) return refuse('conflict', 'bot-accounts.for-nothing');
    const draft = { ...asked, guests };
    const { es, en } = setting(languagesConfig)();
    const { id, name } = draft.type;
    const terms: TournamentTerms = {
      ...values,
      format,
      replays,
      arenaPoints,
      organiser: { id: organiser.id, name: organiser.name },
      request: requestOf(draft),
      game: { id, name: { es: es.plain(name), en: en.plain(name) } },
      placesWithBots: Math.min(
        values.places,
        options.places === undefined ? limits.withBots : limits.league,
      ),
    };
    return { draft, terms };
  }

  private duration(typed: string | undefined): number | Refusal {
    const { usual, least, most } = this.parts.rules().arena;
    const ms = typed === undefined ? usual : (parseDuration(typed) ?? 0);
    if (typed === undefined || (ms >= least && ms <= most)) return ms;
    return wrong('duration', { least: formatDuration(least), most: formatDuration(most) });
  }

  private places(
    typed: string | undefined,
    format: FormatName,
    organiser: Organiser,
  ): number | Refusal {
    const { anyone, league, most } = this.parts.rules().places;
    const limit = format === 'liga' ? league : most;
    const allowed = organiser.can(LARGE_PERMISSION) ? limit : Math.min(anyone, limit);
    if (typed === undefined) return allowed;
    const count = parseWholeNumber(typed) ?? 0;
    if (count > allowed && count <= limit)
      return refuse('not-allowed', 'tournaments.wrong.large', {
        most: allowed,
        permission: LARGE_PERMISSION,
      });
    return readCount('places', typed, FEWEST_SIDES, allowed);
  }

  private entry(typed: string = '0'): PotTerms | Refusal {
    const { wallets, setting } = this.parts;
    const { minimum: least, maximum: most, feePercent } = setting(wagerConfig)();
    const amount = parseAmount(typed, -1);
    if (amount instanceof Refusal || (amount !== 0 && (amount < least || amount > most)))
      return wrong('entry', { least, most });
    return { stake: { asset: wallets.defaultCurrency, amount }, feePercent };
  }

  private prize(typed: string | undefined, organiser: Organiser): Sum | Refusal {
    const { rules, setting } = this.parts;
    const amount = readCount('prize', typed ?? '0', 0, rules().largestPrize);
    if (amount !== 0 && !organiser.can(PRIZE_PERMISSION))
      return refuse('not-allowed', 'tournaments.wrong.prize', {
        permission: PRIZE_PERMISSION,
      });
    return amount instanceof Refusal
      ? amount
      : { asset: setting(eventsConfig)().prizeCurrency, amount };
  }

  private start(
    typed: string | undefined,
    { zone }: Organiser,
    opensAt: number | undefined,
  ): number | null | Refusal {
    if (typed === undefined) return null;
    const [now, { furthestStart }] = [opensAt ?? this.parts.clock.now(), this.parts.rules()];
    const at = parseMoment(typed, now, zone);
    if (opensAt !== undefined && at instanceof Refusal && at.message.key === 'when.past')
      return wrong('before-opening', { time: spokenTime(opensAt, zone) });
    return at instanceof Refusal || at <= now + furthestStart
      ? at
      : wrong('far', { most: spokenDuration(furthestStart) });
  }
}
