import { msg, type Text } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import type { Account } from '../../mud/accounts/accounts.js';
import type { Schema } from '../../mud/store/migrations.js';
import type { Needs } from '../feature.js';
import { OVERALL, ratingInWords } from '../rankings/boards.js';
import type { Rankings } from '../rankings/rankings.js';
import type { GameCatalogue } from '../tables/catalogue.js';
import { boardOf } from '../tables/views.js';
import { type AwardParts, WIN_STREAK } from './achievements.js';
import { ALL_TIME } from './counters.js';

export const crownsSchema: Schema = {
  name: 'crowns',
  steps: [
    // Gauntlets were counted on their board before any banner was hung.
    `CREATE TABLE crowns (
      account_id INTEGER PRIMARY KEY REFERENCES accounts (id),
      crowns INTEGER NOT NULL
    ) STRICT;
    INSERT INTO crowns SELECT account_id, wins FROM standings WHERE board = 'gauntlets' AND wins > 0`,
  ],
};

const BEST_RATINGS = 3;

interface SheetParts
  extends AwardParts, Needs<'database' | 'accounts' | 'sheets' | 'characterData'> {
  readonly rankings: Rankings;
  readonly catalogue: GameCatalogue;
}

/** What `ficha` has to show for a character's play: title, ratings, streaks, crowns, achievements. */
export function addSheetLines(parts: SheetParts): void {
  const { database, accounts, rankings, catalogue, collection, counters, rules } = parts;
  const crown = database.write(
    'INSERT INTO crowns VALUES (?, 1) ON CONFLICT DO UPDATE SET crowns = crowns + 1',
  );
  const uncrown = database.write('DELETE FROM crowns WHERE account_id = ?');
  const crownsOf = database.query<{ crowns: number }>(
    'SELECT crowns FROM crowns WHERE account_id = ?',
  );
  const lower = database.write('UPDATE crowns SET crowns = crowns - 1 WHERE account_id = ?');
  for (const [event, write] of [
    ['hung', crown],
    ['taken-down', lower],
  ] as const)
    rankings.banners.on(event, ({ champions }) => {
      for (const { id } of champions.flatMap((name) => accounts.named(name) ?? [])) write.run(id);
    });

  const bestRatings = (accountId: number): Text[] => {
    const { standings } = rankings;
    return [OVERALL, ...catalogue.all.map(boardOf)]
      .filter(({ id, figures }) => figures.includes('rating') && standings.stored(id, accountId))
      .map(({ id, title }) => ({ title, standing: standings.of(id, accountId) }))
      .sort((one, other) => other.standing.rating - one.standing.rating)
      .slice(0, BEST_RATINGS)
      .map(({ title, standing }) =>
        msg('awards.sheet.rating', { title, rating: ratingInWords(standings.shown(standing)) }),
      );
  };

  const lines = ({ id }: Account): Output => {
    const { achievements } = rules();
    const title = collection.worn(id, 'title')?.name;
    const ratings = bestRatings(id);
    const counted = counters.of(id, ALL_TIME);
    const best = counted.progress(WIN_STREAK);
    const crowns = crownsOf.get(id)?.crowns ?? 0;
    const earned = collection.idsOf(id, 'achievement');
    const done = achievements.filter((each) => earned.has(each.id)).length;
    return [
      ratings.length > 0 ? msg('awards.sheet.ratings', { ratings }) : [],
      best > 0 ? msg('awards.sheet.streak', { best, now: counted.currentStreak(WIN_STREAK) }) : [],
      crowns > 0 ? msg('awards.sheet.crowns', { crowns }) : [],
      done > 0 ? msg('awards.sheet.achievements', { done, all: achievements.length }) : [],
      title ? msg('awards.sheet.title', { title }) : [],
    ];
  };
  parts.sheets.addLines(lines);
  parts.sheets.titleOf = ({ id }): Text | undefined => collection.worn(id, 'title')?.name;
  parts.characterData.add({ show: lines, erase: ({ id }) => void uncrown.run(id) });
}
