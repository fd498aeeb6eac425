import { msg, type Text } from '../../base/text/message.js';
import { type Game, paysPrizes } from '../../games/engine/game.js';
import { BOT_LEVELS } from '../../games/engine/rules.js';
import type { Origin } from '../../mud/net/origin.js';
import type { Fortune, MatchResult, Payouts } from '../matches/plan.js';
import type { FairPlay } from '../rankings/fair-play.js';
import { finishersOf } from '../rankings/scoring.js';

/** One character's part in a finished match, as far as fair play lets it count. */
export interface Play {
  readonly accountId: number;
  readonly origin: Origin | null;
  readonly game: Game;
  readonly fortune: Fortune;
  readonly reason: string;
  readonly against: 'people' | 'bots' | 'both' | 'house';
  /** The place in `BOT_LEVELS` of the weakest bot among the rivals. */
  readonly botLevel: number;
  /** The rivals that count. None for someone who gave up or never moved. */
  readonly rivals: number;
  /** Why some rivals, or all, do not count. */
  readonly discounts: readonly Text[];
  readonly tallies: Readonly<Record<'damage' | 'kills', number>>;
}

const FORTUNE_OF = { wins: 'win', draws: 'draw', losses: 'loss' } as const;

export function playsOf(
  result: MatchResult,
  payouts: Payouts,
  fairPlay: FairPlay,
  timeToAct: number,
): Play[] {
  const { outcome, seats, game } = result;
  if (!outcome) return [];
  const bots = seats.flatMap(({ entrant }) =>
    entrant.bot ? { ...entrant, level: BOT_LEVELS.indexOf(entrant.bot) } : [],
  );
  const finishers = finishersOf(outcome, seats, timeToAct);
  return finishers
    .filter(({ seat }) => !payouts.get(seat)?.tookNoPart)
    .map(({ accountId, seat, result: own, verdict, forfeited }): Play => {
      const {
        origin,
        entrant: { team },
      } = own;
      const fortune = payouts.get(seat)?.judgement?.fortune ?? FORTUNE_OF[verdict];
      const common = { accountId, origin, game, fortune, reason: outcome.reason };
      if (paysPrizes(game))
        return {
          ...common,
          against: 'house',
          botLevel: 0,
          rivals: 1,
          discounts: [],
          tallies: { damage: 0, kills: 0 },
        };
      const { rivals, counted, reasons } = fairPlay.judge(result, own);
      const levels = bots
        .filter((bot) => team === undefined || bot.team !== team)
        .map(({ level }) => level);
      // The rules tally by dealer, so each figure is shared evenly among the rivals.
      const share = (tally: string): number =>
        Math.floor(
          ((outcome.tallies?.[seat]?.[tally] ?? 0) * counted.length) / Math.max(1, rivals),
        );
      return {
        ...common,
        against: levels.length === 0 ? 'people' : levels.length === rivals ? 'bots' : 'both',
        botLevel: Math.min(...levels),
        rivals: forfeited ? 0 : counted.length,
        discounts: forfeited
          ? [msg(`awards.missed.${own.gaveUpAt === null ? 'idle' : 'gave-up'}`)]
          : reasons,
        tallies: { damage: share('damage'), kills: share('kills') },
      };
    });
}
