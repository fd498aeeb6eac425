import { msg, type Text } from '../../base/text/message.js';
import type { Game } from '../../games/engine/game.js';
import type { BotLevel } from '../../games/engine/rules.js';
import { ringGame } from '../../games/ring/game.js';
import { botLevelWord } from '../matches/actions.js';
import { commandOf, type GameCatalogue } from '../tables/catalogue.js';

/** A game that one player can start against a bot. */
export interface SoloGame {
  readonly game: Game;
  /** What starts it. */
  line(level: BotLevel): Text;
}

export function soloGamesOf(catalogue: GameCatalogue): SoloGame[] {
  return [
    { game: ringGame, line: (level) => msg('awards.lines.fight', { level: botLevelWord(level) }) },
    ...catalogue.enabled.map((entry): SoloGame => ({
      game: entry.game,
      line: (level) =>
        msg('awards.lines.table', { word: commandOf(entry), level: botLevelWord(level) }),
    })),
  ];
}
