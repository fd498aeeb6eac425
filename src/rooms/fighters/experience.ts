import type { z } from 'zod';
import { dayAt } from '../../base/days.js';
import { itemAt } from '../../base/lists.js';
import { section, wholeNumber } from '../../base/schema.js';
import { msg, type Text } from '../../base/text/message.js';
import { TOP_LEVEL } from '../../games/ring/setup.js';
import { configSection, type Setting } from '../../mud/config/part.js';
import { timezoneConfig } from '../../mud/settings/time-zones.js';
import type { Query, Write } from '../../mud/store/database.js';
import type { Needs } from '../feature.js';
import type { MatchResult, SeatResult } from '../matches/plan.js';
import type { FairPlay } from '../rankings/fair-play.js';
import type { ClassBook } from './class-book.js';
import type { Fighters } from './fighters.js';

const experienceRules = section({
  firstLevel: wholeNumber(1),
  eachLevel: wholeNumber(0),
  dailyCap: wholeNumber(0),
  botsUpToLevel: wholeNumber(0, TOP_LEVEL),
});
type ExperienceRules = z.output<typeof experienceRules>;
export const experienceConfig = configSection('experience', experienceRules);

interface Progress {
  /** Towards the next level. */
  readonly experience: number;
  readonly day: number;
  readonly earned: number;
}

interface ExperienceParts extends Needs<'notices' | 'database' | 'clock' | 'setting'> {
  readonly fighters: Fighters;
  readonly book: ClassBook;
  readonly fairPlay: FairPlay;
  readonly rules: Setting<ExperienceRules>;
}

/** A point for each pv of damage dealt to rivals that count, up to a daily cap. */
export class Experience {
  private readonly stored: Query<Progress>;
  private readonly save: Write;

  constructor(private readonly parts: ExperienceParts) {
    this.stored = parts.database.query(`SELECT experience, last_earning_day AS day,
      earned_that_day AS earned FROM fighters WHERE account_id = ?`);
    this.save = parts.database.write(`UPDATE fighters
      SET experience = ?, last_earning_day = ?, earned_that_day = ? WHERE account_id = ?`);
  }

  /** For the character sheet. */
  describe(accountId: number): Text[] {
    const { level } = this.parts.fighters.of(accountId);
    const { experience } = this.progress(accountId);
    if (level === TOP_LEVEL) return [];
    return [msg('fighters.experience.sheet', { experience, needed: this.neededAt(level) })];
  }

  reward(result: MatchResult): void {
    const damageBy = new Map<number, { seat: SeatResult; damage: number }>();
    result.seats.forEach((seat, index) => {
      const damage = result.outcome?.tallies?.[index]?.damage ?? 0;
      if (seat.accountId === null || damage === 0) return;
      const earlier = damageBy.get(seat.accountId)?.damage ?? 0;
      damageBy.set(seat.accountId, { seat, damage: earlier + damage });
    });
    for (const [accountId, { seat, damage }] of damageBy) {
      this.parts.notices.tell(accountId, this.earn(accountId, result, seat, damage));
    }
  }

  private earn(accountId: number, result: MatchResult, seat: SeatResult, damage: number): Text[] {
    const { fighters, fairPlay, rules } = this.parts;
    const { botsUpToLevel, dailyCap } = rules();
    const { level } = fighters.of(accountId);
    if (level === TOP_LEVEL) return [];
    const { rivals, counted, reasons: unfair } = fairPlay.judge(result, seat);
    const people = counted.filter((rival) => !itemAt(result.seats, rival).entrant.bot).length;
    const teachers = level < botsUpToLevel ? counted.length : people;
    // The rules tally damage by dealer, so it is shared evenly among the rivals.
    const deserved = Math.floor((damage * teachers) / Math.max(1, rivals));
    const amount = Math.max(0, Math.min(deserved, dailyCap - this.progress(accountId).earned));
    const reasons = [
      ...unfair,
      ...(teachers < counted.length
        ? [msg('fighters.experience.bots', { level: botsUpToLevel })]
        : []),
      ...(amount < deserved ? [msg('fighters.experience.capped', { most: dailyCap })] : []),
    ];
    if (amount === 0)
      return reasons.length > 0 ? [msg('fighters.experience.none', { reasons })] : [];
    const news = this.gain(accountId, amount, people > 0 ? TOP_LEVEL : botsUpToLevel);
    return reasons.length > 0 ? [...news, msg('fighters.experience.reduced', { reasons })] : news;
  }

  private gain(accountId: number, amount: number, ceiling: number): Text[] {
    const { fighters } = this.parts;
    const before = fighters.of(accountId).level;
    const { day, earned, experience: had } = this.progress(accountId);
    let level = before;
    let experience = had + amount;
    for (; level < ceiling && experience >= this.neededAt(level); level++)
      experience -= this.neededAt(level);
    if (level === ceiling) experience = 0;
    this.save.run(experience, day, earned + amount, accountId);
    const gained = msg('fighters.experience.gained', { amount });
    if (level === before) return [gained, ...this.describe(accountId)];
    fighters.setLevel(accountId, level);
    const { book } = this.parts;
    const fighter = fighters.of(accountId);
    return [
      gained,
      msg('fighters.experience.level-up', { level }),
      ...book.growthSince(before, fighter),
      ...book.unlockedSince(before, fighter),
    ];
  }

  private neededAt(level: number): number {
    const { firstLevel, eachLevel } = this.parts.rules();
    return firstLevel + eachLevel * (level - 1);
  }

  /** As of today. */
  private progress(accountId: number): Progress {
    const day = dayAt(this.parts.clock.now(), this.parts.setting(timezoneConfig)()).number;
    const stored = this.stored.get(accountId);
    return {
      experience: stored?.experience ?? 0,
      day,
      earned: stored?.day === day ? stored.earned : 0,
    };
  }
}
