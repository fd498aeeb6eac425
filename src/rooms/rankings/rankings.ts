import { Refusal, refuse } from '../../base/refusal.js';
import { suggest } from '../../base/suggest.js';
import { msg, type Params, type Text } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { fold, splitWords } from '../../base/words.js';
import { isBotAccount } from '../../mud/accounts/bot-mark.js';
import { type Actor, showLong } from '../../mud/accounts/player.js';
import type { Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import type { Needs } from '../feature.js';
import type { MatchResult, SeatResult } from '../matches/plan.js';
import type { Annulments } from './annulments.js';
import type { Banner, Banners } from './banners.js';
import { type Board, drawBoard } from './boards.js';
import { boardIdFor, botBoard, moveToTwins } from './bot-boards.js';
import type { RankingRules } from './config.js';
import type { FairPlay } from './fair-play.js';
import { type Periods, seasonPeriod } from './periods.js';
import type { Results } from './results.js';
import { type Change, type Finisher, finishersOf, score, type Scoring } from './scoring.js';
import type { Standings } from './standings.js';

/** Something that `ranking <word>` shows. Several may answer to one word. */
export interface RankingPage {
  /** Folded. The empty word is `ranking` alone. */
  readonly words: readonly string[];
  /** With one, the menu of rankings lists it. */
  readonly title?: Text;
  /** Null while there is nothing on it. Without a period, it covers all time. */
  show(reader: Actor, period?: Period): Output | null;
  /** The same for bot accounts, where they have a board. */
  showBots?(reader: Actor, period?: Period): Output | null;
}

interface Period {
  readonly id: string;
  readonly title: Text;
}

const PERIOD_WORDS = /(?:^|\s+)(?:(hoy|today)|(mes|month)|(?:temporada|season)(?:\s+(\d+))?)$/;

const BOTS_WORD = /^bots(?: |$)| bots$/;

interface RankingParts extends Needs<'commands' | 'notices' | 'accounts' | 'database'> {
  readonly banners: Banners;
  readonly standings: Standings;
  readonly periods: Periods;
  readonly results: Results;
  readonly annulments: Annulments;
  readonly fairPlay: FairPlay;
  readonly rules: Setting<RankingRules>;
}

function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

/** Scores matches onto boards, and answers `ranking`. Features say which boards there are. */
export class Rankings {
  readonly fairPlay: FairPlay;
  readonly banners: Banners;
  readonly annulments: Annulments;
  readonly standings: Pick<Standings, 'stored' | 'of' | 'shown'>;
  private readonly sources: (() => readonly RankingPage[])[] = [];

  constructor(private readonly parts: RankingParts) {
    this.fairPlay = parts.fairPlay;
    this.banners = parts.banners;
    this.standings = parts.standings;
    this.annulments = parts.annulments;
    const run = (actor: Actor, args: string): Reply => {
      const output = this.lookUp(actor, splitWords(fold(args)).join(' '));
      if (output instanceof Refusal) return output;
      return showLong(actor, output);
    };
    parts.commands.add({
      names: { es: ['ranking', 'clasificacion'], en: ['ranking'] },
      help: 'rankings.help',
      topic: 'matches',
      run,
    });
    parts.commands.lendToConsole('ranking', run);
  }

  /** Asked each time, so that pages follow a reload. */
  addPages(source: () => readonly RankingPage[]): void {
    this.sources.push(source);
  }

  pages(): RankingPage[] {
    return this.sources.flatMap((source) => source());
  }

  pageOf(board: Board, words: readonly string[]): RankingPage {
    return {
      words,
      title: board.title,
      show: this.viewOf(board),
      showBots: this.viewOf(botBoard(board)),
    };
  }

  /** For a character that has just become a bot account. */
  moveToBotBoards(accountId: number): void {
    moveToTwins(this.parts.database, accountId, this.parts.periods.now.season);
  }

  /** Such a match counts for the bots' boards, and for nothing that people compete for. */
  hasBotAccount(seats: readonly Pick<SeatResult, 'accountId'>[]): boolean {
    return seats.some(
      ({ accountId }) => accountId !== null && isBotAccount(this.parts.accounts.get(accountId)),
    );
  }

  private viewOf(board: Board): RankingPage['show'] {
    const { standings, periods, rules } = this.parts;
    return (reader, period) => {
      const lines = period
        ? periods.reader.lines([period.id, board.id], rules().rows, reader)
        : standings.lines(board.id, rules().rows, reader);
      if (lines.length === 0) return null;
      if (!period) return drawBoard(board, lines);
      const title = msg('rankings.periods.title', { title: board.title, period: period.title });
      return drawBoard(
        { ...board, title, figures: board.figures.filter((each) => each !== 'rating') },
        lines,
      );
    };
  }

  /** Points by place and a rating, on each board. Gives the first's lines down to `announced`. */
  scoreChallenge(
    { id, outcome, seats }: MatchResult,
    boards: readonly [Board, ...Board[]],
    announced: number,
  ): Text[] {
    if (!outcome) return [];
    const finishers = finishersOf(outcome, seats, this.parts.rules().timeToAct);
    const scoring = { ...this.parts.rules(), counts: () => true };
    const [changes = []] = boards.map((board) => this.apply(id, board, finishers, scoring));
    return changes.flatMap((change) => {
      const { finisher, before, after } = change;
      const { name } = finisher.result.entrant;
      const { place } = finisher;
      const params = {
        ...this.ratingChange(change),
        name,
        place,
        count: after.points - before.points,
      };
      this.parts.notices.tell(
        finisher.accountId,
        msg('rankings.you-score', { ...params, total: after.points }),
      );
      return place <= announced && !finisher.forfeited ? msg('rankings.scores', params) : [];
    });
  }

  /** Wins, losses and a rating, with no gain from a rival that fair play rules out. */
  scoreTable(result: MatchResult, board: Board): void {
    const { notices, fairPlay, rules } = this.parts;
    if (!result.outcome) return;
    const finishers = finishersOf(result.outcome, result.seats);
    const rulings = new Map(finishers.map((each) => [each, fairPlay.judge(result, each.result)]));
    const counts = (finisher: Finisher, rival: Finisher): boolean =>
      rival.place < finisher.place ||
      (rulings.get(finisher)?.counted.includes(rival.seat) ?? false);
    const isRated = board.figures.includes('rating');
    const scoring = { tau: rules().tau, points: [0], counts: isRated ? counts : () => false };
    const matters = (finisher: Finisher): boolean =>
      finishers.some((rival) => counts(finisher, rival));
    for (const change of this.apply(result.id, board, finishers, scoring, matters)) {
      const { finisher } = change;
      const { accountId, place } = finisher;
      const { reasons = [] } = rulings.get(finisher) ?? {};
      const key = matters(finisher) ? 'rankings.partly-rated' : 'rankings.not-rated';
      const isWithheld = finishers.some((rival) => rival !== finisher && rival.place >= place);
      if (reasons.length > 0 && isWithheld) notices.tell(accountId, msg(key, { reasons }));
      if (isRated && matters(finisher))
        notices.tell(accountId, msg('rankings.your-rating', this.ratingChange(change)));
    }
  }

  /** For seeding and pairing. A newcomer has the starting rating. */
  ratingOf({ id }: Pick<Board, 'id'>, accountId: number): number {
    const { standings, accounts } = this.parts;
    return standings.of(boardIdFor(accounts.get(accountId), id), accountId).rating;
  }

  /** For the champions of anything that counts. */
  hangBanner(banner: Banner): void {
    this.parts.banners.hang(banner);
  }

  /** One more win on a board that counts nothing else. */
  countWin(board: Board, accountId: number): void {
    const { standings, results, accounts } = this.parts;
    const id = boardIdFor(accounts.get(accountId), board.id);
    const before = standings.of(id, accountId);
    results.save(id, accountId, { ...before, wins: before.wins + 1 });
  }

  private ratingChange({ before, after }: Change): Params {
    const change = signed(Math.round(after.rating) - Math.round(before.rating));
    const { value: rating, isProvisional } = this.parts.standings.shown(after);
    return {
      rating,
      change: isProvisional ? msg('rankings.provisional.change', { change }) : change,
    };
  }

  private apply(
    matchId: number,
    { id }: Board,
    finishers: readonly Finisher[],
    scoring: Scoring,
    matters: (finisher: Finisher) => boolean = () => true,
  ): Change[] {
    const { standings, results, accounts } = this.parts;
    const boardOf = (accountId: number): string => boardIdFor(accounts.get(accountId), id);
    const hasBots = this.hasBotAccount(finishers);
    const changes = score(
      finishers,
      (accountId) => standings.of(boardOf(accountId), accountId),
      scoring,
    ).filter(({ finisher }) => !hasBots || this.hasBotAccount([finisher]));
    for (const { finisher, after } of changes)
      if (matters(finisher))
        results.save(boardOf(finisher.accountId), finisher.accountId, after, matchId);
    return changes;
  }

  private periodOf([, day, month, typed]: RegExpExecArray): Period | Refusal {
    const { now, season } = this.parts.periods;
    if (day) return { id: now.day, title: msg('rankings.periods.day') };
    if (month) return { id: now.month, title: msg('rankings.periods.month') };
    const number = typed === undefined ? season : Number(typed);
    if (number < 1 || number > season)
      return refuse('not-found', 'rankings.periods.no-such-season', { season });
    return { id: seasonPeriod(number), title: msg('rankings.periods.season', { number }) };
  }

  private lookUp(reader: Actor, typed: string): Output | Refusal {
    const ending = PERIOD_WORDS.exec(typed);
    const period = ending ? this.periodOf(ending) : undefined;
    if (period instanceof Refusal) return period;
    const asked = typed.slice(0, ending?.index);
    const word = asked.replace(BOTS_WORD, '');
    const ofBots = word !== asked;
    const all = this.pages();
    const pages = all.filter(({ words }) => words.includes(word) || (ofBots && word === ''));
    if (pages.length === 0 && word !== '') {
      const name = suggest(
        word,
        all.flatMap(({ words }) => words),
      );
      return name
        ? refuse('not-found', 'rankings.did-you-mean', { name })
        : refuse('not-found', 'rankings.unknown');
    }
    const shown = pages
      .map((page) =>
        ofBots ? (page.showBots?.(reader, period) ?? null) : page.show(reader, period),
      )
      .filter((output) => output !== null);
    return [
      shown.length > 0 ? shown : msg('rankings.empty'),
      typed === '' ? msg('rankings.more') : [],
    ];
  }
}
