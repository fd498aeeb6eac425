import { msg } from '../../base/text/message.js';
import { BOT_LEVELS, type BotLevel } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Setting } from '../../mud/config/part.js';
import type { Session } from '../../mud/session/session.js';
import type { GoalSummary } from '../../protocol/gmcp.js';
import type { Needs } from '../feature.js';
import type { Reversal } from '../rankings/annulments.js';
import type { Collection } from './collection.js';
import type { Achievement, AwardRules, Goal, Named } from './config.js';
import { ALL_TIME, type CounterStore } from './counters.js';
import type { Play } from './plays.js';

export interface AwardParts extends Needs<'notices' | 'players'> {
  readonly rules: Setting<AwardRules>;
  readonly counters: CounterStore;
  readonly collection: Collection;
}

/** How far one character is with one goal. */
export interface GoalProgress<Each extends Goal & Named = Goal & Named> {
  readonly goal: Each;
  readonly progress: number;
  readonly done: boolean;
}

/** Counted beside the achievements for `ficha`, under an id that none of them can have. */
export const WIN_STREAK: Goal = {
  id: ':streak',
  against: 'people',
  result: 'win',
  count: 'streak',
  goal: Infinity,
};

/** Also counted beside them: for each level, the games won against a bot at least that strong. */
export function winsAgainst(botLevel: BotLevel): Goal {
  return {
    id: `:${botLevel}`,
    against: 'bots',
    botLevel,
    result: 'win',
    count: 'games',
    goal: Infinity,
  };
}

export function goalSummary(session: Session, { goal, progress, done }: GoalProgress): GoalSummary {
  const { catalogue } = session.screen;
  return {
    id: goal.id,
    name: catalogue.plain(goal.name),
    text: catalogue.plain(goal.text),
    progress,
    goal: goal.goal,
    done,
  };
}

export class Achievements {
  constructor(private readonly parts: AwardParts) {}

  of(accountId: number): GoalProgress<Achievement>[] {
    const { rules, counters, collection } = this.parts;
    const counted = counters.of(accountId, ALL_TIME);
    const earned = collection.idsOf(accountId, 'achievement');
    return rules().achievements.map((goal) => {
      const done = earned.has(goal.id);
      return {
        goal,
        done,
        progress: done ? goal.goal : Math.min(goal.goal, counted.progress(goal)),
      };
    });
  }

  /** Counting goes on past the goal, so that an annulment takes nothing that other matches earned. */
  count(matchId: number, play: Play): void {
    const { rules, collection, notices, players } = this.parts;
    const { accountId } = play;
    const { achievements } = rules();
    const { counters, advanced } = this.parts.counters.count(matchId, play, ALL_TIME, [
      ...achievements,
      WIN_STREAK,
      ...BOT_LEVELS.map(winsAgainst),
    ]);
    if (advanced.length === 0) return;
    const reached = achievements.filter(
      (each) => advanced.includes(each) && counters.progress(each) >= each.goal,
    );
    const earned = reached.filter(({ id }) => collection.add(accountId, 'achievement', id));
    for (const { name, text, title } of earned)
      notices.aside(
        accountId,
        msg(title ? 'awards.earned-title' : 'awards.earned', { name, text }),
      );
    if (earned.length > 0) this.sendGmcp(players.withId(accountId));
  }

  reversalsOf(matchId: number): Reversal[] {
    const { rules, counters, collection, notices, players } = this.parts;
    return counters.reversalsOf(matchId, (accountId, ids) => {
      const left = counters.of(accountId, ALL_TIME);
      const unmet = rules().achievements.filter(
        (each) => ids.includes(each.id) && left.progress(each) < each.goal,
      );
      for (const { id, name } of unmet)
        if (collection.remove(accountId, 'achievement', id))
          notices.tell(accountId, msg('awards.lost', { name }));
      this.sendGmcp(players.withId(accountId));
    });
  }

  sendGmcp(player: Player | undefined): void {
    const session = player?.session;
    if (!session || !player.wantsGmcp('Palenque.Achievements')) return;
    player.gmcp(
      'Palenque.Achievements',
      this.of(player.id).map((each) => goalSummary(session, each)),
    );
  }
}
