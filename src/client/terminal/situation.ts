import type { Line } from '../../base/text/line.js';
import { LANGUAGES, type Language } from '../../base/text/message.js';
import type { Client, MatchBoard, MatchState, ServerMessages } from '../index.js';
import { fromAnsi } from './kit/ansi.js';
import type { Square } from './squares.js';

export interface Board {
  readonly id: number;
  readonly title: string;
  readonly lines: readonly Line[];
  readonly guide: readonly { readonly title: string; readonly lines: readonly Line[] }[];
}

function readBoard({ id, title, lines, guide }: MatchBoard): Board {
  const sides = guide.map((side) => ({ title: side.title, lines: side.lines.map(fromAnsi) }));
  return { id, title, lines: lines.map(fromAnsi), guide: sides };
}

/** Where the player stands, by what one connection has said. */
export class Situation {
  profile: ServerMessages['Palenque.Profile'] | null = null;
  room: ServerMessages['Room.Info'] | null = null;
  wallet: ServerMessages['Palenque.Wallet'] = {};
  vitals: ServerMessages['Char.Vitals'] | null = null;
  prompt = '';
  isSecret = false;
  menu: ServerMessages['Palenque.Menu'] | null = null;
  isConfirming = false;
  /** Null once the match is over, or the player is out of it. */
  match: MatchState | null = null;
  /** When the turn runs out, by `now`. */
  deadline: number | null = null;
  /** It outlasts its match, until the player moves on. */
  board: Board | null = null;
  /** The squares clicked so far towards a move. */
  picked: readonly Square[] = [];

  constructor(
    private readonly now: () => number,
    public language: Language = 'es',
  ) {}

  get msLeft(): number | null {
    return this.deadline === null ? null : Math.max(0, this.deadline - this.now());
  }

  follow(on: Client['on']): void {
    on('Palenque.Profile', (profile) => {
      this.profile = profile;
      this.language = LANGUAGES.find((each) => each === profile.language) ?? this.language;
    });
    on('Room.Info', (room) => (this.room = room));
    on('Palenque.Wallet', (wallet) => (this.wallet = wallet));
    on('Char.Vitals', (vitals) => (this.vitals = vitals));
    on('echo', (echoes) => (this.isSecret = !echoes));
    on('text', ({ text, prompt }) => {
      // A question lasts as long as its prompt, and a new one is announced after its prompt.
      if (!prompt || text === this.prompt) return;
      this.prompt = text;
      this.closeQuestion();
    });
    on('Palenque.Menu', (menu) => (this.menu = menu));
    on('Palenque.Prompt', ({ kind }) => (this.isConfirming = kind === 'confirm'));
    on('Palenque.Match.State', (match) => {
      if (match.seq !== this.match?.seq) this.picked = [];
      this.match = match;
      this.deadline = match.msLeft === null ? null : this.now() + match.msLeft;
    });
    on('Palenque.Match.Board', (board) => {
      if (board.lines.length > 0) this.board = readBoard(board);
      else this.leave(board.id);
    });
    on('Palenque.Match.End', ({ id }) => this.leave(id));
    on('close', () => {
      this.closeQuestion();
      this.leave(this.match?.id);
      this.prompt = '';
      this.room = null;
    });
  }

  /** Puts away the board of a match that is over. */
  moveOn(): void {
    if (!this.match) this.board = null;
  }

  private closeQuestion(): void {
    this.menu = null;
    this.isConfirming = false;
  }

  private leave(matchId: number | undefined): void {
    if (this.match?.id !== matchId) return;
    this.match = null;
    this.deadline = null;
    this.picked = [];
  }
}
