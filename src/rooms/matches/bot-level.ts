import { type Refusal, refuse } from '../../base/refusal.js';
import { matching } from '../../base/words.js';
import { BOT_LEVELS, type BotLevel } from '../../games/engine/rules.js';

const IN_ENGLISH: Readonly<Record<BotLevel, string>> = {
  facil: 'easy',
  normal: 'normal',
  dificil: 'hard',
};

export function readBotLevel(typed: string, usual: BotLevel): BotLevel | Refusal {
  if (typed === '') return usual;
  const [level] = matching(typed, BOT_LEVELS, (each) => [each, IN_ENGLISH[each]]);
  return level ?? refuse('bad-argument', 'match.unknown-level', { typed });
}
