import { spokenDuration } from '../../base/duration.js';
import { Refusal } from '../../base/refusal.js';
import { msg, type Param, type Text, verbatim } from '../../base/text/message.js';
import { nameList, namesAndCount } from '../../base/text/name-list.js';
import { hanging, type Output } from '../../base/text/output.js';
import { columnsOf, table } from '../../base/text/table.js';
import { isBotAccount } from '../../mud/accounts/bot-mark.js';
import { type Actor, Player } from '../../mud/accounts/player.js';
import { languagesConfig } from '../../mud/config/languages.js';
import type { Setting } from '../../mud/config/part.js';
import type { TimeZones } from '../../mud/settings/time-zones.js';
import type { TournamentUpdate } from '../../protocol/gmcp.js';
import type { CompetitorId, FormatName } from '../competitions/formats/format.js';
import type { Needs } from '../feature.js';
import { describeDraft } from '../setup/draft/describe.js';
import { bracketOf, roundKey } from './bracket.js';
import type { TournamentRules } from './config.js';
import { pageOf } from './pages.js';
import type { TournamentHead } from './store.js';
import { namesOfSide, type TournamentTerms } from './terms.js';
import type { Tournament } from './tournament.js';

interface ViewsParts extends Needs<'gate' | 'wallets' | 'units' | 'setting' | 'accounts'> {
  readonly rules: Setting<TournamentRules>;
  readonly zones: TimeZones;
}

export function formatName(format: FormatName): Text {
  return msg(`tournaments.formats.${format}.name`);
}

export function tournamentTitle(
  { request, game }: TournamentTerms,
  isOwnShown: boolean = true,
): Text {
  return isOwnShown && request.title !== undefined
    ? verbatim(request.title)
    : msg('tournaments.usual-title', { game: verbatim(game.name) });
}

function keyOfRound({ terms, progress }: TournamentHead, round: number): string {
  return terms.format === 'eliminatoria' ? roundKey(round, progress.rounds ?? 0) : 'numbered';
}

/** "semifinal" or "ronda 2", for the middle of a sentence. */
export function roundInSentence(tournament: TournamentHead, round: number): Text {
  return msg(`tournaments.rounds.${keyOfRound(tournament, round)}`, { round });
}

export function stageOf(tournament: TournamentHead): Text {
  const { state, round, rounds = 0 } = tournament.progress;
  if (state !== 'running' || tournament.terms.format === 'arena' || round === 0)
    return msg(`tournaments.states.${state}`);
  const key = keyOfRound(tournament, round);
  return msg(key === 'numbered' ? 'tournaments.states.round' : `bracket.round.${key}`, {
    round,
    rounds,
  });
}

function sideName(tournament: Tournament, id: CompetitorId): string {
  return namesOfSide(tournament.side(id)).join('+');
}

function labelled(name: string, value: Param): Output {
  return hanging(msg('challenges.field', { label: msg(`tournaments.fields.${name}`), value }));
}

/** How tournaments read: in a list, on their own, and in GMCP. */
export class TournamentViews {
  constructor(private readonly parts: ViewsParts) {}

  /** The organiser's own words are only for those that the gate shows them to. */
  titleFor({ terms }: TournamentHead, reader: Actor): Text {
    const { id, name } = terms.organiser;
    const isShown =
      id === undefined ||
      !(reader instanceof Player) ||
      this.parts.gate.shows({ id, name }, reader);
    return tournamentTitle(terms, isShown);
  }

  /** "Ajedrez, suizo, entrada de 100 de oro". */
  termsOf({ terms: { game, format, entry, withBots } }: TournamentHead): Text {
    const terms = msg(`tournaments.terms.${entry.stake.amount > 0 ? 'paid' : 'free'}`, {
      game: verbatim(game.name),
      format: formatName(format),
      sum: this.parts.wallets.describe(entry.stake),
    });
    return withBots ? msg('bot-accounts.tournament', { terms }) : terms;
  }

  /** Brackets hold plain names, so the bot accounts among the sides shown are named below. */
  private botsIn(tournament: Tournament, sides: Iterable<CompetitorId>): Output {
    if (!tournament.terms.withBots) return [];
    const bots = [...sides]
      .flatMap((id) => tournament.side(id).people)
      .filter(({ id }) => isBotAccount(this.parts.accounts.get(id)));
    return bots.length > 0 ? hanging(msg('bot-accounts.among', namesAndCount(bots))) : [];
  }

  list(tournaments: readonly TournamentHead[], reader: Actor): Output {
    if (tournaments.length === 0) return msg('tournaments.none');
    const heading = columnsOf('tournaments.fields', ['id', 'title', 'terms', 'state']);
    const rows = tournaments.map((each) => [
      each.id,
      this.titleFor(each, reader),
      this.termsOf(each),
      stageOf(each),
    ]);
    return [table(heading, rows), msg('tournaments.how-to-join')];
  }

  heading(tournament: TournamentHead, reader: Actor): Output {
    return hanging(
      msg('tournaments.heading', {
        id: tournament.id,
        title: this.titleFor(tournament, reader),
        terms: this.termsOf(tournament),
        state: stageOf(tournament),
      }),
    );
  }

  /** Its terms while sign-up is open, and then its bracket or table with the games in play. */
  sheet(tournament: Tournament, reader: Actor, pageNumber?: number): Output {
    const { id, state, terms, champions } = tournament;
    const heading = this.heading(tournament, reader);
    if (state === 'cancelled') return heading;
    if (state === 'signup')
      return [
        heading,
        this.signUp(tournament, reader),
        this.botsIn(tournament, tournament.sides.keys()),
      ];
    const { dueAt } = tournament.progress;
    const nameOf = (side: CompetitorId): string => sideName(tournament, side);
    const own = reader instanceof Player ? tournament.sideOf(reader.id)?.id : undefined;
    const { number, count, standings, branch, openPairings } = pageOf(
      tournament,
      this.parts.rules().rows,
      own,
      pageNumber,
    );
    // A knockout that is read aloud has named its pairings already.
    const open: Output = ({ reader: isHeard }) =>
      openPairings
        .filter(({ isPlaying }) => isPlaying || !isHeard || terms.format !== 'eliminatoria')
        .map(({ sides, match, isPlaying }) =>
          hanging(
            msg(`tournaments.${isPlaying ? 'in-play' : 'to-play'}`, {
              first: nameOf(sides[0]),
              second: nameOf(sides[1] ?? sides[0]),
              match: match ?? 0,
            }),
          ),
        );
    return [
      heading,
      dueAt === null ? [] : labelled('left', spokenDuration(dueAt - this.parts.units.now())),
      bracketOf({
        format: terms.format,
        history: tournament.history,
        standings,
        branch,
        nameOf,
      }),
      open,
      this.botsIn(
        tournament,
        branch ? openPairings.flatMap(({ sides }) => sides) : standings.map((each) => each.id),
      ),
      count > 1
        ? msg('tournaments.page', { id, number, pages: count, next: (number % count) + 1 })
        : [],
      champions.length > 0 ? labelled('champion', nameList(champions.flatMap(namesOfSide))) : [],
    ];
  }

  /** Unless it `isWhole`, a large one carries only the top of the table and the reader's own lines. */
  message(tournament: Tournament, reader: Player, isWhole: boolean): TournamentUpdate {
    const { id, terms, progress } = tournament;
    const { rows } = this.parts.rules();
    const isCut = !isWhole && tournament.sides.size > rows;
    const own = tournament.sideOf(reader.id)?.id ?? 0;
    const top = tournament.standings(isCut ? rows : undefined);
    const below = top.some((each) => each.id === own) ? undefined : tournament.standingOf(own);
    const nameOf = (side: CompetitorId): string => sideName(tournament, side);
    const catalogue = reader.session?.screen.catalogue ?? this.parts.setting(languagesConfig)().es;
    return {
      id,
      title: catalogue.plain(this.titleFor(tournament, reader)),
      game: terms.game.id,
      format: terms.format,
      state: progress.state,
      round: progress.round,
      rounds: progress.rounds ?? terms.rounds ?? null,
      standings: [...top, ...(below ? [below] : [])].map(({ id: side, place, points }) => ({
        name: nameOf(side),
        place,
        points,
      })),
      pairings: (isCut ? tournament.pairingsOf(own) : [...tournament.pairings.values()]).map(
        (pairing) => {
          const state = tournament.stateOf(pairing);
          const winners = state.decided
            ? state.winner === null
              ? []
              : [nameOf(state.winner)]
            : null;
          return {
            round: pairing.round,
            players: pairing.sides.map(nameOf),
            match: pairing.match,
            winners,
          };
        },
      ),
      champions: tournament.isLive ? null : tournament.champions.map((side) => nameOf(side.id)),
    };
  }

  private signUp(tournament: Tournament, reader: Actor): Output {
    const { wallets, zones } = this.parts;
    const { id, draft, sides, terms } = tournament;
    const { organiser, startsAt, prize, bestOf, rounds, duration, format, places, sideSize } =
      terms;
    const account = reader instanceof Player ? reader.account : undefined;
    const names = [...sides.keys()].map((side) => sideName(tournament, side));
    return [
      draft instanceof Refusal
        ? []
        : describeDraft(
            draft,
            organiser.name,
            this.titleFor(tournament, reader),
            null,
            'per-match',
          ),
      labelled('format', msg(`tournaments.formats.${format}.summary`)),
      rounds === undefined ? [] : labelled('rounds', rounds),
      format === 'arena' ? labelled('duration', spokenDuration(duration)) : [],
      bestOf > 1 ? labelled('games', bestOf) : [],
      prize.amount > 0 ? labelled('prize', wallets.describe(prize)) : [],
      labelled(
        'start',
        startsAt === null
          ? msg('tournaments.by-hand', { name: organiser.name })
          : zones.spell(startsAt, account),
      ),
      labelled('places', msg('tournaments.taken', { taken: sides.size, places })),
      names.length > 0 ? labelled('players', nameList(names)) : [],
      account && tournament.sideOf(account.id)
        ? []
        : msg(sideSize > 1 ? 'tournaments.join-in-pairs' : 'tournaments.join-alone', { id }),
    ];
  }
}
