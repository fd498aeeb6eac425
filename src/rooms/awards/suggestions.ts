import { itemAt, range } from '../../base/lists.js';
import { msg, type Text } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Game } from '../../games/engine/game.js';
import { BOT_LEVELS, type BotLevel } from '../../games/engine/rules.js';
import { unlockLevel } from '../../games/ring/config/classes.js';
import { skillWord } from '../../games/ring/presentation/names.js';
import type { Setting } from '../../mud/config/part.js';
import type { Fighters } from '../fighters/fighters.js';
import { type Achievements, type GoalProgress, winsAgainst } from './achievements.js';
import { type Goal, isAbout, type Named } from './config.js';
import { ALL_TIME, type Counters, type CounterStore } from './counters.js';
import type { SoloGame } from './solo-games.js';
import type { DailyTasks } from './tasks.js';

/** Something to aim for, and the line that starts a match for it. */
export interface Suggestion {
  readonly text: Text;
  readonly line: Text;
  /** The task or achievement, if it is one. */
  readonly goal?: Goal;
}

interface SuggestionParts {
  readonly counters: CounterStore;
  readonly achievements: Achievements;
  readonly tasks: DailyTasks;
  readonly fighters: Fighters;
  readonly experience: Setting<{ readonly botsUpToLevel: number }>;
  readonly soloGames: () => readonly SoloGame[];
}

type OpenGoal = Goal & Named;

function stillOpen<Each extends OpenGoal>(list: readonly GoalProgress<Each>[]): Each[] {
  return list.flatMap(({ goal, done }) => (done ? [] : goal));
}

/** The level above the strongest bot that was beaten at the game. */
function nextLevel(ever: Counters, game: Game): BotLevel {
  return (
    BOT_LEVELS.find((level) => !ever.hasCounted(winsAgainst(level), game)) ??
    itemAt(BOT_LEVELS, BOT_LEVELS.length - 1)
  );
}

function inOneSentence(suggestion: Suggestion | undefined): Output {
  return suggestion ? msg('awards.next', { text: suggestion.text, line: suggestion.line }) : [];
}

/** What to do next with nobody else about. It never names the casino. */
export class Suggestions {
  /** The kind of goal whose turn it is, so that a long one does not hide the others. */
  private readonly turns = new WeakMap<Player, number>();

  constructor(private readonly parts: SuggestionParts) {}

  /** One for each open task, and then the other kinds. With nothing left to do alone, a rival to seek. */
  for(accountId: number): Suggestion[] {
    const alone = this.byKind(accountId).flat();
    return alone.length > 0 ? alone : this.withPeople(accountId);
  }

  /** The first, in one sentence. */
  next(accountId: number): Output {
    return inOneSentence(this.for(accountId)[0]);
  }

  /** The kinds take turns, and the game just played is left out. */
  afterMatch(player: Player, justPlayed: Game): Output {
    const kinds = this.byKind(player.id, justPlayed);
    const first = this.turns.get(player) ?? 0;
    const turn = range(kinds.length)
      .map((skipped) => (first + skipped) % kinds.length)
      .find((each) => itemAt(kinds, each).length > 0);
    if (turn === undefined) return this.next(player.id);
    this.turns.set(player, turn + 1);
    return inOneSentence(itemAt(kinds, turn)[0]);
  }

  /** Tasks, new games, fights and stronger bots. */
  private byKind(accountId: number, justPlayed?: Game): Suggestion[][] {
    const { counters, achievements, tasks, soloGames } = this.parts;
    const ever = counters.of(accountId, ALL_TIME);
    const aboutBots = stillOpen(achievements.of(accountId)).filter(
      ({ against, rivals = 1 }) => against === 'bots' && rivals === 1,
    );
    // Games that would add to a collection of games come first, so that what is offered is new.
    const isKnown = ({ game }: SoloGame): number =>
      Number(aboutBots.some((goal) => goal.count === 'games' && ever.hasCounted(goal, game)));
    const games = soloGames()
      .filter(({ game }) => game.id !== justPlayed?.id)
      .sort((one, other) => isKnown(one) - isKnown(other));
    const among = (goals: readonly OpenGoal[], counted: Counters): Suggestion[] =>
      goals.flatMap((goal) => {
        const { botLevel, result, text } = goal;
        // A stronger bot is offered at a game in which the one below it has been beaten.
        const isReady = (game: Game): boolean =>
          !botLevel || BOT_LEVELS.indexOf(nextLevel(ever, game)) >= BOT_LEVELS.indexOf(botLevel);
        const solo = games.find(
          ({ game }) => isAbout(goal, game) && !counted.hasCounted(goal, game) && isReady(game),
        );
        if (!solo) return [];
        const level = botLevel ?? (result === 'played' ? nextLevel(ever, solo.game) : 'facil');
        return { goal, text, line: solo.line(level) };
      });
    const isFight = (goal: Goal): boolean =>
      games.every(({ game }) => game.family === 'ring' || !isAbout(goal, game));
    const anyLevel = aboutBots.filter(({ botLevel }) => !botLevel);
    const ring = games.find(({ game }) => game.family === 'ring');
    return [
      among(stillOpen(tasks.of(accountId)), counters.of(accountId, tasks.today)),
      among(
        anyLevel.filter((goal) => !isFight(goal)),
        ever,
      ),
      [
        ...among(anyLevel.filter(isFight), ever),
        ...(ring ? this.nextSkill(accountId, ring.line(nextLevel(ever, ring.game))) : []),
      ],
      among(
        aboutBots.filter(({ botLevel }) => botLevel),
        ever,
      ),
    ];
  }

  /** Only one that fights against bots can earn. */
  private nextSkill(accountId: number, line: Text): Suggestion[] {
    const skill = this.parts.fighters.nextSkill(accountId);
    if (!skill || unlockLevel(skill) > this.parts.experience().botsUpToLevel) return [];
    return [
      { text: msg('awards.learn', { level: unlockLevel(skill), skill: skillWord(skill) }), line },
    ];
  }

  private withPeople(accountId: number): Suggestion[] {
    return stillOpen(this.parts.achievements.of(accountId))
      .filter(({ against }) => against === 'people')
      .map((goal) => ({ goal, text: goal.text, line: msg('awards.lines.seek') }));
  }
}
