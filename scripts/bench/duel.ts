import { itemAt, range } from '../../src/base/lists.js';
import {
  columnNumber,
  COLUMNS,
  GRID,
  landing,
  WINNING_LENGTH,
} from '../../src/games/board/four-in-a-row/rules.js';
import { pick } from '../../src/games/engine/rng.js';
import { stream } from '../../src/games/engine/seed.js';
import { openLineGame, placeDisc } from '../../src/games/kit/in-line.js';
import { WANT_GMCP } from './characters.js';
import { type Client, lineOf, sizeOf } from './client.js';

/** A game of Four in a Row: its columns, and a word of its verdict. */
export interface Script {
  readonly columns: string;
  readonly verdict: string;
}

export const MOST_MOVES = GRID.columns * GRID.rows;

let gamesDrawn = 0;

/** Seeded play that fills the board. No two tables play alike, so none gains from another's boards. */
export function fullBoard(): Script {
  for (;;) {
    const rng = stream('0'.repeat(64), 'rules', gamesDrawn++);
    let { board } = openLineGame(GRID, 0);
    let columns = '';
    for (;;) {
      const harmless = COLUMNS.flatMap((column) => {
        const square = landing(board.cells, column);
        const next = square === null ? null : placeDisc(board, square, WINNING_LENGTH).board;
        return next?.last?.line.length === 0 ? [{ column, next }] : [];
      });
      if (harmless.length === 0) break;
      const { column, next } = pick(rng, harmless);
      board = next;
      columns += String(columnNumber(column));
    }
    if (columns.length === MOST_MOVES) return { columns, verdict: 'Empate' };
  }
}
export const QUICK_WIN: Script = { columns: '1212121', verdict: 'Gana' };

const STAKE = 10;
const OWN_TURN = 'Te toca';
const OTHER_TURN = 'Turno de';
const BOARD = '●';
const STATE = 'Palenque.Match.State';

/** Two clients at a staked table of Four in a Row, both with GMCP. */
export class Duel {
  private played = 0;

  private constructor(
    private readonly players: readonly Client[],
    private readonly script: Script,
  ) {}

  static async open(host: Client, guest: Client, script: Script): Promise<Duel> {
    for (const client of [host, guest]) client.send(WANT_GMCP);
    host.send(lineOf(`cuatroenraya duelo ${guest.name} ${STAKE}`));
    await guest.expect('aceptar');
    guest.send(lineOf('aceptar'));
    const [heard] = await Promise.all([host.expect(STATE), guest.expect(STATE)]);
    return new Duel(heard.includes(OWN_TURN) ? [host, guest] : [guest, host], script);
  }

  /** Plays the next move. Gives the milliseconds until both players had its board and state. */
  async move(): Promise<number> {
    const { players, script } = this;
    const number = this.played++;
    const mover = itemAt(players, number % players.length);
    const isLast = this.played === script.columns.length;
    const sentAt = performance.now();
    mover.send(lineOf(script.columns.charAt(number)));
    const markerFor = (client: Client): string => {
      if (isLast) return script.verdict;
      return client === mover ? OTHER_TURN : OWN_TURN;
    };
    const heard = await Promise.all(players.map((client) => client.expect(markerFor(client))));
    const latency = performance.now() - sentAt;
    for (const text of heard) for (const part of [BOARD, STATE]) sizeOf(text, part);
    return latency;
  }

  /** Plays all but the move that ends the match. */
  async playToTheBrink(): Promise<void> {
    while (this.played < this.script.columns.length - 1) await this.move();
  }

  async playOut(): Promise<void> {
    await this.playToTheBrink();
    await this.move();
  }
}

/** Seats the clients two by two. */
export function openDuels(clients: readonly Client[], script: () => Script): Promise<Duel[]> {
  const open = (table: number): Promise<Duel> =>
    Duel.open(itemAt(clients, 2 * table), itemAt(clients, 2 * table + 1), script());
  return Promise.all(range(clients.length / 2).map(open));
}
