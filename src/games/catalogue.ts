import { battleship } from './board/battleship/index.js';
import { checkers } from './board/checkers/index.js';
import { chess } from './board/chess/index.js';
import { dominoes } from './board/dominoes/index.js';
import { dotsAndBoxes } from './board/dots-and-boxes/index.js';
import { fourInARow } from './board/four-in-a-row/index.js';
import { gomoku } from './board/gomoku/index.js';
import { ludo } from './board/ludo/index.js';
import { memory } from './board/memory/index.js';
import { parchis } from './board/parchis/index.js';
import { reversi } from './board/reversi/index.js';
import { ticTacToe } from './board/tic-tac-toe/index.js';
import { escoba } from './cards/escoba/index.js';
import { highCard } from './cards/high-card/index.js';
import { pickACard } from './cards/pick-a-card/index.js';
import { poker } from './cards/poker/index.js';
import { truco } from './cards/truco/index.js';
import { twentyOne } from './cards/twenty-one/index.js';
import { CASINO_GAMES } from './casino/catalogue.js';
import { SHARED_GAMES } from './casino/shared/catalogue.js';
import { slotSpin } from './casino/slots/spin.js';
import { diceDuel } from './dice/dice-duel/index.js';
import { generala } from './dice/generala/index.js';
import { liarsDice } from './dice/liars-dice/index.js';
import type { Game } from './engine/game.js';
import { GameRegistry } from './engine/registry.js';
import { hotPotato } from './quick/hot-potato/index.js';
import { reflexes } from './quick/reflexes/index.js';
import { rockPaperScissors } from './quick/rock-paper-scissors/index.js';
import { ringGame } from './ring/game.js';

/** The games played at a table, in their current rules version. One line a game. */
export const TABLE_GAMES: readonly Game[] = [
  ticTacToe,
  fourInARow,
  gomoku,
  reversi,
  checkers,
  chess,
  dotsAndBoxes,
  battleship,
  memory,
  ludo,
  parchis,
  dominoes,
  pickACard,
  highCard,
  twentyOne,
  poker,
  truco,
  escoba,
  liarsDice,
  diceDuel,
  generala,
  rockPaperScissors,
  reflexes,
  hotPotato,
];

export const SHIPPED_GAMES = new GameRegistry(TABLE_GAMES, CASINO_GAMES, [ringGame], SHARED_GAMES, [
  slotSpin,
]);
