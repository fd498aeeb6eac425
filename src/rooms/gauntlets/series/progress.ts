// Where a running gauntlet stands, as one plain value that JSON carries whole.
import { type Text, msg, verbatim } from '../../../base/text/message.js';
import type { Showing } from '../../challenges/sponsor.js';
import { type Placed, withPlaces } from '../../rankings/places.js';
import type { GauntletRules } from '../config.js';
import type { Series } from './series.js';

export interface Contender {
  readonly accountId: number;
  readonly name: string;
  readonly points: number;
  /** False once they have left or been dropped. Their points stay. */
  readonly isIn: boolean;
}

/** What a gauntlet starts from. Later edits and reloads change none of it. */
export interface Programme {
  readonly series: Series;
  /** A player's own line, rather than a saved series. */
  readonly isLine: boolean;
  readonly starter: string;
  readonly hall: string;
  readonly rules: GauntletRules;
}

export interface Progress extends Programme {
  /** An index into the series' stages. In a pause, the one that has just ended. */
  readonly stage: number;
  readonly phase: 'lobby' | 'play' | 'pause' | 'over';
  /** In order of arrival. */
  readonly contenders: readonly Contender[];
}

export function titleOf({ series, isLine, starter }: Programme): Text {
  return isLine ? msg('gauntlet.line.title', { name: starter }) : verbatim(series.displayName);
}

export function nextStageOf({ series, stage }: Progress): string | undefined {
  return series.stages[stage + 1];
}

export function withPresence(
  progress: Progress,
  people: readonly { readonly id: number; readonly name: string }[],
  isIn: boolean,
): Progress {
  const byAccount = new Map(progress.contenders.map((each) => [each.accountId, each]));
  for (const { id, name } of people) {
    byAccount.set(id, { accountId: id, name, points: byAccount.get(id)?.points ?? 0, isIn });
  }
  return { ...progress, contenders: [...byAccount.values()] };
}

export function pointsFor({ verdict }: Showing, rules: GauntletRules): number {
  return { won: rules.pointsWinner, played: rules.pointsParticipant, idle: 0 }[verdict];
}

export function withPoints(progress: Progress, showings: readonly Showing[]): Progress {
  const earned = new Map(showings.map((each) => [each.accountId, pointsFor(each, progress.rules)]));
  const contenders = progress.contenders.map((each) => ({
    ...each,
    points: each.points + (earned.get(each.accountId) ?? 0),
  }));
  return { ...progress, contenders };
}

/** Best first, and those who tie share a place. Whoever went away with nothing is left out. */
export function standingsOf({ contenders }: Progress): Placed<Contender>[] {
  const sorted = contenders
    .filter(({ isIn, points }) => isIn || points > 0)
    .sort((one, other) => other.points - one.points);
  return withPlaces(sorted, (one, other) => one.points === other.points);
}

export function championsOf(progress: Progress): Contender[] {
  return standingsOf(progress).filter(({ place, points }) => place === 1 && points > 0);
}
