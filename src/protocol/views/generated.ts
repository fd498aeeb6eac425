// Written by `npm run views` from each game's `toGmcp`. Do not edit.
/* eslint-disable max-lines */

/** The `view` of each game, by its id. */
export interface Views {
  baccarat: {
    readonly ready: boolean;
    readonly phase: 'closed' | 'open' | 'paid' | 'shown' | 'void';
    readonly chips: readonly { readonly bet: string; readonly amount: number }[];
    readonly players: readonly {
      readonly name: string;
      readonly chips: readonly { readonly bet: string; readonly amount: number }[];
    }[];
    readonly totals: { readonly [key: string]: number };
    readonly history: readonly string[];
    readonly result: {
      readonly player: readonly string[];
      readonly bank: readonly string[];
      readonly winner: 'banca' | 'empate' | 'jugador';
    } | null;
  };
  battleship: {
    readonly size: number;
    readonly phase: 'battle' | 'over' | 'placing';
    readonly ready: readonly boolean[];
    readonly shufflesLeft: number;
    readonly seas: readonly {
      readonly shots: readonly string[];
      readonly hits: readonly string[];
      readonly sunk: readonly (readonly string[])[];
      readonly afloat: readonly number[];
      readonly ships: readonly (readonly string[])[] | null;
    }[];
    readonly last: {
      readonly seat: number;
      readonly square: string;
      readonly result: 'hit' | 'miss' | 'sunk';
    } | null;
  };
  blackjack: {
    readonly phase: 'over' | 'peeking' | 'playing' | 'revealing';
    readonly dealer: readonly (null | string)[];
    readonly dealerTotal: number;
    readonly active: number | null;
    readonly hands: readonly {
      readonly cards: readonly string[];
      readonly total: number;
      readonly soft: boolean;
      readonly stake: number;
      readonly result: 'blackjack' | 'bust' | 'lose' | 'push' | 'win' | null;
    }[];
  };
  checkers: {
    readonly board: readonly (readonly (null | string)[])[];
    readonly colors: readonly ('black' | 'white')[];
    readonly last: string | null;
    readonly taken: readonly string[];
    readonly movesLeft: number;
  };
  chess: {
    readonly fen: string;
    readonly colors: readonly ('black' | 'white')[];
    readonly last: string | null;
    readonly san: string | null;
    readonly check: boolean;
    readonly movesLeft: number;
  };
  coinflip: {
    readonly phase: 'over' | 'ready' | 'running';
    readonly multiplier: number | null;
    readonly prize: number | null;
    readonly call: 'cara' | 'cruz';
    readonly side: 'cara' | 'cruz' | null;
  };
  crash: {
    readonly launched: boolean;
    readonly countdownMs: number;
    readonly growth: number;
    readonly ceiling: number;
    readonly target: number | null;
    readonly multiplier: number;
    readonly prize: number;
    readonly ending: 'called-off' | 'cashed-out' | 'ceiling' | 'crashed' | 'target' | null;
    readonly crashPoint: number | null;
  };
  'dice-duel': {
    readonly round: number;
    readonly dice: readonly (readonly number[])[];
    readonly roller: number;
    readonly rolling: boolean;
    readonly score: readonly number[];
    readonly toWin: number;
    readonly roundsLeft: number;
  };
  dominoes: {
    readonly hand: readonly string[];
    readonly chain: readonly string[];
    readonly ends: readonly number[];
    readonly handSizes: readonly number[];
    readonly boneyardSize: number;
    readonly passed: readonly (readonly number[])[];
    readonly scores: readonly number[];
    readonly target: number;
    readonly leader: number;
    readonly handNumber: number;
    readonly last: {
      readonly seat: number;
      readonly tile: string;
      readonly on: number | null;
    } | null;
  };
  'dots-and-boxes': {
    readonly dots: number;
    readonly lines: readonly string[];
    readonly boxes: readonly (readonly (null | number)[])[];
    readonly scores: readonly number[];
    readonly last: string | null;
  };
  'double-or-nothing': {
    readonly spins: number;
    readonly spinning: boolean;
    readonly steps: number;
    readonly multiplier: number;
    readonly prize: number;
    readonly nextMultiplier: number | null;
    readonly nextChance: number | null;
    readonly ending: 'cashed-out' | 'fell' | 'limit' | 'top' | null;
  };
  escoba: {
    readonly hand: readonly string[];
    readonly table: readonly string[];
    readonly handSizes: readonly number[];
    readonly stockSize: number;
    readonly dealer: number;
    readonly scores: readonly number[];
    readonly target: number;
    readonly piles: readonly {
      readonly cards: number;
      readonly oros: number;
      readonly sevens: number;
      readonly sevenOfOros: number;
      readonly escobas: number;
    }[];
    readonly last: {
      readonly card: string;
      readonly taken: readonly string[];
      readonly seat: number;
      readonly isEscoba: boolean;
    } | null;
  };
  'four-in-a-row': {
    readonly board: readonly (readonly (null | number)[])[];
    readonly colors: readonly string[];
    readonly last: { readonly column: number; readonly row: number } | null;
    readonly line: readonly { readonly column: number; readonly row: number }[];
  };
  generala: {
    readonly round: number;
    readonly dice: readonly number[];
    readonly kept: readonly number[];
    readonly rollsLeft: number;
    readonly offers: { readonly [key: string]: number };
    readonly sheets: readonly { readonly [key: string]: null | number }[];
    readonly totals: readonly number[];
    readonly last: {
      readonly seat: number;
      readonly row:
        | 'cincos'
        | 'cuatros'
        | 'doble'
        | 'doses'
        | 'escalera'
        | 'full'
        | 'generala'
        | 'poker'
        | 'seises'
        | 'treses'
        | 'unos';
      readonly points: number;
    } | null;
  };
  gomoku: {
    readonly last: string | null;
    readonly line: readonly string[];
    readonly board: readonly (readonly (null | number)[])[];
    readonly colors: readonly string[];
    readonly size: number;
  };
  'hi-lo': {
    readonly cards: readonly string[];
    readonly higher: { readonly multiplier: number; readonly chance: number } | null;
    readonly lower: { readonly multiplier: number; readonly chance: number } | null;
    readonly multiplier: number;
    readonly prize: number;
    readonly ending: 'cashed-out' | 'fell' | 'limit' | 'top' | null;
  };
  'high-card': {
    readonly phase: 'dealt' | 'peeked' | 'shown';
    readonly cards: readonly (null | string)[];
    readonly score: readonly number[];
    readonly toWin: number;
    readonly roundsLeft: number;
  };
  'horse-race': {
    readonly ready: boolean;
    readonly phase: 'closed' | 'open' | 'paid' | 'shown' | 'void';
    readonly chips: readonly { readonly bet: string; readonly amount: number }[];
    readonly players: readonly {
      readonly name: string;
      readonly chips: readonly { readonly bet: string; readonly amount: number }[];
    }[];
    readonly totals: { readonly [key: string]: number };
    readonly history: readonly string[];
    readonly result: { readonly winner: number; readonly leaders: readonly number[] } | null;
  };
  'hot-potato': {
    readonly bombs: number;
    readonly holder: number | null;
    readonly flying: boolean;
    readonly pace: 'fast' | 'frantic' | 'slow' | 'steady' | null;
    readonly lastThrow: { readonly from: number; readonly to: number } | null;
    readonly out: readonly number[];
  };
  keno: {
    readonly phase: 'over' | 'ready' | 'running';
    readonly multiplier: number | null;
    readonly prize: number | null;
    readonly picks: readonly number[];
    readonly pays: readonly number[];
    readonly balls: readonly number[];
    readonly hits: readonly number[];
  };
  'liars-dice': {
    readonly cup: readonly number[];
    readonly counts: readonly number[];
    readonly bids: readonly {
      readonly seat: number;
      readonly count: number;
      readonly face: number;
    }[];
    readonly onesWild: boolean;
    readonly lifted: boolean;
    readonly showdown: {
      readonly bid: { readonly seat: number; readonly count: number; readonly face: number };
      readonly caller: number;
      readonly cups: readonly (readonly number[])[];
      readonly found: number;
      readonly loser: number;
    } | null;
  };
  limbo: {
    readonly phase: 'over' | 'ready' | 'running';
    readonly multiplier: number | null;
    readonly prize: number | null;
    readonly target: number;
    readonly chance: number;
    readonly result: number | null;
  };
  'live-roulette': {
    readonly ready: boolean;
    readonly phase: 'closed' | 'open' | 'paid' | 'shown' | 'void';
    readonly chips: readonly { readonly bet: string; readonly amount: number }[];
    readonly players: readonly {
      readonly name: string;
      readonly chips: readonly { readonly bet: string; readonly amount: number }[];
    }[];
    readonly totals: { readonly [key: string]: number };
    readonly history: readonly string[];
    readonly result: { readonly number: number; readonly color: 'black' | 'green' | 'red' } | null;
  };
  ludo: {
    readonly letters: readonly string[];
    readonly pawns: readonly (readonly {
      readonly progress: number;
      readonly square: number | null;
    }[])[];
    readonly die: number | null;
    readonly last: {
      readonly seat: number;
      readonly die: number;
      readonly pawn: number | null;
    } | null;
    readonly rollsLeft: number;
  };
  memory: {
    readonly columns: number;
    readonly rows: number;
    readonly faceDown: readonly string[];
    readonly open: readonly {
      readonly square: string;
      readonly seat: number;
      readonly face:
        | 'arrow'
        | 'bishop'
        | 'circle'
        | 'club'
        | 'diamond'
        | 'heart'
        | 'knight'
        | 'moon'
        | 'pawn'
        | 'queen'
        | 'rook'
        | 'spade'
        | 'square'
        | 'star'
        | 'triangle';
    }[];
    readonly taken: readonly {
      readonly square: string;
      readonly seat: number;
      readonly face:
        | 'arrow'
        | 'bishop'
        | 'circle'
        | 'club'
        | 'diamond'
        | 'heart'
        | 'knight'
        | 'moon'
        | 'pawn'
        | 'queen'
        | 'rook'
        | 'spade'
        | 'square'
        | 'star'
        | 'triangle';
    }[];
    readonly pairs: readonly number[];
    readonly triesLeft: number;
  };
  mines: {
    readonly mineCount: number;
    readonly gems: readonly string[];
    readonly pending: string | null;
    readonly exploded: string | null;
    readonly mines: readonly string[];
    readonly steps: number;
    readonly multiplier: number;
    readonly prize: number;
    readonly nextMultiplier: number | null;
    readonly nextChance: number | null;
    readonly ending: 'cashed-out' | 'fell' | 'limit' | 'top' | null;
  };
  parchis: {
    readonly letters: readonly string[];
    readonly pawns: readonly (readonly {
      readonly progress: number;
      readonly square: number | null;
    }[])[];
    readonly count: {
      readonly cause: 'capture' | 'die' | 'goal';
      readonly die: number | null;
      readonly steps: number;
    } | null;
    readonly sixes: number;
    readonly pawnsToWin: number;
    readonly rollsLeft: number;
  };
  'pick-a-card': {
    readonly hand: readonly string[];
    readonly drawn: string | null;
    readonly top: string;
    readonly color: 'blue' | 'green' | 'red' | 'yellow' | null;
    readonly direction: -1 | 1;
    readonly counts: readonly number[];
    readonly deck: number;
    readonly gone: readonly number[];
  };
  plinko: {
    readonly phase: 'over' | 'ready' | 'running';
    readonly multiplier: number | null;
    readonly prize: number | null;
    readonly risk: 'alto' | 'bajo' | 'medio';
    readonly slots: readonly number[];
    readonly path: readonly ('left' | 'right')[];
    readonly slot: number | null;
  };
  poker: {
    readonly hand: number;
    readonly street: 'flop' | 'preflop' | 'river' | 'turn';
    readonly phase: 'betting' | 'run-out' | 'showdown' | 'uncontested';
    readonly blinds: { readonly small: number; readonly big: number; readonly ante: number };
    readonly nextBlinds: {
      readonly hands: number;
      readonly small: number;
      readonly big: number;
      readonly ante: number;
    } | null;
    readonly button: number;
    readonly smallBlind: number;
    readonly bigBlind: number;
    readonly board: readonly string[];
    readonly cards: readonly string[];
    readonly pot: number;
    readonly pots: readonly { readonly amount: number; readonly seats: readonly number[] }[];
    readonly bet: number;
    readonly call: number | null;
    readonly raise: { readonly least: number; readonly most: number } | null;
    readonly seats: readonly {
      readonly status: string;
      readonly points: number;
      readonly bet: number;
      readonly paid: number;
      readonly action:
        'bet' | 'big-blind' | 'call' | 'check' | 'fold' | 'raise' | 'small-blind' | null;
      readonly cards: readonly string[] | null;
      readonly category:
        | 'flush'
        | 'four-of-a-kind'
        | 'full-house'
        | 'high-card'
        | 'pair'
        | 'royal-flush'
        | 'straight'
        | 'straight-flush'
        | 'three-of-a-kind'
        | 'two-pair'
        | null;
      readonly won: number;
    }[];
  };
  reels: {
    readonly phase: 'over' | 'ready' | 'running';
    readonly multiplier: number | null;
    readonly prize: number | null;
    readonly pays: readonly {
      readonly symbol: 'bar' | 'bell' | 'cherry' | 'lemon' | 'plum' | 'seven' | 'wild';
      readonly two: number;
      readonly three: number;
    }[];
    readonly reels: readonly (
      'bar' | 'bell' | 'blank' | 'cherry' | 'lemon' | 'plum' | 'seven' | 'wild'
    )[];
  };
  reflexes: {
    readonly round: number;
    readonly phase: 'dark' | 'lit' | 'pause';
    readonly word: string | null;
    readonly shots: readonly (null | {
      readonly kind: 'early' | 'hit' | 'missed';
      readonly ms: number | null;
    })[];
    readonly score: readonly number[];
    readonly toWin: number;
    readonly roundsLeft: number;
  };
  reversi: {
    readonly discs: readonly number[];
    readonly last: string | null;
    readonly flipped: readonly string[];
    readonly passed: number | null;
    readonly board: readonly (readonly (null | number)[])[];
    readonly colors: readonly string[];
  };
  ring: {
    readonly hurting: boolean;
    readonly you:
      | {
          readonly ordered: boolean;
          readonly ordersLeft: number;
          readonly skills: readonly {
            readonly id: string;
            readonly cost: number;
            readonly wait: number;
            readonly ready: boolean;
          }[];
          readonly gear: {
            readonly protection: number;
            readonly meals: number;
            readonly food: readonly {
              readonly id: string;
              readonly heals: number;
              readonly count: number;
            }[];
          };
          readonly class: string;
          readonly level: number;
          readonly pvs: number;
          readonly maxPvs: number;
          readonly pes: number;
          readonly maxPes: number;
          readonly room?: string;
          readonly exits: readonly (
            | 'abajo'
            | 'arriba'
            | 'este'
            | 'noreste'
            | 'noroeste'
            | 'norte'
            | 'oeste'
            | 'sur'
            | 'sureste'
            | 'suroeste'
          )[];
          readonly target: string | null;
          readonly casting: string | null;
          readonly statuses: readonly (
            'bleed' | 'evade' | 'fury' | 'guard' | 'poison' | 'root' | 'thorns' | 'weak'
          )[];
        }
      | {
          readonly ordered: boolean;
          readonly ordersLeft: number;
          readonly skills: readonly {
            readonly id: string;
            readonly cost: number;
            readonly wait: number;
            readonly ready: boolean;
          }[];
          readonly gear?: never;
          readonly class: string;
          readonly level: number;
          readonly pvs: number;
          readonly maxPvs: number;
          readonly pes: number;
          readonly maxPes: number;
          readonly room?: string;
          readonly exits: readonly (
            | 'abajo'
            | 'arriba'
            | 'este'
            | 'noreste'
            | 'noroeste'
            | 'norte'
            | 'oeste'
            | 'sur'
            | 'sureste'
            | 'suroeste'
          )[];
          readonly target: string | null;
          readonly casting: string | null;
          readonly statuses: readonly (
            'bleed' | 'evade' | 'fury' | 'guard' | 'poison' | 'root' | 'thorns' | 'weak'
          )[];
        }
      | null;
    readonly here: readonly {
      readonly name: string | null;
      readonly class: string;
      readonly level: number;
      readonly health: number;
      readonly rival: boolean;
      readonly team: string | null;
      readonly statuses: readonly (
        'bleed' | 'evade' | 'fury' | 'guard' | 'poison' | 'root' | 'thorns' | 'weak'
      )[];
      readonly casting: string | null;
    }[];
    readonly seen: readonly {
      readonly room?: string;
      readonly count: number;
      readonly names: readonly (null | string)[];
      readonly way:
        | 'abajo'
        | 'arriba'
        | 'este'
        | 'noreste'
        | 'noroeste'
        | 'norte'
        | 'oeste'
        | 'sur'
        | 'sureste'
        | 'suroeste'
        | null;
    }[];
    readonly marks: readonly {
      readonly kind: string;
      readonly danger: boolean;
      readonly heals: boolean;
      readonly rounds: number;
      readonly room?: string | null;
    }[];
    readonly scores: readonly {
      readonly level: number;
      readonly team: string | null;
      readonly damage: number;
      readonly kills: number;
      readonly streak: number;
      readonly health: number;
      readonly place: number | null;
      readonly name: string | null;
      readonly class: string;
    }[];
    readonly mode: string;
    readonly team: string | null;
    readonly teams: readonly { readonly team: string; readonly left: number }[];
    readonly banners: readonly {
      readonly team: string;
      readonly room?: string;
      readonly health: number;
    }[];
    readonly returnsIn: number | null;
    readonly king: {
      readonly bout: readonly { readonly name: string; readonly health: number }[];
      readonly holder: string | null;
      readonly queued: number;
      readonly place: number | null;
      readonly best: { readonly name: string; readonly streak: number } | null;
      readonly closesIn: number | null;
    } | null;
    readonly ring: string;
    readonly round: number;
    readonly left: number;
  };
  'rock-paper-scissors': {
    readonly chosen: readonly boolean[];
    readonly own: string | null;
    readonly history: readonly (readonly string[])[];
    readonly score: readonly number[];
    readonly toWin: number;
    readonly roundsLeft: number;
  };
  roulette: {
    readonly phase: 'over' | 'ready' | 'running';
    readonly multiplier: number | null;
    readonly prize: number | null;
    readonly bet: string;
    readonly bets: readonly string[];
    readonly numbers: readonly number[];
    readonly number: number | null;
    readonly color: 'black' | 'green' | 'red' | null;
  };
  scratch: {
    readonly tiles: readonly (null | number)[];
    readonly multiplier: number | null;
    readonly prize: number | null;
  };
  'sic-bo': {
    readonly ready: boolean;
    readonly phase: 'closed' | 'open' | 'paid' | 'shown' | 'void';
    readonly chips: readonly { readonly bet: string; readonly amount: number }[];
    readonly players: readonly {
      readonly name: string;
      readonly chips: readonly { readonly bet: string; readonly amount: number }[];
    }[];
    readonly totals: { readonly [key: string]: number };
    readonly history: readonly string[];
    readonly result: { readonly dice: readonly number[]; readonly total: number } | null;
  };
  'tic-tac-toe': {
    readonly infinite: boolean;
    readonly board: readonly (readonly (null | string)[])[];
    readonly symbols: readonly (null | string)[];
    readonly marks: readonly (readonly string[])[];
    readonly last: string | null;
    readonly fading: string | null;
    readonly line: readonly string[];
    readonly movesLeft: number;
  };
  tower: {
    readonly floors: number;
    readonly tiles: number;
    readonly bombsPerFloor: number;
    readonly path: readonly string[];
    readonly pending: string | null;
    readonly exploded: string | null;
    readonly bombs: readonly (readonly string[])[];
    readonly steps: number;
    readonly multiplier: number;
    readonly prize: number;
    readonly nextMultiplier: number | null;
    readonly nextChance: number | null;
    readonly ending: 'cashed-out' | 'fell' | 'limit' | 'top' | null;
  };
  truco: {
    readonly points: number;
    readonly score: readonly number[];
    readonly mano: number;
    readonly hand: readonly (null | string)[];
    readonly envido: number | null;
    readonly flor: number | null;
    readonly tricks: readonly (readonly { readonly seat: number; readonly card: string }[])[];
    readonly takers: readonly (null | number)[];
    readonly stake: number;
    readonly quiero: number | null;
    readonly call: {
      readonly call: string;
      readonly by: number;
      readonly accepted: number;
      readonly declined: number;
    } | null;
    readonly tantos: readonly { readonly seat: number; readonly tantos: number | null }[];
    readonly finished: boolean;
    readonly left: readonly number[];
  };
  'twenty-one': {
    readonly hands: readonly (readonly (null | string)[])[];
    readonly totals: readonly number[];
    readonly stood: readonly boolean[];
  };
  'video-poker': {
    readonly cards: readonly (null | string)[];
    readonly held: readonly number[] | null;
    readonly hand:
      | 'flush'
      | 'four-of-a-kind'
      | 'full-house'
      | 'high-card'
      | 'pair'
      | 'royal-flush'
      | 'straight'
      | 'straight-flush'
      | 'three-of-a-kind'
      | 'two-pair'
      | null;
    readonly multiplier: number | null;
  };
  wheel: {
    readonly phase: 'over' | 'ready' | 'running';
    readonly multiplier: number | null;
    readonly prize: number | null;
    readonly segments: readonly { readonly multiplier: number; readonly weight: number }[];
    readonly segment: number | null;
  };
}
